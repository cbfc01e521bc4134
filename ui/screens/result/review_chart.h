/* The review's chart of the win chance, with its marks for faults and luck, and under it a strip of
 * the side's turns in the colours of their grades. */
#ifndef UI_SCREENS_RESULT_REVIEW_CHART_H
#define UI_SCREENS_RESULT_REVIEW_CHART_H

#include "kit/widgets/gui.h"
#include "screens/result/review_findings.h"

enum { TURN_MARK_SIZE = 22 };

ui_color color_of_grade(fray_grade grade);

/* That of its fault, or else of its luck, or else of its grade. */
ui_color color_of_turn(const fray_reviewed_turn *turn);

/* A fault is a disc with a chess player's sign, and luck is a die, so colour is not needed to tell
 * them apart. Other turns are a dot. */
void draw_turn_mark(ui_canvas *canvas, ui_vec center, const fray_reviewed_turn *turn);

/* Returns the turn that was clicked, or else `selected`. */
int32_t review_chart_show(ui_gui *gui, ui_box box, const ui_findings *findings, int32_t selected);

#endif
