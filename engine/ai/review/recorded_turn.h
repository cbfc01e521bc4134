/* One turn of a battle, as the review keeps it. */
#ifndef AI_REVIEW_RECORDED_TURN_H
#define AI_REVIEW_RECORDED_TURN_H

#include "tactical/state.h"

typedef struct recorded_step {
    fray_order order;
    bool rolled_dice;
    bool rolled_shots;  /* and not only the drift of asteroids */
    fray_side shooter;  /* whose shots those were */
    fray_battle *after; /* owned, and without its unused salvo slots */
} recorded_step;

typedef struct recorded_turn {
    const recorded_step *steps; /* the whole battle's */
    int32_t first;
    int32_t last;
    double playout_cost; /* the work of a play-out from its start */
} recorded_turn;

static inline const fray_battle *battle_before(const recorded_turn *played, int32_t step)
{
    return played->steps[step - 1].after;
}

#endif
