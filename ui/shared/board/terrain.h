/* The empty board: its grid lines and asteroids. */
#ifndef UI_SHARED_BOARD_TERRAIN_H
#define UI_SHARED_BOARD_TERRAIN_H

#include "kit/text/format.h"
#include "shared/board/board.h"

enum { ROCKS_A_SQUARE = 3 };

/* One of the rocks that are drawn for an asteroid. Lengths are in squares. */
typedef struct ui_rock {
    ui_string art;
    ui_vec at;
    double size;
} ui_rock;

ui_rock rock_on(fray_square square, int index);

void board_draw_grid(ui_canvas *canvas, const ui_grid *board);
void board_draw_asteroids(ui_canvas *canvas, const ui_grid *board, const fray_view *view);

#endif
