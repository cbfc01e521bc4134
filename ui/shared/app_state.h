/* The state that every screen shares: settings, jobs, sound, the design library and navigation. */
#ifndef UI_SHARED_APP_STATE_H
#define UI_SHARED_APP_STATE_H

#include "kit/jobs.h"
#include "kit/sound/queue.h"
#include "shared/active_pack.h"
#include "shared/app_dialogs.h"
#include "shared/campaign_game.h"
#include "shared/navigation.h"
#include "shared/storage/design_library.h"
#include "shared/storage/saved_settings.h"

struct ui_app {
    ui_settings settings;
    ui_saved_settings saved_settings;
    ui_active_pack pack;
    ui_campaign_game campaign;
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
    int chosen_option;              /* the row of the options that the keys act on */
    struct ui_reference *reference; /* NULL until reference_open is first called */

    /* Where the player last was on the menu. */
    int menu_page;
    int menu_scenario;
    int menu_challenge;

    bool has_outcome;        /* the battle that `quit_after_battle` waited for has ended */
    char *outcome;           /* its JSON; NULL when out of memory */
    ui_match *finished;      /* that battle, if it was tactical */
    fray_error record_error; /* of the last try at writing `settings.record` */

    /* For notice_autosave. */
    bool replay_store_failing;
    bool settings_failing;
    bool closing;
    const char *exit_error_title; /* NULL unless a save failed while the app closed */
    fray_error exit_error;
};

/* The player's designs, as they last left them. If the library is new and is about to be `given` a
 * file, it has the classic designs. NULL on failure. */
ui_design_library *app_library(ui_app *app, bool given, fray_error *error);

/* Starts keeping a document for the next run. Unless it is `given` a file, it then gets what the
 * player last had in that kind of editor: unsaved work that a run left behind, or else their last
 * file. A failure is told to the player. */
void app_keep_document(ui_app *app, ui_document *document, ui_editor_kind kind, bool given);

/* Gives a saved document any unsaved work that an earlier run left: on the file `wanted`, or on any
 * if that is NULL. */
void app_recover_document(ui_app *app, ui_document *document, const char *wanted);

/* For a document that is about to be released: a last try at a recovery copy that has failed. */
void app_finish_document(ui_app *app, ui_document *document);

/* Why nothing can be saved in the data folder, or NULL. */
const char *app_saving_refusal(const ui_app *app);

/* Ends a run that has `quit_after_battle`. The app owns `json` from then on. */
void app_quit_with_outcome(ui_app *app, char *json);

#endif
