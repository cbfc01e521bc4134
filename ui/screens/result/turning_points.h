/* The chart of the win chance over a finished battle, with links to its turning points. */
#ifndef UI_SCREENS_RESULT_TURNING_POINTS_H
#define UI_SCREENS_RESULT_TURNING_POINTS_H

#include "shared/analysis/win_history.h"
#include "shared/screen.h"

/* Start from zeroes. */
typedef struct ui_turning_points {
    ui_job *job;
    ui_win_history history;
    int swing_count;
    ui_swing swings[MOST_SWINGS];
} ui_turning_points;

/* For a verified replay. The job starts when the chart is first drawn. */
void turning_points_show(ui_turning_points *points, ui_app *app, ui_match *match, ui_box room);
void turning_points_release(ui_turning_points *points);

/* The side whose chance is charted: a lone human's, or else the attacker. */
fray_side charted_side(const ui_match *match);

#endif
