/* The review's findings in words. */
#ifndef UI_SCREENS_RESULT_REVIEW_TEXT_H
#define UI_SCREENS_RESULT_REVIEW_TEXT_H

#include "kit/text/format.h"
#include "screens/result/review_findings.h"

/* A change in a chance from 0 to 1, in whole points with its sign: "−12". */
ui_string format_points(double change);

/* "Blunder", "Bad luck" and so on. A fault comes before the turn's luck. */
const char *turn_title(const ui_findings *findings, const fray_reviewed_turn *turn);

/* What decided the battle, in a sentence. */
ui_string review_summary(const ui_findings *findings);

/* As in "Move 2 right, then fire Laser at Dart." `view` shows the battle before the orders. */
ui_string choice_text(const fray_choice *choice, const fray_view *view);

/* What a turn's choice was worth, or why it has no fault. */
ui_string grade_text(const ui_findings *findings, const fray_reviewed_turn *turn);

/* What the turn's dice did. */
ui_string luck_text(const ui_findings *findings, const fray_reviewed_turn *turn,
                    const fray_view *view);

#endif
