/* A small board that shows a position, and one way to play the acting stack's turn in it. */
#ifndef UI_SCREENS_RESULT_CHOICE_BOARD_H
#define UI_SCREENS_RESULT_CHOICE_BOARD_H

#include "kit/widgets/gui.h"

#include <starfray/review.h>

/* Moves are arrows in `color`, and shots are dashed lines to a ringed target. */
void choice_board_show(ui_gui *gui, ui_box box, const fray_view *view, const fray_choice *choice,
                       ui_color color);

#endif
