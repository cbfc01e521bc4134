/* Carrying out a plan, order by order. */
#include "ai/turn_plan.h"

#include "tactical/rules.h"

enum { FIRST_BANK, SHOTS_BEFORE, THE_MOVE, SHOTS_AFTER, THE_FINISH, THE_END };

static bool can_fire(const fray_battle *battle, int32_t index, fray_stack_id target)
{
    const aim firing = aim_from_here(battle, battle->acting, index, target);
    return check_aim(battle, &firing) == FRAY_OK;
}

/* Weapons fire at the plan's target. The captain aims the specials, as it knows when they are safe
 * and in what order to use them. */
static firing_choice next_shot(const plan *chosen, const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const bank_set devices = acting->spec->device_banks;
    const firing_choice own =
        ready_banks(acting->self) & devices ? choose_firing(acting) : NO_FIRING;
    if (own.target != FRAY_NO_STACK &&
        (bit_of(own.bank) & banks_at_step(acting->spec, BEFORE_WEAPONS)))
        return own;
    if (chosen->target != FRAY_NO_STACK && is_present(battle, chosen->target)) {
        bank_set weapons =
            ready_banks(acting->self) & ~devices & useful_banks(battle, acting->id, chosen->target);
        while (weapons) {
            const int32_t index = take_bit(&weapons);
            if (can_fire(battle, index, chosen->target))
                return (firing_choice){index, chosen->target, chosen->reason};
        }
    }
    return own.target != FRAY_NO_STACK ? own : choose_firing(acting);
}

static fray_order finish(const plan *chosen, const situation *acting, int32_t *progress,
                         fray_reason *reason)
{
    const fray_battle *battle = acting->battle;
    if (chosen->finish == FINISH_AS_CAPTAIN)
        return captain_order(battle, chosen->may_retreat_later, reason);
    *progress = THE_END;
    if (chosen->finish == FINISH_RETREAT && check_retreat(battle, acting->id) == FRAY_OK) {
        *reason = FRAY_REASON_SAVE_SHIPS;
        return (fray_order){.type = FRAY_ORDER_RETREAT};
    }
    if (chosen->finish == FINISH_IN_COVER) {
        const move_choice cover =
            choose_safe_square(acting, battle->turn.last_target, FRAY_REASON_KITE);
        if (cover.to != acting->self->at)
            return order_to_move(cover, reason);
    }
    return (fray_order){.type = FRAY_ORDER_END};
}

fray_order plan_order(const plan *chosen, const fray_battle *battle, int32_t *progress,
                      fray_reason *reason)
{
    const situation acting = situation_of(battle);
    *reason = FRAY_REASON_NONE;
    if (*progress == FIRST_BANK) {
        *progress = SHOTS_BEFORE;
        if (chosen->first_bank >= 0)
            return order_to_fire(
                (firing_choice){chosen->first_bank, chosen->target, chosen->reason}, reason);
    }
    for (; *progress < THE_FINISH; ++*progress) {
        if (*progress == THE_MOVE && chosen->to != acting.self->at) {
            ++*progress;
            const move_choice planned = {chosen->to, chosen->teleport, .reason = chosen->reason};
            const fray_order order = order_to_move(planned, reason);
            /* Shots can push a stack into the way. */
            if (fray_battle_check(battle, &order) == FRAY_OK)
                return order;
        }
        if (*progress == (chosen->fire == FIRE_BEFORE_MOVING ? SHOTS_BEFORE : SHOTS_AFTER) &&
            chosen->fire != FIRE_NOTHING) {
            const firing_choice next = next_shot(chosen, &acting);
            if (next.target != FRAY_NO_STACK)
                return order_to_fire(next, reason);
        }
    }
    return *progress == THE_END ? (fray_order){.type = FRAY_ORDER_END}
                                : finish(chosen, &acting, progress, reason);
}
