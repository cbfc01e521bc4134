/* The whole game but for its window: events and the time go in, and frames and sounds come out. */
#ifndef UI_APP_APP_H
#define UI_APP_APP_H

#include "shared/app_state.h"

#include <SDL_events.h>

/* Sizes are in pixels. NULL or false on failure, with the cause in SDL_GetError. A new app has no
 * screen: follow with app_start. */
ui_app *app_create(const ui_settings *settings, int width, int height);
bool app_resize(ui_app *app, int width, int height, double density);
void app_destroy(ui_app *app);

/* Shows the first screen: that of a file or stock scenario, or the menu if `source` is NULL.
 * `warnings` may be NULL. */
bool app_start(ui_app *app, const char *source, fray_warnings *warnings, fray_error *error);

/* Destroys the screens and stores what is left to store. Only app_destroy may follow. */
void app_close(ui_app *app);

/* Turns an SDL event into input for app_pass. */
void app_handle(ui_app *app, const SDL_Event *event);

/* Passes over the screen and its overlays with one input. */
void app_pass(ui_app *app, ui_input input);

/* `now` is in seconds from the app's start, and never goes back. */
void app_update(ui_app *app, double now);

/* Draws on `gui.canvas`. */
void app_draw(ui_app *app);

/* False if nothing will change before the next event. */
bool app_is_animating(const ui_app *app);

/* A change to a file sends no event, so the window polls this while it sleeps. */
ui_file_watch app_watch_files(const ui_app *app);

#endif
