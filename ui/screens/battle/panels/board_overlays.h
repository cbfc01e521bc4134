/* What is drawn on the board to help with orders: reach, targets, the click plan, threats, the hint
 * and the cursor. */
#ifndef UI_SCREENS_BATTLE_PANELS_BOARD_OVERLAYS_H
#define UI_SCREENS_BATTLE_PANELS_BOARD_OVERLAYS_H

#include "screens/battle/panels/panels.h"

/* The first is drawn under the stacks and salvos, and the second over them. */
void board_overlays_draw_under(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels);
void board_overlays_draw_over(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels);

#endif
