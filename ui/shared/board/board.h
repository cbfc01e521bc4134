/* Where the board lies on the canvas. Board points are in squares, as in fray_point. */
#ifndef UI_SHARED_BOARD_BOARD_H
#define UI_SHARED_BOARD_BOARD_H

#include "kit/draw/canvas.h"

#include <starfray/view.h>

typedef struct ui_grid {
    ui_box box;
    ui_vec square; /* its width and height, which differ so that the board fills a wide window */
    double unit;   /* the length that things on the board are sized by */
} ui_grid;

ui_grid board_fit(ui_box room);
ui_vec grid_point(const ui_grid *board, ui_vec point);
ui_box board_square(const ui_grid *board, fray_square square);

/* A heading among the squares as an angle on the canvas. */
double grid_angle(const ui_grid *board, double heading);

/* The square under a point of the canvas, if there is one. */
bool board_pick(const ui_grid *board, ui_vec at, fray_square *square);

static inline ui_vec point_of_square(fray_square square)
{
    return (ui_vec){square.x, square.y};
}

enum { SQUARE_COUNT = FRAY_COLUMNS * FRAY_ROWS };

/* Counts along the rows, from 0. */
static inline fray_square square_at(int32_t index)
{
    return (fray_square){index % FRAY_COLUMNS, index / FRAY_COLUMNS};
}

/* The stack on a square, or FRAY_NO_STACK. A ruined colony still counts. */
fray_stack_id stack_on(const fray_view *view, fray_square square);

#endif
