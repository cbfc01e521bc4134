/* The rivals' six slots. They design as the player may, and against what the player last fielded.
 */
#ifndef CAMPAIGN_RIVAL_DESIGNS_H
#define CAMPAIGN_RIVAL_DESIGNS_H

#include "campaign/run.h"

void draw_first_designs(fray_run *run, int32_t index);

/* For one jump: counts obsolete designs down, and marks and replaces those that are outclassed. */
void review_designs(fray_run *run, int32_t index);

#endif
