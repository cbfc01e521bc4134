/* The scenario in a replay's header, which an earlier or a later release may have written. */
#ifndef REPLAY_STORED_SCENARIO_H
#define REPLAY_STORED_SCENARIO_H

#include "formats/load.h"
#include "json/values.h"

/* Whether it is a scenario that names no other file. */
bool is_self_contained(json_t *stored);

/* Changes `stored` as it reads it. NULL on failure. */
fray_scenario *scenario_from_header(json_t *stored, stored_reading *reading, fray_error *error);

#endif
