/* The win chance over a whole battle, and the moments that swung it most. */
#ifndef UI_SHARED_ANALYSIS_WIN_HISTORY_H
#define UI_SHARED_ANALYSIS_WIN_HISTORY_H

#include "kit/jobs.h"
#include "shared/analysis/swing_text.h"
#include "shared/match.h"

enum { MOST_POINTS = 100, MOST_SWINGS = 3 };

/* There is a point for the start and for the end of each turn; in a long battle, of every few. */
typedef struct ui_win_history {
    int count;
    int32_t steps[MOST_POINTS];
    int32_t rounds[MOST_POINTS];
    double chances[MOST_POINTS]; /* the attacker's, from 0 to 1; a draw counts half */
} ui_win_history;

typedef struct ui_swing {
    int point;     /* the point of the history at which the swing ends */
    double change; /* in the attacker's chance */
    int32_t round;
    ui_swing_cause cause;
} ui_swing;

/* For a verified replay. The job's result is a ui_win_history. */
ui_job *win_history_start(ui_jobs *jobs, ui_match *match);

/* Fills `swings` with the biggest changes that lasted, in the order in which they came, and returns
 * how many. */
int win_history_swings(const ui_win_history *history, const fray_replay *replay,
                       ui_swing swings[MOST_SWINGS]);

#endif
