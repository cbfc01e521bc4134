/* A side's stacks and their counts, alike for every model that has any. */
#ifndef LAB_NEED_STACKS_H
#define LAB_NEED_STACKS_H

#include <starfray/need.h>

typedef struct side_stacks {
    int32_t count;
    fray_need_stack items[FRAY_MAX_OUTCOME_STACKS]; /* `count` starts as `had` */
    int32_t least[FRAY_MAX_OUTCOME_STACKS];         /* that each may be cut to */
    int32_t most;                                   /* that any may grow to */
} side_stacks;

/* Checks the scenario too. FRAY_INVALID if the side has no stacks. */
fray_status side_stacks_read(const fray_scenario *scenario, fray_side side, side_stacks *stacks,
                             fray_error *error);

/* `stacks` must have been read from this scenario, or an equal one. */
void side_stacks_write(const fray_need_stack *stacks, fray_side side, fray_scenario *scenario);

#endif
