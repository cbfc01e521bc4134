/* A tactical battle with its two computer players, to be fought over and over. */
#ifndef SCENARIO_TACTICAL_RUNNER_H
#define SCENARIO_TACTICAL_RUNNER_H

#include <starfray/ai.h>

/* One thread's memory for battles of one setup. */
typedef struct ring ring;

/* The players are the setup's own. NULL when out of memory. */
ring *ring_create(const fray_setup *setup);
void ring_destroy(ring *place);

void ring_fight(ring *place, uint64_t seed, fray_outcome *outcome);

#endif
