/* The review's play-outs: those of the win chance, in series that share no dice, and with their
 * work counted. */
#ifndef AI_REVIEW_SAMPLING_H
#define AI_REVIEW_SAMPLING_H

#include "ai/admiral/playout.h"

/* A position, and unless `first` is NULL what the acting stack does in it. */
typedef struct trial {
    const fray_battle *battle;
    const plan *first;
} trial;

/* An estimate that picked a suspect flatters it, so each purpose has its own play-outs. */
typedef enum series { SERIES_LUCK, SERIES_SUSPICION, SERIES_PROOF, SERIES_SECOND_PROOF } series;

typedef struct sampler {
    fray_side side; /* whose chance is asked */
    double work;    /* done so far, as playout_work counts it */
} sampler;

/* Sums over the play-outs of one trial. */
typedef struct tally {
    int32_t count;
    double chance;
    double losses[FRAY_SIDE_COUNT];
} tally;

/* Two trials on the same dice and against the same opponents, so that luck largely cancels out.
 * Start from zeroes after `trials` and `dice`. */
typedef struct comparison {
    trial trials[2];
    series dice;
    tally tallies[2];
    double squares; /* of the differences */
} comparison;

/* The win chance, from fewer play-outs than usual if they would take more than `allowance`. Sets
 * `playout_cost` to the work of one. */
double sample_chance(sampler *from, trial tried, double allowance, double *playout_cost);

void add_pairs(sampler *from, comparison *compared, int32_t pairs);

double mean_chance(const tally *sums);

/* By how much the first trial leads, and the standard error of that. */
double lead_of_first(const comparison *compared);
double error_of_lead(const comparison *compared);

/* The work of a turn in a position, in turns of small stacks. */
double mean_turn_work(const fray_battle *battle);

#endif
