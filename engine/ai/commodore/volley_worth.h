/* What a volley by or at the acting stack is worth to the commodore, by the distance it is fired
 * from. */
#ifndef AI_COMMODORE_VOLLEY_WORTH_H
#define AI_COMMODORE_VOLLEY_WORTH_H

#include "ai/commodore/appraisal.h"

/* It never rises with the distance. */
typedef struct worth_by_distance {
    int32_t range;
    double at[LONGEST_DISTANCE + 2]; /* from 1; 0 beyond `range` */
} worth_by_distance;

/* The worth of the acting stack that an enemy destroys with its next volley. */
void find_losses(const appraisal *view, fray_stack_id enemy, worth_by_distance *losses);

/* The worth of firing `banks` at a target. */
void find_gains(const appraisal *view, bank_set banks, fray_stack_id target,
                worth_by_distance *gains);

/* The share of a target that is still worth firing at, given the salvos on their way to it. */
static inline double share_standing(const appraisal *view, fray_stack_id target)
{
    if (!is_chased(view->acting.battle, target))
        return 1;
    return max_real(1 - view->weights[WEIGHT_DOOMED] * share_doomed(view->acting.battle, target),
                    0);
}

#endif
