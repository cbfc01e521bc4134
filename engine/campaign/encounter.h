/* What waits at a system. It follows from the run as it stands, so it is never stored. */
#ifndef CAMPAIGN_ENCOUNTER_H
#define CAMPAIGN_ENCOUNTER_H

#include "campaign/run.h"

/* A colony that is bombed down to this gives up at once. */
static inline int32_t population_to_surrender(int32_t population)
{
    return population * 3 / 4;
}

/* `range` is the fleet's, in light years. */
fray_system_outlook outlook_for(const fray_run *run, int32_t system, int32_t range);

/* All but the enemy's forces. */
fray_encounter encounter_at(const fray_run *run, int32_t system);

/* Adds those, as far as the player can see them. False when out of memory. */
bool sight_enemy(const fray_run *run, fray_encounter *met);

/* The battle with the fleet as it is. NULL when out of memory. */
fray_scenario *scenario_of_encounter(const fray_run *run, const fray_encounter *met);

/* The index of a rival's design of that name, or -1. `owner` may be FRAY_NOBODY. */
int32_t find_rivals_design(const fray_run *run, int32_t owner, const char *name);

#endif
