/* What stands behind a computer player's order, as replays store it and bots are told it. */
#ifndef REPLAY_DECISION_JSON_H
#define REPLAY_DECISION_JSON_H

#include "json/tactical.h"

#include <starfray/replay.h>

/* Adds a step's `gain` and `stepped_down` to `object`, of which it takes ownership. Each is left
 * out where it is zero. */
json_t *with_decision_keys(json_t *object, const fray_step *step);

/* Reads those of the two that `object` has. */
fray_status read_decision_keys(const json_t *object, fray_step *step, fray_error *error);

#endif
