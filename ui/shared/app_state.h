/* The state that every screen shares: settings, jobs, sound, the design library and navigation. */
#ifndef UI_SHARED_APP_STATE_H
#define UI_SHARED_APP_STATE_H

#include "kit/jobs.h"
#include "kit/sound/queue.h"
#include "shared/app_dialogs.h"
#include "shared/navigation.h"
#include "shared/storage/design_library.h"
#include "shared/storage/saved_settings.h"

struct ui_app {
    ui_settings settings;
    ui_saved_settings saved_settings;
    ui_design_library *library; /* NULL until app_library is first called */
    ui_gui gui;
    ui_jobs *jobs;
    ui_sound_queue sounds; /* for sound_play */
    double density;        /* pixels to one of the window's own units, in which events come */
    double now;            /* seconds */

    /* Only navigation.c changes these. */
    const ui_screen_entry *screen_table; /* by ui_screen_id */
    ui_screen *screen;
    ui_screen *next_screen;           /* replaces `screen` once its pass or update has returned */
    ui_screen *callers[MOST_CALLERS]; /* the screens to come back to, the latest last */
    int caller_count;
    const char *work_at_risk; /* named in the question about leaving or quitting */
    bool quitting;

    /* Dialogs that lie over any screen and its overlays. The screen gets no updates meanwhile. */
    ui_overlays dialogs;
    ui_notice notice;

    bool has_outcome;         /* the battle that `quit_after_battle` waited for has ended */
    char *outcome;            /* its JSON; NULL when out of memory */
    ui_match *finished;       /* that battle, if it was tactical */
    fray_error record_error;  /* of the last try at writing `settings.record` */
    bool replay_store_failed; /* the player has been told, and need not be again */
};

/* The player's designs, which start as the classic ones. NULL on failure. */
ui_design_library *app_library(ui_app *app, fray_error *error);

/* Why nothing can be saved in the data folder, or NULL. */
const char *app_saving_refusal(const ui_app *app);

/* Ends a run that has `quit_after_battle`. The app owns `json` from then on. */
void app_quit_with_outcome(ui_app *app, char *json);

#endif
