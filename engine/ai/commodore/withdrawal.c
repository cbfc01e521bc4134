#include "ai/commodore/withdrawal.h"

#include "ai/captain/captain.h"
#include "ai/commodore/commodore.h"
#include "ai/value/firepower.h"
#include "ai/value/value_network.h"
#include "tactical/rules.h"

/* A stack that is in no danger asks whether the fight is hopeless only this often. */
enum { ROUNDS_BETWEEN_REVIEWS = 5 };

/* Guards have a colony to fight for, so they leave at this share of the usual chance. */
#define AT_HOME 0.5

static bool is_hopeless(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const fray_side side = acting->spec->side;
    firepower power;
    measure_firepower(battle, &power);
    /* The learned value costs more than a turn, and a side that leads with time to spare needs
     * none. */
    const double rounds_left = battle->setup->rules.max_rounds - battle->round;
    if (lead_of(&power, side) > 0 && power.rounds_to_fall[other_side(side)] < rounds_left / 2)
        return false;
    /* The value is for positions between turns. The dice are only for the salvos that then land. */
    fray_battle after;
    fray_battle_copy(&after, battle);
    after.dice = dice_seeded(0);
    apply_legal_order(&after, (fray_order){.type = FRAY_ORDER_END});
    const double value = attacker_value(&trained_network, &after);
    const double chance = side == FRAY_ATTACKER ? value : 1 - value;
    return chance * nerve_of(acting) < HOPELESS_CHANCE * (acting->guard ? AT_HOME : 1);
}

/* Why a stack that has finished its turn should leave, or FRAY_REASON_NONE. */
static fray_reason reason_not_to_stay(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const bool stranded_next = is_about_to_be_stranded(acting);
    const bool at_risk = stranded_next || is_about_to_lose_a_ship(acting);
    const bool review_is_due =
        battle->round % ROUNDS_BETWEEN_REVIEWS == 0 &&
        (acting->spec->side == FRAY_ATTACKER || can_be_hurt(battle, acting->id));
    if ((!at_risk && !review_is_due) || (has_salvo_worth_waiting_for(acting) && !stranded_next))
        return FRAY_REASON_NONE;
    /* An unarmed stack stays while it is all that holds the field for the defender. */
    if (at_risk && !can_hurt_anything(acting) &&
        (acting->spec->side == FRAY_ATTACKER ||
         battle->present[FRAY_DEFENDER] != bit_of(acting->id)))
        return FRAY_REASON_CANNOT_HURT;
    if (!is_hopeless(acting))
        return FRAY_REASON_NONE;
    if (stranded_next)
        return FRAY_REASON_LAST_CHANCE;
    return at_risk || can_be_hurt(battle, acting->id) ? FRAY_REASON_LOSING : FRAY_REASON_STALEMATE;
}

/* Whether the stack would leave after a move, without a shot in between. The move would then only
 * look odd, unless a retreat takes a round and the stack must live through it. */
static bool would_leave_after(const fray_battle *battle, const fray_order *move)
{
    if (battle->setup->rules.delayed_retreat)
        return false;
    fray_battle after;
    fray_battle_copy(&after, battle);
    after.dice = dice_seeded(0);
    apply_legal_order(&after, *move);
    if (after.phase != FRAY_PHASE_FIGHTING || after.turns != battle->turns)
        return true;
    const situation moved = situation_of(&after);
    return styled_firing(&after, &commodore_style, FRAY_NO_STACK).target == FRAY_NO_STACK &&
           reason_not_to_stay(&moved) != FRAY_REASON_NONE;
}

fray_reason reason_to_withdraw(const fray_battle *battle, const fray_order *next)
{
    const bool ends = next->type == FRAY_ORDER_END;
    if (next->type == FRAY_ORDER_FIRE || check_retreat(battle, battle->acting) != FRAY_OK ||
        fights_to_the_end(battle, fray_battle_side_to_act(battle)) ||
        !battle->present[other_side(fray_battle_side_to_act(battle))])
        return FRAY_REASON_NONE;
    const situation acting = situation_of(battle);
    /* Salvos strike as their target moves, so a doomed stack cannot wait for the end of its turn.
     * A retreat that takes a round would not escape them. */
    if (!battle->setup->rules.delayed_retreat && is_chased(battle, acting.id) &&
        is_doomed_by_salvos(&acting) && salvo_could_strike(&acting) &&
        (ends || choose_dodge(&acting, FRAY_NO_STACK).reason == FRAY_REASON_NONE))
        return FRAY_REASON_SALVO_INBOUND;
    const fray_reason reason = reason_not_to_stay(&acting);
    return reason == FRAY_REASON_NONE || ends || would_leave_after(battle, next) ? reason
                                                                                 : FRAY_REASON_NONE;
}
