/* A genetic search for fleets that beat a given enemy, whoever commands it. */
#ifndef LAB_COUNTER_SEARCH_H
#define LAB_COUNTER_SEARCH_H

#include "lab/counter_population.h"

/* The search's part in the progress of the whole run. */
#define SEARCH_SHARE_OF_PROGRESS 0.75

typedef struct found_fleets {
    int64_t tried;
    int32_t count;                 /* at least 1 */
    candidate fleets[PARENTS];     /* best first */
    double battle_work[PARENTS];   /* of one battle of each */
    double admirals_work[PARENTS]; /* the same, against the admiral */
} found_fleets;

/* FRAY_INVALID if the budget buys no warship. If it is stopped, it gives the best so far. */
fray_status search_fleets(trial_ground *ground, const fray_counter_options *options,
                          found_fleets *found, fray_error *error);

#endif
