/* What the engine asks of a missile base, beyond its public ratings. */
#ifndef DESIGN_MISSILE_BASE_H
#define DESIGN_MISSILE_BASE_H

#include <starfray/design.h>

/* A design that names every slot, so that it rates the same at any tech. */
fray_base_design base_design_of(const fray_base_ratings *base);

#endif
