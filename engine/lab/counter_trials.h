/* The battles in which a counter's candidates are tried. The commodore commands them. */
#ifndef LAB_COUNTER_TRIALS_H
#define LAB_COUNTER_TRIALS_H

#include "ai/commodore/style.h"
#include "lab/counter_candidates.h"
#include "lab/options.h"

typedef struct opponent {
    fray_player player;
    float caution;        /* of a commodore with an altered style; 0 for the player as it is */
    const style *manner;  /* of a commodore who plays exactly so, or NULL */
    double effort;        /* of an admiral */
    bool against_captain; /* the captain commands the candidate too, as `odds` has it */
} opponent;

/* Sums over battles. Work is counted in turns of a commodore with small stacks. */
typedef struct trial_result {
    double battles;
    double wins;
    double points;
    double work;
} trial_result;

/* Battle i is against opponent i, counting round, and has the seed `seed + i`. */
typedef struct fleet_trial {
    const candidate *fleet;
    const opponent *opponents;
    int32_t opponent_count;
    uint64_t seed;
    int32_t battles;
    /* Multiplies the enemy's ships, and has large fleets tried at a smaller scale. With 0, the
     * battles are the scenario's own. */
    double handicap;
    trial_result *sum; /* that its result is added to */
} fleet_trial;

/* What all of one search's trials share. */
typedef struct trial_ground {
    fleet_limits limits;
    stop_latch latch;
    double work;     /* done so far */
    double progress; /* of the whole run, to report */
} trial_ground;

/* Fights the trials on many threads. If the run is stopped, some add nothing. */
fray_status run_trials(trial_ground *ground, const fleet_trial *trials, int32_t count,
                       fray_error *error);

/* The same for a few long trials with one opponent each. The threads share their battles. */
fray_status run_trials_in_pieces(trial_ground *ground, const fleet_trial *trials, int32_t count,
                                 fray_error *error);

/* About how many times as much work a battle is with an admiral of this effort on one side. */
double work_of_an_admiral(const fleet_limits *limits, double effort);

#endif
