#include "ai/reasons/explanation.h"

fray_reason first_true_reason(claim_test *holds, const void *facts, fray_reason given,
                              const fray_reason *others)
{
    if (holds(facts, given))
        return given;
    while (*others != FRAY_REASON_NONE && (*others == given || !holds(facts, *others)))
        others++;
    return *others;
}

static bool has_best_prospects(const fray_gain *gain)
{
    return gain->measure == FRAY_MEASURE_WIN_CHANCE && gain->has_next_best &&
           gain->chosen >= gain->next_best;
}

void explain_decision(const fray_battle *battle, fray_decision *made)
{
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return;
    const situation acting = situation_of(battle);
    explanation found = {.reason = FRAY_REASON_NONE};
    fray_reason plainest = FRAY_REASON_NONE;
    switch (made->order.type) {
    case FRAY_ORDER_FIRE:
        found = explain_firing(&acting, made);
        plainest = FRAY_REASON_IN_RANGE;
        break;
    case FRAY_ORDER_MOVE:
    case FRAY_ORDER_TELEPORT:
        found = explain_move(&acting, made);
        plainest = FRAY_REASON_NEW_POSITION;
        break;
    case FRAY_ORDER_RETREAT:
        found = explain_retreat(&acting, made);
        plainest = FRAY_REASON_NOTHING_TO_GAIN;
        break;
    case FRAY_ORDER_END:
    case FRAY_ORDER_BOMBARD:
    case FRAY_ORDER_FORFEIT:
        break;
    }
    if (found.reason == FRAY_REASON_NONE)
        found.reason = has_best_prospects(&made->gain) ? FRAY_REASON_BEST_PROSPECTS : plainest;
    made->reason = found.reason;
    if (made->gain.measure == FRAY_MEASURE_NONE)
        made->gain = found.gain;
}
