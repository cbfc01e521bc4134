/* The reason for a retreat, with what it saves. */
#include "ai/captain/fight_estimate.h"
#include "ai/reasons/expected_losses.h"
#include "ai/reasons/explanation.h"

/* A verdict on the fight must agree with the win chance that the player is shown. The side's chance
 * must be below these for it to be called hopeless, lost, and not to be won. */
#define HOPELESS 0.1
#define LOST 0.3
#define UNLIKELY 0.5

typedef struct retreat_facts {
    const situation *acting;
    stack_set enemies; /* on the board, in stasis or not */
    double win_chance;
} retreat_facts;

static bool has_sure_salvo_inbound(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    for (int32_t index = 0; index < battle->salvo_count; index++) {
        const salvo *flying = &battle->salvos[index];
        if (flying->target == acting->id && salvo_kills(battle, flying) > 0 &&
            !can_outrun(acting, flying))
            return true;
    }
    return false;
}

static bool faces_dissipator(const retreat_facts *facts)
{
    for (stack_set enemies = facts->enemies; enemies;)
        if (has_device(spec_of(facts->acting->battle, take_bit(&enemies)), FRAY_DEVICE_DISSIPATOR))
            return true;
    return false;
}

static bool holds(const void *context, fray_reason reason)
{
    const retreat_facts *facts = context;
    const situation *acting = facts->acting;
    switch (reason) {
    case FRAY_REASON_SALVO_INBOUND:
        return has_sure_salvo_inbound(acting);
    case FRAY_REASON_CANNOT_HURT:
        return !can_hurt_anything(acting);
    case FRAY_REASON_OUTGUNNED:
        return facts->win_chance < HOPELESS && can_be_hurt(acting->battle, acting->id);
    case FRAY_REASON_LOSING:
        return facts->win_chance < LOST && can_be_hurt(acting->battle, acting->id);
    case FRAY_REASON_STALEMATE:
        return acting->spec->side == FRAY_ATTACKER && facts->win_chance < UNLIKELY &&
               !estimate_fight(acting->battle).beaten[FRAY_DEFENDER];
    case FRAY_REASON_BASES_SUFFICE:
        return acting->guard && is_armed(acting->battle, COLONY_ID) &&
               !can_be_hurt(acting->battle, COLONY_ID);
    case FRAY_REASON_LAST_CHANCE:
        return faces_dissipator(facts);
    case FRAY_REASON_DENY_OBJECTIVE:
        return acting->battle->setup->objective.type == FRAY_OBJECTIVE_DESTROY &&
               is_marked(acting->battle, acting->id);
    case FRAY_REASON_SAVE_SHIPS:
        return can_be_hurt(acting->battle, acting->id);
    default:
        return false;
    }
}

/* A retreat that takes a round suffers that round's fire, and staying suffers one round more. */
static fray_gain gain_of_leaving(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    const double cost = stack_cost(battle, acting->id);
    const double a_round = threatened_kills(acting);
    const double inbound = inbound_kills(battle, acting->id);
    const bool delayed = battle->setup->rules.delayed_retreat;
    return (fray_gain){
        .measure = FRAY_MEASURE_KEPT,
        .chosen = cost - loss_to(battle, acting->id, delayed ? a_round + inbound : 0),
        .has_next_best = true,
        .next_best = cost - loss_to(battle, acting->id, (delayed ? 2 : 1) * a_round + inbound),
        .next_best_order = {.type = FRAY_ORDER_END},
    };
}

explanation explain_retreat(const situation *acting, const fray_decision *made)
{
    static const fray_reason others[] = {
        FRAY_REASON_CANNOT_HURT, FRAY_REASON_LOSING,    FRAY_REASON_SALVO_INBOUND,
        FRAY_REASON_SAVE_SHIPS,  FRAY_REASON_STALEMATE, FRAY_REASON_NONE,
    };
    const fray_side side = acting->spec->side;
    fray_prospects chance;
    fray_battle_chance(acting->battle, &chance);
    const retreat_facts facts = {acting, acting->battle->present[other_side(side)],
                                 side == FRAY_ATTACKER ? chance.attacker_win : chance.defender_win};
    return (explanation){first_true_reason(holds, &facts, made->reason, others),
                         gain_of_leaving(acting)};
}
