/* A side's stacks as tiles with their ratings and weapons, for a player who is designing against
 * them. */
#ifndef UI_SHARED_STACK_TILES_H
#define UI_SHARED_STACK_TILES_H

#include "kit/widgets/gui.h"

#include <starfray/scenario.h>

/* A side's stacks, with its colony. */
int stack_tile_count(const fray_scenario *battle, fray_side side);

/* Draws a stack, or the colony for the index after the last. The box's height decides how much is
 * said, and a tooltip has the rest. The caller draws any background. */
void stack_tile_show(ui_gui *gui, ui_box box, const fray_scenario *battle, fray_side side,
                     int32_t index);

#endif
