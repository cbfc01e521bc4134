#include "screens/battle/orders/refusal_text.h"

const char *refusal_text(fray_status status)
{
    switch (status) {
    case FRAY_OK:
        return "";
    case FRAY_WRONG_PHASE:
        return "the fighting is over";
    case FRAY_OUT_OF_BOUNDS:
        return "ships cannot leave the board that way";
    case FRAY_SQUARE_TAKEN:
        return "another stack is in the way";
    case FRAY_OUT_OF_REACH:
        return "too far for the moves that are left";
    case FRAY_REPULSED:
        return "an enemy repulsor closes this square";
    case FRAY_NO_TELEPORTER:
        return "these ships cannot teleport";
    case FRAY_TELEPORT_SPENT:
        return "a teleporter makes one jump a turn";
    case FRAY_INTERDICTED:
        return "the colony's interdictor blocks the jump";
    case FRAY_NO_SUCH_BANK:
        return "select a bank first";
    case FRAY_BANK_SPENT:
        return "the guns have fired this turn";
    case FRAY_BANK_EMPTY:
        return "no ammunition is left";
    case FRAY_BANK_COOLING:
        return "the weapons are reloading";
    case FRAY_NO_SUCH_TARGET:
        return "nothing is left of it";
    case FRAY_FRIENDLY_TARGET:
        return "it is one of your own";
    case FRAY_TARGET_IN_STASIS:
        return "nothing can touch it while it is in stasis";
    case FRAY_WRONG_TARGET:
        return "these weapons do not work on it";
    case FRAY_OUT_OF_RANGE:
        return "it is out of reach this turn";
    case FRAY_TOO_MANY_SALVOS:
        return "wait for some of the salvos in flight to land";
    case FRAY_RETREAT_BARRED:
        return "your fleet may not retreat from this battle";
    case FRAY_IMMOBILE:
        return "these ships have lost their drives";
    case FRAY_NO_MOVE_LEFT:
        return "no move would be left to step onto it";
    case FRAY_STOPPED:
        return "you stopped it with Escape";
    case FRAY_NO_MEMORY:
        return "the computer is short of memory";
    case FRAY_INVALID:
    case FRAY_IO_ERROR:
        break;
    }
    return "that cannot be done now";
}

ui_string retreat_refusal(const fray_battle *battle, const fray_view *view)
{
    const fray_status status = fray_battle_check(battle, &(fray_order){.type = FRAY_ORDER_RETREAT});
    if (status != FRAY_IMMOBILE && status != FRAY_RETREAT_BARRED)
        return capitalised(refusal_text(status));
    const fray_stack_view *stack = &view->stacks[view->acting];
    const int32_t round = fray_setup_scenario(fray_battle_setup(battle))
                              ->tactical.fleets[stack->side]
                              .retreat_from_round;
    if (stack->is_colony)
        return string_format("A colony cannot retreat");
    if (stack->design->hull.part->monster)
        return string_format("A monster never retreats");
    if (status == FRAY_RETREAT_BARRED && round <= view->max_rounds)
        return string_format("Your fleet may not retreat before round %d", round);
    return capitalised(refusal_text(status));
}
