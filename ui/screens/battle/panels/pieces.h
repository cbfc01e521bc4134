/* The things that stand or fly on the board. */
#ifndef UI_SCREENS_BATTLE_PANELS_PIECES_H
#define UI_SCREENS_BATTLE_PANELS_PIECES_H

#include "kit/draw/text.h"
#include "screens/battle/playback/scene.h"

enum { ROCKS_A_SQUARE = 3 };

/* One of the rocks that stand for an asteroid. Lengths are in squares. */
typedef struct ui_rock {
    ui_string art;
    ui_vec at;
    double size;
} ui_rock;

ui_rock rock_on(fray_square square, int index);

void board_draw_asteroids(ui_canvas *canvas, const ui_grid *board, const fray_view *view);
void pieces_draw_stacks(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene);
void pieces_draw_salvos(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene);

/* Counts, hull bars and marks (plates.c), which go over the rest to stay readable. */
void stack_labels_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene);

/* What is left of the top ship's hull, 0 to 1, and a colour that says how bad that is. */
double hull_share(const fray_condition *condition);
ui_color color_of_hull(double share);

#endif
