/* The tactical board's squares on the canvas. Board points are in squares, as in fray_point. */
#ifndef UI_SHARED_BOARD_BOARD_H
#define UI_SHARED_BOARD_BOARD_H

#include "kit/draw/canvas.h"
#include "kit/draw/grid.h"

#include <starfray/view.h>

ui_grid board_fit(ui_box room);

ui_box board_square(const ui_grid *board, fray_square square);

/* The square under a point of the canvas, if there is one. */
bool board_pick(const ui_grid *board, ui_vec at, fray_square *square);

static inline ui_vec point_of_square(fray_square square)
{
    return (ui_vec){square.x, square.y};
}

enum { SQUARE_COUNT = FRAY_COLUMNS * FRAY_ROWS };

/* The square with an index, counted along the rows from 0. */
static inline fray_square square_at(int32_t index)
{
    return (fray_square){index % FRAY_COLUMNS, index / FRAY_COLUMNS};
}

/* The stack on a square, or FRAY_NO_STACK. A ruined colony still counts. */
fray_stack_id stack_on(const fray_view *view, fray_square square);

#endif
