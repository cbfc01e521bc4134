/* The parts that one side knows: the `knows` and `lacks` of a scenario. They decide what is chosen
 * for that side, by the automatic designer or as a base's default. They never forbid a design. */
#ifndef STARFRAY_KNOWN_PARTS_H
#define STARFRAY_KNOWN_PARTS_H

#include "design.h"

#define FRAY_MAX_LISTED_PARTS 256 /* under `knows` and `lacks` together */

typedef enum fray_listing {
    FRAY_UNLISTED,
    FRAY_LISTED_KNOWN, /* whatever its level; it has no effect without `only_listed` */
    FRAY_LISTED_LACKED,
} fray_listing;

typedef struct fray_listed_part {
    fray_id id; /* exactly as the catalogue has it; any other has no effect, and is not saved */
    bool known;
} fray_listed_part;

/* Zeroed, it is every part up to the side's tech. It holds ids, so it serves with any catalogue.
 * Every `const fray_known_parts *` may be NULL for a zeroed one.
 *
 * A part that is not listed itself goes with its plain part, if that is: `heavy-x` with the beam
 * `x`, `x-5` with the missile `x-2`, and `x-2` with the armor `x`. */
typedef struct fray_known_parts {
    /* `knows` is given. A part that is not listed is then known only if it is of level 1 or less,
     * or is a manoeuvre class that a known engine allows. */
    bool only_listed;
    int32_t count;
    fray_listed_part listed[FRAY_MAX_LISTED_PARTS];
} fray_known_parts;

/* Whether it differs from the default: whether a file would have `knows` or `lacks`. */
FRAY_API bool fray_known_parts_given(const fray_known_parts *known);

/* Lists the part called `name` as known or lacked, or takes it off the list. Listing one as known
 * sets `only_listed`. FRAY_INVALID, with nothing changed, for a name that is no part or is a race,
 * or if the list is full. */
FRAY_API fray_status fray_known_parts_set(fray_known_parts *known, const fray_catalogue *catalogue,
                                          const char *name, fray_listing listing,
                                          fray_error *error);

/* How the part itself is listed. */
FRAY_API fray_listing fray_known_parts_get(const fray_known_parts *known, const fray_part *part);

/* A tech field that is not given counts as 1. */
FRAY_API bool fray_part_is_known(const fray_catalogue *catalogue, const fray_known_parts *known,
                                 const fray_tech *tech, const fray_part *part);

/* Whether the part may be chosen for the side: it is known and not hidden, and if it is restricted,
 * it is listed as known. */
FRAY_API bool fray_part_is_available(const fray_catalogue *catalogue, const fray_known_parts *known,
                                     const fray_tech *tech, const fray_part *part);

#endif
