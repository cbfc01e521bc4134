/* Giving each stack of a fleet a picture of its own. */
#ifndef DESIGN_FLEET_ART_H
#define DESIGN_FLEET_ART_H

#include <starfray/scenario.h>

/* Sets the `art` of a side's rated designs, which are by stack, with NULL for any to leave out. The
 * result depends on the scenario alone, so a replay and a resumed battle look as the battle did. */
void fleet_art_assign(const fray_scenario *scenario, fray_side side,
                      fray_ratings *const designs[FRAY_MAX_FLEET_STACKS]);

#endif
