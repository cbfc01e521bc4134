/* Each side's chance to win from a position, worked out off the window's thread. */
#ifndef UI_SHARED_ANALYSIS_WIN_CHANCE_H
#define UI_SHARED_ANALYSIS_WIN_CHANCE_H

#include "shared/analysis/battle_snapshot.h"

enum { CACHED_CHANCES = 1024 };

typedef struct ui_win_chance {
    uint64_t hash; /* of the position */
    fray_prospects prospects;
} ui_win_chance;

/* A cache of recent chances, so that scrubbing finds them again. Start from zeroes. */
typedef struct ui_win_chances {
    ui_job *job;
    bool any;
    fray_prospects latest;
    ui_win_chance cache[CACHED_CHANCES];
} ui_win_chances;

/* The prospects after a step of a verified replay. While a job computes them, it
 * returns the last known prospects, or NULL. */
const fray_prospects *win_chance_after(ui_win_chances *chances, ui_jobs *jobs, ui_match *match,
                                       int32_t step);
void win_chances_release(ui_win_chances *chances);

#endif
