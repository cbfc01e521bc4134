#include "ai/cadet.h"

#include "ai/captain/captain.h"
#include "tactical/rules.h"

static fray_stack_id nearest_enemy(const situation *acting, bank_set banks)
{
    fray_stack_id nearest = FRAY_NO_STACK;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if ((useful_banks(acting->battle, acting->id, enemy) & banks) &&
            (nearest == FRAY_NO_STACK || distance_to(acting, enemy) < distance_to(acting, nearest)))
            nearest = enemy;
    }
    return nearest;
}

fray_order cadet_order(const fray_battle *battle, fray_reason *reason)
{
    *reason = FRAY_REASON_NONE;
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return fray_battle_bombard_order(battle);
    const situation acting = situation_of(battle);
    const bank_set weapons = ~acting.spec->device_banks;
    for (bank_set banks = ready_banks(acting.self) & weapons; banks;) {
        const int32_t index = take_bit(&banks);
        const aim firing =
            aim_from_here(battle, acting.id, index, nearest_enemy(&acting, bit_of(index)));
        if (check_aim(battle, &firing) == FRAY_OK)
            return order_to_fire((firing_choice){index, firing.target, FRAY_REASON_NEAREST},
                                 reason);
    }
    const fray_stack_id goal = nearest_enemy(&acting, weapons);
    if (goal != FRAY_NO_STACK && !battle->turn.moved_since_firing) {
        move_choice charge = approach(&acting, battle->stacks[goal].at, 1, ALL_SQUARES);
        charge.reason = FRAY_REASON_CLOSE_IN;
        if (charge.to != acting.self->at)
            return order_to_move(charge, reason);
    }
    return (fray_order){.type = FRAY_ORDER_END};
}
