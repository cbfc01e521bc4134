/* The designs of a counter's stacks: drawn afresh, or changed a little. */
#ifndef LAB_COUNTER_DESIGNS_H
#define LAB_COUNTER_DESIGNS_H

#include "lab/counter_candidates.h"

static inline double draw_real(dice *source, double low, double high)
{
    return low + (high - low) * dice_below(source, 1024) / 1023;
}

/* These set all of a stack but its `share` and `ships`. They return false, and leave it as it was,
 * if they find no warship that the budget can buy. */
bool draw_design(const fleet_limits *limits, dice *source, candidate_stack *ships);
bool draw_kept_design(const fleet_limits *limits, dice *source, candidate_stack *ships);
bool change_design(const fleet_limits *limits, dice *source, candidate_stack *ships);

#endif
