/* Running totals of outcomes, in fixed memory. */
#ifndef LAB_TOTALS_H
#define LAB_TOTALS_H

#include "lab/statistics.h"

typedef struct stack_totals {
    series survived;
    series retreated;
    series lost;
    series cost_lost;
} stack_totals;

typedef struct side_totals {
    series cost_lost;
    series hull_points_lost;
    stack_totals stacks[FRAY_MAX_OUTCOME_STACKS];
} side_totals;

/* Start from zeroes, with `odds` set. Names and counts go straight into it. */
typedef struct outcome_totals {
    fray_odds *odds;
    int64_t wins[FRAY_DRAW + 1];
    int64_t at_the_limit;
    int64_t rounds;
    int64_t turns;
    side_totals sides[FRAY_SIDE_COUNT];
    int64_t bases_cleared;
    int64_t colonies_destroyed;
    series bases_lost;
    series population_lost;
    series factories_lost;
    series extras[FRAY_MAX_EXTRAS];
} outcome_totals;

void totals_add(outcome_totals *totals, const fray_outcome *outcome);

/* Fills in the rest of `odds`. */
void totals_finish(const outcome_totals *totals);

/* The share of its ships that a side lost, from 0 to 1: by cost where they have one, else by
 * number. */
double share_lost(const fray_side_outcome *side);

#endif
