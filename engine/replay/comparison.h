/* Compares a stored line of a replay with the line that this release writes for the same battle. */
#ifndef REPLAY_COMPARISON_H
#define REPLAY_COMPARISON_H

#include "json/values.h"

typedef struct comparison {
    const char *differing; /* the first key of the stored line whose value differs, or NULL */
    bool unknown_keys;     /* the stored line has keys that this release does not write */
} comparison;

/* Only what `stored` holds is compared, at any depth, so that a key which a release adds does not
 * set it against older files. A stored `view` has the changes alone, so that of `played` must be
 * whole unless the two are equal. */
comparison compare_lines(json_t *stored, const json_t *played);

/* Removes from a stored step what an earlier release reported wrongly of a battle that it fought
 * rightly. */
void drop_mistaken_values(json_t *step);

#endif
