/* A grid of two sweeps, coloured by the attacker's chance. */
#ifndef LAB_HEAT_MAP_H
#define LAB_HEAT_MAP_H

#include "lab/svg.h"

#include <starfray/sweep.h>

/* The first axis runs across, and the second up. */
void heat_map_draw(svg *picture, const fray_sweep *sweep);

#endif
