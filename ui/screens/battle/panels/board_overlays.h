/* What the board shows for the sake of orders: reach, targets, the plan, threats and the cursor. */
#ifndef UI_SCREENS_BATTLE_PANELS_BOARD_OVERLAYS_H
#define UI_SCREENS_BATTLE_PANELS_BOARD_OVERLAYS_H

#include "screens/battle/state.h"

/* Of where an enemy can move and shoot next turn. */
#define COLOR_THREAT_MOVES 0xffdfe6ffU
#define COLOR_THREAT_SHOTS COLOR_DANGER

void marks_draw_grid(ui_canvas *canvas, const ui_board *board);

/* Under and over the pieces. */
void marks_draw_under(ui_canvas *canvas, const ui_board *board, const ui_battle *battle);
void marks_draw_over(ui_canvas *canvas, const ui_board *board, const ui_battle *battle);

#endif
