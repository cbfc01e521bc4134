#include "app/app.h"

#include "app/finger_input.h"
#include "app/screen_table.h"
#include "shared/open_file.h"
#include "shared/options_sheet.h"
#include "shared/reference/reference.h"

#include <stdlib.h>

ui_app *app_create(const ui_settings *settings, int width, int height)
{
    ui_app *app = malloc(sizeof *app);
    ui_jobs *jobs = jobs_create();
    ui_canvas *canvas = app && jobs ? canvas_create(width, height) : NULL;
    if (!canvas) {
        jobs_destroy(jobs);
        free(app);
        return NULL;
    }
    *app = (ui_app){.settings = *settings,
                    .gui = {.canvas = canvas, .pointer = POINTER_NOWHERE},
                    .jobs = jobs,
                    .density = 1,
                    .screen_table = screen_table};
    saved_settings_load(&app->saved_settings, &app->settings);
    return app;
}

bool app_resize(ui_app *app, int width, int height, double density)
{
    app->density = density;
    return canvas_resize(app->gui.canvas, width, height, density);
}

bool app_start(ui_app *app, const char *source, fray_warnings *warnings, fray_error *error)
{
    return source ? open_file(app, source, warnings, error)
                  : navigation_try(app, (ui_destination){.screen = SCREEN_MENU}, TRANSITION_REPLACE,
                                   error);
}

static void save_settings(ui_app *app)
{
    fray_error error;
    if (!saved_settings_update(&app->saved_settings, &app->settings, &error))
        notice_autosave(app, &app->settings_failing, "Your settings cannot be saved", &error);
}

void app_close(ui_app *app)
{
    app->closing = true;
    navigation_close(app);
    campaign_game_close(app);
    if (app->library)
        app_finish_document(app, &app->library->document);
    save_settings(app);
}

void app_destroy(ui_app *app)
{
    if (!app)
        return;
    app_close(app);
    match_release(app->finished);
    fray_text_destroy(app->outcome);
    library_destroy(app->library);
    reference_destroy(app->reference);
    jobs_destroy(app->jobs);
    canvas_destroy(app->gui.canvas);
    free(app);
}

static bool has_dialog(const ui_app *app)
{
    return app->dialogs.count > 0;
}

static void pass_over_page(void *owner, ui_gui *gui)
{
    ui_screen *screen = owner;
    screen->type->pass(screen, gui);
}

static void pass_over_screen(void *owner, ui_gui *gui)
{
    ui_screen *screen = owner;
    overlays_pass(&screen->overlays, gui, pass_over_page, screen);
    if (screen->type->end_pass)
        screen->type->end_pass(screen);
    if (gui_key(gui, SDLK_QUESTION))
        controls_list_open(screen->app);
    if (gui_key(gui, SDLK_F2))
        reference_open(screen->app, NULL);
    if (gui_key(gui, SDLK_F10))
        options_sheet_open(screen->app);
}

/* The pointer stays on its pixel, whose place in the layout changes with the scale. */
static void follow_text_size(ui_app *app)
{
    ui_canvas *canvas = app->gui.canvas;
    const double former = canvas->scale;
    if (canvas_set_text_size(canvas, app->settings.text_size) && canvas->scale != former)
        app->gui.pointer = vec_scale(app->gui.pointer, former / canvas->scale);
}

void app_pass(ui_app *app, ui_input input)
{
    ui_gui *gui = &app->gui;
    navigation_apply(app);
    follow_text_size(app);
    gui->canvas->reduced_motion = app->settings.reduced_motion;
    gui_begin(gui, input);
    overlays_pass(&app->dialogs, gui, pass_over_screen, app->screen);
    if (gui_key(gui, SDLK_m))
        app->settings.muted = !app->settings.muted;
    gui_end(gui);
    save_settings(app);
}

void app_update(ui_app *app, double now)
{
    /* A screen's own time starts when it appears. */
    const double seconds = app->next_screen ? 0 : now - app->now;
    app->now = now;
    finger_update(&app->gui, seconds);
    jobs_collect(app->jobs);
    navigation_apply(app);
    if (app->screen->type->update && !has_dialog(app) && !app->quitting)
        app->screen->type->update(app->screen, seconds);
}

void app_draw(ui_app *app)
{
    app_pass(app, (ui_input){.type = INPUT_NONE});
}

bool app_is_animating(const ui_app *app)
{
    if (app->next_screen || app->gui.finger.gesture == GESTURE_TAP)
        return true;
    const ui_screen_type *type = app->screen->type;
    return !has_dialog(app) && type->is_animating && type->is_animating(app->screen);
}

ui_file_watch app_watch_files(const ui_app *app)
{
    const ui_screen_type *type = app->screen->type;
    return !has_dialog(app) && type->watch_files ? type->watch_files(app->screen) : WATCH_NOTHING;
}
