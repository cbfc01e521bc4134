/* The review's panel on one turn: what was played, what the admiral would have played, and what
 * each was worth. */
#ifndef UI_SCREENS_RESULT_REVIEW_TURN_H
#define UI_SCREENS_RESULT_REVIEW_TURN_H

#include "kit/widgets/gui.h"
#include "screens/result/review_findings.h"

typedef enum ui_turn_request { REQUEST_NOTHING, REQUEST_WATCH, REQUEST_TRY_AGAIN } ui_turn_request;

ui_turn_request review_turn_show(ui_gui *gui, ui_box box, const ui_findings *findings,
                                 const fray_reviewed_turn *turn);

#endif
