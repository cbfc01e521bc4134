/* A tactical battle with its two computer players, for fighting one setup on many seeds. */
#ifndef SCENARIO_TACTICAL_RUNNER_H
#define SCENARIO_TACTICAL_RUNNER_H

#include "core/battle_model.h"

#include <starfray/ai.h>

/* The tactical model's entry in the table of battle models. Its battles are tactical_runners. */
extern const battle_model tactical_model;

/* One thread's memory for battles of one setup. */
typedef struct tactical_runner tactical_runner;

/* The players are the setup's own. NULL when out of memory. */
tactical_runner *tactical_runner_create(const fray_setup *setup);
void tactical_runner_destroy(tactical_runner *runner);

/* The outcome means nothing if the thread was stopped. */
void tactical_runner_fight(tactical_runner *runner, uint64_t seed, fray_outcome *outcome);

/* The same in steps, for a caller that plays the battle itself between the first and the last. */
fray_battle *tactical_runner_start(tactical_runner *runner, uint64_t seed);
fray_ai *const *tactical_runner_players(const tactical_runner *runner);
void tactical_runner_finish(tactical_runner *runner, fray_outcome *outcome);

#endif
