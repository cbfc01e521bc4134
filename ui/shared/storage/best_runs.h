/* The best run of each campaign, race and difficulty. Their file is only ever added to, so a line
 * that cannot be read is never lost. */
#ifndef UI_SHARED_STORAGE_BEST_RUNS_H
#define UI_SHARED_STORAGE_BEST_RUNS_H

#include "shared/storage/campaign_files.h"

#include <starfray/campaign.h>

enum { MOST_CAMPAIGN_RACES = 24, MOST_BEST_RUN_LINES = 4000, PROGRESS_OF_A_WIN = 100 };

/* Zeroed, it is no run. */
typedef struct ui_run_score {
    int32_t progress; /* percent of the way to the last system */
    int32_t jumps;
    int32_t battles;
    uint64_t seed;
    int32_t day;
} ui_run_score;

typedef struct ui_best_runs {
    ui_run_score of_race[MOST_CAMPAIGN_RACES][FRAY_DIFFICULTY_COUNT];
    ui_string bad_line; /* the first that cannot be read; empty if there is none */
} ui_best_runs;

ui_run_score run_score(const fray_run_view *view, int32_t day);

/* The run that came further, or else the win in fewer jumps. */
bool run_score_beats(ui_run_score score, ui_run_score other);

/* "Won in 17 jumps", "40% of the way" or "No run yet". */
ui_string run_score_text(ui_run_score score);

/* There are none if `data_folder` is NULL. */
void best_runs_read(ui_best_runs *best, const char *data_folder, const fray_campaign *campaign);

/* The best with a run's race and difficulty. */
ui_run_score best_run_like(const fray_run *run, const char *data_folder);

/* Keeps a run that has ended, if it is the best of its kind. */
bool best_runs_add(const fray_run *run, int32_t day, const char *data_folder, fray_error *error);

#endif
