/* The lines of a replay file. Loading makes them again, to compare with those that were stored. */
#ifndef REPLAY_WRITER_H
#define REPLAY_WRITER_H

#include "json/tactical.h"

#include <starfray/replay.h>

/* The keys of a step's line, in sets: the opening has no order. */
extern const property step_properties[];
enum { STEP_ORDER_PROPERTIES = 0x3, STEP_RESULT_PROPERTIES = 0xc };

/* How many keys the first line has, without its check. */
enum { HEADER_KEYS = 5 };

/* Step 0 gives the header's `opening`. */
json_t *step_json(const fray_replay *replay, int32_t index);
json_t *closing_json(const fray_replay *replay);

/* The text of one line, without its newline, for the caller to free: the header for step 0, and the
 * closing line for the index after the last step. NULL on failure. */
char *replay_line(const fray_replay *replay, int32_t index, fray_error *error);

/* The checksum for the `check` key of a line that has none yet. It covers values, so spacing and
 * the order of keys do not count. It shows changes that no hash of the battle would, as to a name
 * or a reason. */
json_t *checksum_json(json_t *line);

#endif
