/* What each stack of a battle can do to each enemy. These are estimates, which read no dice. */
#ifndef STARFRAY_MATCHUPS_H
#define STARFRAY_MATCHUPS_H

#include "battle.h"

/* One firing of every loaded bank from the next square, against the target as it stands. */
typedef struct fray_matchup {
    double kills;      /* ships or bases, at most those that are left; damage counts as a part */
    double population; /* killed, at most that which is left; colonies only */
    double share;      /* of the target, from 0 to 1: the greater share of those two */
    double cost;       /* that share of the cost of the target's ships or bases */
} fray_matchup;

typedef struct fray_matchups {
    fray_matchup of[FRAY_MAX_STACKS][FRAY_MAX_STACKS]; /* by shooter, then by target */
} fray_matchups;

/* A stack that is still to come counts as if it had arrived. Entries are zeroed for friends and for
 * stacks that are gone, and all are once the fighting is over. */
FRAY_API void fray_battle_matchups(const fray_battle *battle, fray_matchups *matchups);

/* The stack's loaded banks that can do anything at all to the target, with bit i for bank i. Range
 * and readiness are not required. 0 if either id is no stack. */
FRAY_API uint32_t fray_battle_useful_banks(const fray_battle *battle, fray_stack_id id,
                                           fray_stack_id target);

#endif
