/* A design as a side builds it. */
#ifndef DESIGN_FLEET_DESIGN_H
#define DESIGN_FLEET_DESIGN_H

#include <starfray/scenario.h>

/* The design with the fleet's race and tech, where those are given. */
fray_design design_in_fleet(const fray_fleet *fleet, const fray_design *design);

#endif
