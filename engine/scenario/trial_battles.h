/* Battles between two commodores, fought until they show whether a scenario is close. */
#ifndef SCENARIO_TRIAL_BATTLES_H
#define SCENARIO_TRIAL_BATTLES_H

#include "core/dice.h"

#include <starfray/battle.h>

/* What all the trials of one search share. Work is counted in turns of a stack of ordinary size,
 * never in time, so a search gives the same result on every machine. */
typedef struct trial_budget {
    dice seeds;
    int64_t work_left;
} trial_budget;

typedef struct trial {
    int32_t battles;
    int32_t attacker_wins;
    /* Battles that were no real fight: a stack fled in round 1, a side never fired, or they ended
     * in a draw or at the round limit. */
    int32_t poor_fights;
} trial;

/* A trial that lasts this long without being lopsided counts as close. */
enum { FULL_TRIAL = 48 };

/* Whether one side has won by more than luck would explain. */
bool is_lopsided(const trial *fought);

/* Fights until the trial is full or lopsided, has more than `most_poor_fights`, or has used up the
 * work. Fails for an invalid scenario, lack of memory, or a stopped thread. */
fray_status fight_trial(const fray_scenario *scenario, int32_t most_poor_fights,
                        trial_budget *budget, trial *fought, fray_error *error);

/* Takes ships from a setup of large fleets, as one battle of theirs could take seconds. */
void scale_down(fray_setup *setup);

/* In turns of a commodore with small stacks. */
double work_of_a_turn(const fray_setup *setup);

#endif
