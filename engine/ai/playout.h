/* Playing a battle forward with the captain on both sides, on dice that are not the battle's. */
#ifndef AI_PLAYOUT_H
#define AI_PLAYOUT_H

#include "ai/turn_plan.h"

/* A seed that depends on the position, and not on the state of the battle's dice. */
uint64_t playout_seed(const fray_battle *battle);

typedef struct playout_result {
    double victory; /* from 0 for a defeat to 1 for a win */
    double score;   /* the same, and more for ships kept and harm done */
} playout_result;

/* How well the acting side does after this plan. Adds the turns played to `work`. */
playout_result play_out(const fray_battle *battle, const plan *chosen, uint64_t seed,
                        int64_t *work);

#endif
