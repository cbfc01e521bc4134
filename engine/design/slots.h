/* From the names in a design to the parts in the catalogue. */
#ifndef DESIGN_SLOTS_H
#define DESIGN_SLOTS_H

#include <starfray/design.h>

/* The part called `name`, which must be of `family`; any weapon will do for a family of weapons.
 * NULL, with FRAY_INVALID for `key` in the error, if there is none. */
const fray_part *slot_part(const fray_catalogue *catalogue, const char *name, fray_family family,
                           const char *key, fray_error *error);

/* Clears `ratings`, then sets its race and the part and count of each fitting, defaults included.
 * FRAY_INVALID if the parts are unknown, misplaced or do not go together. */
fray_status slots_fill(const fray_catalogue *catalogue, const fray_design *design,
                       fray_ratings *ratings, fray_error *error);

#endif
