/* The chart of the win chance over a finished battle, with links to its turning points. */
#ifndef UI_SCREENS_RESULT_WIN_CHANCE_REVIEW_H
#define UI_SCREENS_RESULT_WIN_CHANCE_REVIEW_H

#include "shared/analysis/win_history.h"
#include "shared/screen.h"

/* Start from zeroes. */
typedef struct ui_review {
    ui_job *job;
    ui_win_history history;
    int swing_count;
    ui_swing swings[MOST_SWINGS];
} ui_review;

/* For a verified replay. The job starts when the chart is first drawn. */
void review_show(ui_review *review, ui_app *app, ui_match *match, ui_box room);
void review_release(ui_review *review);

/* The side whose chance is charted: a lone human's, or else the attacker. */
fray_side review_side(const ui_match *match);

#endif
