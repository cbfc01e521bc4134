/* The odds of a scenario that is being edited: the job that computes them, and their panel. */
#ifndef UI_SHARED_ANALYSIS_LIVE_ODDS_H
#define UI_SHARED_ANALYSIS_LIVE_ODDS_H

#include "kit/jobs.h"
#include "kit/widgets/gui.h"

#include <starfray/lab.h>

enum { ODDS_BATTLES = 10000 };

/* Start from zeroes. */
typedef struct ui_live_odds {
    ui_job *job;
    fray_odds latest; /* of an earlier scenario, until the job has any */
} ui_live_odds;

/* Restarts the odds, which are refined in ever larger runs up to `battles`. With 0 there are no
 * odds. The captain plays both sides of a tactical battle. */
void live_odds_start(ui_live_odds *odds, ui_jobs *jobs, const fray_scenario *scenario,
                     int64_t battles);

/* The same for the player's fleet, which the commodore commands to the end. The other side's player
 * is live_odds_enemy: the one that the scenario names, unless that is a person or too slow. */
void live_odds_start_for(ui_live_odds *odds, ui_jobs *jobs, const fray_scenario *scenario,
                         fray_side ours, int64_t battles);
fray_player live_odds_enemy(const fray_scenario *scenario, fray_side ours);

/* Both cancel the job. The first keeps the last odds, to be shown faintly, and the second drops
 * them. */
void live_odds_stop(ui_live_odds *odds);
void live_odds_forget(ui_live_odds *odds);

/* Brings `latest` up to date. Returns whether it belongs to the scenario that was given last. */
bool live_odds_read(ui_live_odds *odds);

/* A copy for a job, with the captain on both sides. NULL when out of memory. */
fray_scenario *scenario_with_captains(const fray_scenario *scenario);

/* Likewise, with the players of live_odds_start_for. */
fray_scenario *scenario_with_commodore(const fray_scenario *scenario, fray_side ours);

/* How many threads a job may use: one for each core but the main thread's. */
int32_t background_thread_count(void);

/* All but `round` may be NULL. */
typedef struct ui_odds_labels {
    const char *sides[FRAY_SIDE_COUNT]; /* "Attacker" and "Defender" */
    ui_color colors[FRAY_SIDE_COUNT];   /* 0 for the usual ones */
    fray_side left_side;
    const char *round;
    const char *players;        /* who fights these battles */
    const char *tip;            /* the start of the panel's tooltip */
    const char *remark;         /* at the top right */
    const char *warning;        /* in place of the draws and the rounds */
    const char *no_odds_reason; /* why there are no odds */
    bool reason_is_error;       /* `no_odds_reason` is shown as an error */
} ui_odds_labels;

/* Draws a side's chance from its own end of the bar: solid up to the low end of its interval, and
 * pale across the interval. */
void draw_chance(ui_canvas *canvas, ui_box bar, fray_chance chance, fray_side side, ui_color color);

double odds_panel_height(double width);
void gui_odds_panel(ui_gui *gui, ui_box box, ui_live_odds *odds, ui_odds_labels labels);

#endif
