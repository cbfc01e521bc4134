/* How long a battle has gone without damage. */
#ifndef AI_VALUE_QUIET_ROUNDS_H
#define AI_VALUE_QUIET_ROUNDS_H

#include "tactical/state.h"

/* These do not count, as fleets need them to meet. */
enum { OPENING_ROUNDS = 4 };

static inline int32_t quiet_rounds(const fray_battle *battle)
{
    const int32_t since =
        battle->last_damage_round > 0 ? battle->last_damage_round : OPENING_ROUNDS;
    return max_int(battle->round - since - 1, 0);
}

#endif
