/* Draws the stacks and salvos on the board. */
#ifndef UI_SCREENS_BATTLE_PANELS_BOARD_PIECES_H
#define UI_SCREENS_BATTLE_PANELS_BOARD_PIECES_H

#include "screens/battle/playback/scene.h"

void pieces_draw_stacks(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene);
void planet_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene, fray_stack_id id);
void wreck_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene, fray_stack_id id);
void pieces_draw_salvos(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene);

#endif
