#include "ai/cadet.h"

#include "ai/captain/captain.h"
#include "tactical/rules.h"

static fray_stack_id nearest_of(const situation *acting, stack_set enemies, bank_set banks)
{
    fray_stack_id nearest = FRAY_NO_STACK;
    while (enemies) {
        const fray_stack_id enemy = take_bit(&enemies);
        if ((useful_banks(acting->battle, acting->id, enemy) & banks) &&
            (nearest == FRAY_NO_STACK || distance_to(acting, enemy) < distance_to(acting, nearest)))
            nearest = enemy;
    }
    return nearest;
}

/* A marked enemy within `range` comes before any other. */
static fray_stack_id choose_enemy(const situation *acting, bank_set banks, int32_t range)
{
    const fray_stack_id marked =
        nearest_of(acting, enemies_within(acting, range) & acting->battle->setup->marked, banks);
    return marked != FRAY_NO_STACK ? marked : nearest_of(acting, acting->enemies, banks);
}

static move_choice choose_cadets_move(const situation *acting, bank_set weapons)
{
    if (is_runner(acting->battle, acting->id))
        return run_for_edge(acting);
    const fray_stack_id goal = choose_enemy(acting, weapons, LONGEST_DISTANCE);
    if (goal == FRAY_NO_STACK || holds_back(acting))
        return stay_put(acting);
    move_choice charge = approach(acting, acting->battle->stacks[goal].at, 1, ALL_SQUARES);
    charge.reason = FRAY_REASON_CLOSE_IN;
    return charge;
}

static firing_choice choose_cadets_firing(const situation *acting, bank_set weapons)
{
    const fray_battle *battle = acting->battle;
    for (bank_set banks = ready_banks(acting->self) & weapons; banks;) {
        const int32_t index = take_bit(&banks);
        const fray_stack_id target =
            choose_enemy(acting, bit_of(index), acting->spec->banks[index].range);
        const aim firing = aim_from_here(battle, acting->id, index, target);
        const bool marked = target != FRAY_NO_STACK && is_marked(battle, target);
        if (check_aim(battle, &firing) == FRAY_OK)
            return (firing_choice){index, target,
                                   marked ? FRAY_REASON_OBJECTIVE : FRAY_REASON_NEAREST};
    }
    return NO_FIRING;
}

fray_order cadet_order(const fray_battle *battle, bool may_retreat, fray_reason *reason)
{
    *reason = FRAY_REASON_NONE;
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return fray_battle_bombard_order(battle);
    fray_order set_order;
    if (find_set_order(battle, may_retreat, &set_order, reason))
        return set_order;
    const situation acting = situation_of(battle);
    const bank_set weapons = ~acting.spec->device_banks;
    const firing_choice chosen = choose_cadets_firing(&acting, weapons);
    const move_choice planned =
        battle->turn.moved_since_firing ? stay_put(&acting) : choose_cadets_move(&acting, weapons);
    const bool moves = planned.to != acting.self->at;
    /* It saves its fire for a marked enemy that it is on its way to. */
    const bool saves_fire =
        moves && (acting.enemies & battle->setup->marked) && chosen.reason != FRAY_REASON_OBJECTIVE;
    if (chosen.target != FRAY_NO_STACK && !saves_fire)
        return order_to_fire(chosen, reason);
    return moves ? order_to_move(planned, reason) : (fray_order){.type = FRAY_ORDER_END};
}
