/* The systems of a run, and the ways between them. */
#ifndef CAMPAIGN_STAR_MAP_H
#define CAMPAIGN_STAR_MAP_H

#include "campaign/run.h"

void draw_star_map(fray_run *run);

/* A patrol there, in percent of the scale. It rises evenly from one capital to the next. */
int32_t strength_at(const fray_run *run, const fray_system *where);

/* Lists the systems that the fleet can jump to, and returns how many there are. */
int32_t list_next_systems(const fray_run *run, int32_t next[FRAY_MAX_CHOICES]);

/* Light years to the nearest colony of the player's, or system of a rival at peace, other than
 * `system` itself. 0 if there is none. */
int32_t distance_to_safety(const fray_run *run, int32_t system);

#endif
