/* From the names in a design to the parts in the catalogue. */
#ifndef DESIGN_SLOTS_H
#define DESIGN_SLOTS_H

#include <starfray/design.h>

/* Clears `ratings`, then sets its race and the part and count of each fitting, defaults included.
 * FRAY_INVALID if the parts are unknown, misplaced or do not go together. */
fray_status slots_fill(const fray_catalogue *catalogue, const fray_design *design,
                       fray_ratings *ratings, fray_error *error);

/* Whether one ship cannot carry both. A special without a group excludes only itself. */
bool specials_clash(const fray_part *a, const fray_part *b);

/* Whether two designs are alike in every member. */
bool designs_equal(const fray_design *first, const fray_design *second);

#endif
