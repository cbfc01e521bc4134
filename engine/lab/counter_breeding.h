/* One generation of the search for a counter. */
#ifndef LAB_COUNTER_BREEDING_H
#define LAB_COUNTER_BREEDING_H

#include "lab/counter_population.h"

enum { QUICK_OPPONENTS = 7 };

typedef struct breeding {
    population fleets;
    double handicap; /* multiplies the enemy's ships, so that the best fleets sometimes lose */
    style exploiter; /* the enemy's style that has done best against the leading fleets */
    bool expects_an_admiral;
    int32_t opponent_count;
    opponent opponents[QUICK_OPPONENTS];
} breeding;

/* `run` must be zeroed, and must not move afterwards. */
void start_breeding(breeding *run, trial_ground *ground, const fray_counter_options *options);

/* Makes children, tries them beside the parents, and keeps the best as the next parents. With
 * `practice`, the most promising also meet a hasty admiral. FRAY_INVALID if no fleet can be bought.
 */
fray_status breed_generation(breeding *run, int32_t fresh_percent, bool practice,
                             fray_error *error);

/* The most work that the admiral's battles in one generation are likely to be. */
double work_of_practice(const breeding *run);

/* In points, from its records. */
double fitness_of(const rated_candidate *entry);

#endif
