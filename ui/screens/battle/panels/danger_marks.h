/* What the board shows of danger: the losses on each square, and an enemy's reach. */
#ifndef UI_SCREENS_BATTLE_PANELS_DANGER_MARKS_H
#define UI_SCREENS_BATTLE_PANELS_DANGER_MARKS_H

#include "screens/battle/panels/danger_map.h"

/* Both take the inside of a square, and draw nothing if it is safe or `danger` is NULL. A figure
 * that lies over ships or a line should be `backed`. */
void danger_draw_tint(ui_canvas *canvas, ui_box square, double corner, const ui_danger_map *map,
                      const fray_danger *danger, const fray_stack_view *stack);
void danger_draw_figure(ui_canvas *canvas, ui_box square, const ui_danger_map *map,
                        const fray_danger *danger, const fray_stack_view *stack, bool backed);

/* About the room that a square's figure takes; an empty box if it has none. */
ui_box danger_figure_room(const ui_grid *board, const ui_danger_map *map, fray_square square);

/* Lines around the squares that an enemy can shoot at next turn, and a row that explains them. */
void reach_draw(ui_canvas *canvas, const ui_grid *board, const fray_reach *reach);
void reach_draw_legend(ui_canvas *canvas, ui_box row, const fray_reach *reach);

#endif
