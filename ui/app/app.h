/* The whole game but for its window: events and the time go in, and pictures come out. */
#ifndef UI_APP_APP_H
#define UI_APP_APP_H

#include "kit/jobs.h"
#include "shared/match.h"
#include "shared/screen.h"
#include "shared/storage/saved_settings.h"

#include <SDL_events.h>

enum { NOTICE_SIZE = FRAY_PATH_SIZE + 2 * FRAY_MESSAGE_SIZE, MOST_KEPT_SCREENS = 4 };

typedef enum ui_leaving { LEAVING_NOTHING, LEAVING_SCREEN, LEAVING_GAME } ui_leaving;

struct ui_app {
    ui_settings settings;
    ui_saved_settings saved_settings;
    struct ui_design_library *library; /* NULL until library_of is first called */
    ui_gui gui;
    ui_jobs *jobs;
    double density; /* pixels to one of the window's own units, in which events come */
    double now;     /* seconds */
    ui_screen *screen;
    ui_screen *next_screen;             /* takes over once the present one has returned */
    ui_screen *kept[MOST_KEPT_SCREENS]; /* to come back to, the last first */
    int kept_count;
    ui_leaving leaving; /* what the player is being asked about, as work would be lost */
    bool showing_help;
    const char *notice_title; /* NULL while there is no notice */
    const char *notice_icon;
    char notice[NOTICE_SIZE];
    bool quitting;
    bool has_outcome;         /* the battle that `quit_after_battle` waited for has ended */
    char *outcome;            /* its JSON; NULL when out of memory */
    ui_match *finished;       /* that battle, if it was tactical */
    fray_error record_error;  /* of the last try at writing `settings.record` */
    bool replay_store_failed; /* the player has been told, and need not be again */
};

/* Sizes are in pixels. NULL or false on failure, with the cause in SDL_GetError. A new app has no
 * screen: follow with app_show_menu or app_open. */
ui_app *app_create(const ui_settings *settings, int width, int height);
bool app_resize(ui_app *app, int width, int height, double density);
void app_destroy(ui_app *app);

/* Leaves the screen and stores what is left to store. Only app_destroy may follow. */
void app_close(ui_app *app);

void app_handle(ui_app *app, const SDL_Event *event);

/* `now` is in seconds from the app's start, and never goes back. */
void app_update(ui_app *app, double now);

/* Draws on `gui.canvas`. */
void app_draw(ui_app *app);

/* If not, nothing will change before the next event. */
bool app_is_animating(const ui_app *app);

/* Whether the screen watches something that sends no event, such as a file, and if so whether that
 * has changed. */
bool app_is_watching(const ui_app *app);
bool app_has_news(const ui_app *app);

/* These change the screen. On failure it stays as it was. A NULL `screen` is one that there was no
 * memory for. */
bool app_show(ui_app *app, ui_screen *screen, fray_error *error);
bool app_show_menu(ui_app *app, fray_error *error);
bool app_open(ui_app *app, const char *source, fray_warnings *warnings, fray_error *error);

/* Opens a file on the screen that it belongs to, and keeps the present one if things are made on
 * it. Like app_load, which only reads the file, it tells the player of any warning. */
bool app_open_aside(ui_app *app, const char *path, fray_error *error);
bool app_load(ui_app *app, const char *path, fray_file *file, fray_error *error);

/* Follows a call that changes the screen, such as app_start_battle. The present screen is then kept
 * as it is, and app_leave_to_menu comes back to it. Does nothing if that call failed. */
void app_keep_screen(ui_app *app);

/* To the screen that was kept last, or else the menu. Both ask first if work would be lost. */
void app_leave_to_menu(ui_app *app);
void app_quit(ui_app *app);

/* For `quit_after_battle`. Takes over the text. */
void app_quit_with_outcome(ui_app *app, char *json);

/* What a button that calls app_leave_to_menu says: "Menu" or "Back". */
const char *app_way_out(const ui_app *app);

/* More changes of screen for screens to call: a failure is told to the player. */
void app_show_replays(ui_app *app);
void app_start_battle(ui_app *app, const fray_scenario *scenario, bool watch);
void app_start_occasion(ui_app *app, const fray_scenario *scenario, ui_battle_origin origin);
void app_start_quick_battle(ui_app *app, ui_player_mode player_mode);
void app_start_rematch(ui_app *app, const ui_match *match);
void app_watch_again(ui_app *app, ui_match *match);
void app_watch_order(ui_app *app, ui_match *match, int32_t step);
void app_end_battle(ui_app *app, ui_match *match);

/* Who would play a side, but for the menu's choice among the computers. */
fray_player app_player_of(const ui_settings *settings, const fray_scenario *scenario,
                          ui_player_mode player_mode, int side);

/* The next stock scenario, or more random fleets. */
bool app_has_next_battle(const ui_match *match);
void app_start_next_battle(ui_app *app, const ui_match *match);

/* Puts the battle as it stands among the recent replays, and where `--record` asks for it. */
void app_record(ui_app *app, ui_match *match);

/* Why nothing can be saved in the data folder, or NULL. */
const char *app_saving_refusal(const ui_app *app);

/* Notices. `title` must be static. */
void app_warn(ui_app *app, const char *title, const fray_error *error);
void app_tell_saved(ui_app *app, const char *title, const char *path);

#endif
