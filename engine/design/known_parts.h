/* What the engine asks of a side's known parts, beyond the public queries. */
#ifndef DESIGN_KNOWN_PARTS_H
#define DESIGN_KNOWN_PARTS_H

#include "design/catalogue.h"

#include <starfray/known_parts.h>

#define FAMILIES_KNOWN (FAMILIES_ALL ^ FAMILY_BIT(FRAY_FAMILY_RACE))

/* FRAY_INVALID unless the count is in range and each id has an end. */
fray_status known_parts_check(const fray_known_parts *known, fray_error *error);

/* The id of the plain part that a heavy mount, a five-shot rack or reinforced armor goes with. For
 * any other part, its own. */
fray_id plain_part_id(const fray_part *part);

/* Whether the part is hidden, or `knows` or `lacks` is given and leaves it unknown. Tech alone bars
 * nothing. */
bool part_is_barred(const fray_catalogue *catalogue, const fray_known_parts *known,
                    const fray_tech *tech, const fray_part *part);

/* One slot of a rated design or base. */
typedef struct keyed_part {
    const char *key; /* static, as in "weapons[1].type" */
    const fray_part *part;
} keyed_part;

enum { DESIGN_SLOTS = 7 + FRAY_MAX_WEAPONS + FRAY_MAX_SPECIALS };

/* Lists every slot. An empty one has no part. */
void list_design_parts(const fray_ratings *ratings, keyed_part listed[DESIGN_SLOTS]);

/* Lists the design's parts that are barred at its own tech, and returns how many there are. */
int32_t list_barred_parts(const fray_catalogue *catalogue, const fray_known_parts *known,
                          const fray_ratings *ratings, keyed_part barred[DESIGN_SLOTS]);

#endif
