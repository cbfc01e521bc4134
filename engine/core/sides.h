/* The two sides of a battle in any model, and who has won it. */
#ifndef CORE_SIDES_H
#define CORE_SIDES_H

#include <starfray/outcome.h>

static inline fray_side other_side(fray_side side)
{
    return side == FRAY_ATTACKER ? FRAY_DEFENDER : FRAY_ATTACKER;
}

static inline fray_winner victory_of(fray_side side)
{
    return side == FRAY_ATTACKER ? FRAY_ATTACKER_WINS : FRAY_DEFENDER_WINS;
}

/* The side with the higher score, or a draw. */
static inline fray_winner winner_by(int64_t attacker_score, int64_t defender_score)
{
    if (attacker_score == defender_score)
        return FRAY_DRAW;
    return attacker_score > defender_score ? FRAY_ATTACKER_WINS : FRAY_DEFENDER_WINS;
}

#endif
