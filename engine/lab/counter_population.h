/* The fleets of the search for a counter: their records, their ranking and their children. */
#ifndef LAB_COUNTER_POPULATION_H
#define LAB_COUNTER_POPULATION_H

#include "lab/counter_trials.h"

enum { PARENTS = 12, CHILDREN = 48, POPULATION = PARENTS + CHILDREN };

typedef struct rated_candidate {
    candidate fleet;
    trial_result record;   /* against the quick players */
    trial_result practice; /* against a hasty admiral; a child starts with a part of its parent's */
    trial_result finals[FRAY_PLAYER_COUNT];
    trial_result latest;
    double score;
} rated_candidate;

typedef struct population {
    trial_ground *ground;
    dice dice;
    int64_t tried;
    int32_t parent_count;
    int32_t count;
    /* Into `members`: the parents, and then their children. */
    rated_candidate *ranked[POPULATION];
    rated_candidate members[POPULATION];
} population;

/* The most fleets of one kind, and of one size of hull, that rank by their score alone. */
typedef struct variety {
    int32_t of_a_kind;
    int32_t of_a_size;
} variety;

#define ANY_VARIETY ((variety){POPULATION, POPULATION})

/* `fleets` must be zeroed. */
void start_population(population *fleets, trial_ground *ground, uint64_t seed);

/* Replaces the last children. Those that are not drawn afresh are bred from the parents. */
void add_children(population *fleets, int32_t fresh_percent);

/* Tries the ranked fleets from `first` to before `end` on the same new seeds, into `latest`. */
fray_status try_fleets(population *fleets, int32_t first, int32_t end, fleet_trial terms,
                       fray_error *error);

/* Sorts the fleets from `first` to before `end` by score. One that has too many like it ahead goes
 * behind all that have not, so that the search does not settle on one idea. */
void rank_fleets(population *fleets, int32_t first, int32_t end, variety limit);

/* Keeps a share of the record, and adds to it. */
void add_to_record(trial_result *record, double kept, const trial_result *latest);

/* The mean over a record's battles, of which there may be none. */
double work_of_a_battle(const trial_result *record);

#endif
