/* What the board shows for the sake of orders: reach, targets, the plan, threats and the cursor. */
#ifndef UI_SCREENS_BATTLE_PANELS_BOARD_OVERLAYS_H
#define UI_SCREENS_BATTLE_PANELS_BOARD_OVERLAYS_H

#include "screens/battle/panels/panels.h"

/* Of where an enemy can move and shoot next turn. */
#define COLOR_THREAT_MOVES 0xffdfe6ffU
#define COLOR_THREAT_SHOTS COLOR_DANGER

/* Under and over the pieces. */
void board_overlays_draw_under(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels);
void board_overlays_draw_over(ui_canvas *canvas, const ui_grid *board, const ui_panels *panels);

#endif
