/* What a scenario marks on the board: the edge of an escape, and the stacks that are to come. */
#ifndef UI_SHARED_BOARD_BOARD_MARKS_H
#define UI_SHARED_BOARD_BOARD_MARKS_H

#include "shared/board/board.h"

/* The next stack that is to arrive on a square, or FRAY_NO_STACK. A square that is taken has none.
 */
fray_stack_id arrival_on(const fray_view *view, fray_square square);

void board_draw_escape_edge(ui_canvas *canvas, const ui_grid *board, const fray_view *view);

/* A faint picture of each, with its round. A large board has room for its count too. */
void board_draw_arrivals(ui_canvas *canvas, const ui_grid *board, const fray_view *view);

#endif
