#include "ai/captain/captain.h"

#include "tactical/rules.h"

enum { PATIENCE_IN_ROUNDS = 3 };

situation situation_of(const fray_battle *battle)
{
    const fray_stack_id id = battle->acting;
    const stack_spec *spec = spec_of(battle, id);
    return (situation){
        .battle = battle,
        .id = id,
        .spec = spec,
        .self = &battle->stacks[id],
        .enemies = active_enemies(battle, id),
        .guard = spec->side == FRAY_DEFENDER && !spec->is_colony && colony_stands(battle),
        .stalled = battle->round - battle->last_damage_round > PATIENCE_IN_ROUNDS,
    };
}

/* A turn is a move, shots, and perhaps another move and more shots. A second move needs a firing
 * in between, which keeps a stack from undoing its own choice of square. */
fray_order captain_order(const fray_battle *battle, bool may_retreat, fray_reason *reason)
{
    *reason = FRAY_REASON_NONE;
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return fray_battle_bombard_order(battle);
    fray_order set_order;
    if (find_set_order(battle, may_retreat, &set_order, reason))
        return set_order;
    const situation acting = situation_of(battle);
    const bool has_fired = battle->turn.last_target != FRAY_NO_STACK;
    const bool may_move =
        !battle->turn.moved_since_firing && (acting.self->moves > 0 || acting.self->teleport_ready);

    firing_choice chosen = has_fired || !may_move ? choose_firing(&acting) : NO_FIRING;
    if (chosen.target != FRAY_NO_STACK)
        return order_to_fire(chosen, reason);

    const move_choice planned = may_move ? choose_move(&acting) : stay_put(&acting);
    const bool moves = planned.to != acting.self->at;
    const bool shoots_after_moving = moves && planned.to_attack;
    if (may_move && !has_fired && !shoots_after_moving) {
        chosen = choose_firing(&acting);
        if (chosen.target != FRAY_NO_STACK)
            return order_to_fire(chosen, reason);
    }

    if (may_retreat && check_retreat(battle, acting.id) == FRAY_OK &&
        !fights_to_the_end(battle, acting.spec->side))
        *reason = reason_to_retreat(&acting, &planned);
    if (*reason != FRAY_REASON_NONE) {
        chosen = shoots_after_moving ? choose_firing(&acting) : NO_FIRING;
        return chosen.target != FRAY_NO_STACK ? order_to_fire(chosen, reason)
                                              : (fray_order){.type = FRAY_ORDER_RETREAT};
    }
    return moves ? order_to_move(planned, reason) : (fray_order){.type = FRAY_ORDER_END};
}
