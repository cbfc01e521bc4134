/* How much of a side a battle destroyed. */
#ifndef CAMPAIGN_LOSSES_H
#define CAMPAIGN_LOSSES_H

#include "core/numbers.h"

#include <starfray/outcome.h>

/* By cost, from 0 to `whole`. It multiplies before it divides, so that a whole percentage is exact.
 */
static inline double share_lost(const fray_side_outcome *side, double whole)
{
    double cost = 1;
    for (int32_t index = 0; index < side->stack_count; index++)
        cost += side->stacks[index].cost * side->stacks[index].start;
    return min_real(whole * side->cost_lost / cost, whole);
}

#endif
