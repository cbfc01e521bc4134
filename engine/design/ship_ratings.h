/* The space of hulls and parts, for the automatic designer. Of `ratings`, these functions read only
 * the hull, the engine, the race and the tech. */
#ifndef DESIGN_SHIP_RATINGS_H
#define DESIGN_SHIP_RATINGS_H

#include <starfray/design.h>

double hull_space(const fray_ratings *ratings);

/* The space of one part with its share of the engines: a whole number. */
double part_space(const fray_part *part, const fray_ratings *ratings);

#endif
