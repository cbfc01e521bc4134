#include "shared/board/board.h"

#define WIDEST_SQUARE 1.45 /* times its height */

ui_grid board_fit(ui_box room)
{
    const double height = lesser(room.h / FRAY_ROWS, room.w / FRAY_COLUMNS);
    const double width = lesser(room.w / FRAY_COLUMNS, height * WIDEST_SQUARE);
    return (ui_grid){box_around(box_center(room), width * FRAY_COLUMNS, height * FRAY_ROWS),
                     {width, height},
                     height};
}

ui_box board_square(const ui_grid *board, fray_square square)
{
    return box_around(grid_point(board, point_of_square(square)), board->square.x, board->square.y);
}

bool board_pick(const ui_grid *board, ui_vec at, fray_square *square)
{
    if (!box_contains(board->box, at))
        return false;
    square->x = (int32_t)lesser((at.x - board->box.x) / board->square.x, FRAY_COLUMNS - 1);
    square->y = (int32_t)lesser((at.y - board->box.y) / board->square.y, FRAY_ROWS - 1);
    return true;
}

fray_stack_id stack_on(const fray_view *view, fray_square square)
{
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *stack = &view->stacks[id];
        if ((stack->presence == FRAY_ON_BOARD || stack->is_colony) && stack->at.x == square.x &&
            stack->at.y == square.y)
            return id;
    }
    return FRAY_NO_STACK;
}
