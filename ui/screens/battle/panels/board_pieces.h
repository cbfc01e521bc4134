/* Draws the stacks and salvos on the board, and their labels. */
#ifndef UI_SCREENS_BATTLE_PANELS_BOARD_PIECES_H
#define UI_SCREENS_BATTLE_PANELS_BOARD_PIECES_H

#include "screens/battle/playback/scene.h"

void pieces_draw_stacks(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene);
void pieces_draw_salvos(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene);

/* Counts, hull bars and status badges (stack_labels.c), drawn over the rest to stay readable. */
void stack_labels_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene);

/* What is left of the top ship's hull, 0 to 1, and a colour that says how bad that is. */
double hull_share(const fray_condition *condition);
ui_color color_of_hull(double share);

#endif
