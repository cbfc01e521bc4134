#include "app/app.h"

#include "screens/menu/menu.h"
#include "screens/replays/replays.h"
#include "shared/storage/design_library.h"

#include <stdlib.h>

static const ui_vec nowhere = {-1, -1};

static const ui_shortcut common_shortcuts[] = {
    {"Drop a file", "Open a scenario, designs or a replay"},
    {"M", "Sound on or off"},
    {"F11", "Full screen"},
    {"? or F1", "This list"},
    {NULL, NULL},
};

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
                    .gui = {.canvas = canvas, .pointer = nowhere},
                    .jobs = jobs,
                    .density = 1};
    saved_settings_load(&app->saved_settings, &app->settings);
    return app;
}

bool app_resize(ui_app *app, int width, int height, double density)
{
    app->density = density;
    return canvas_resize(app->gui.canvas, width, height);
}

static void screen_destroy(ui_screen *screen)
{
    if (screen)
        screen->type->destroy(screen);
}

static bool is_kept(const ui_app *app, const ui_screen *screen)
{
    return app->kept_count > 0 && app->kept[app->kept_count - 1] == screen;
}

void app_close(ui_app *app)
{
    if (!is_kept(app, app->screen))
        screen_destroy(app->screen);
    screen_destroy(app->next_screen);
    while (app->kept_count > 0)
        screen_destroy(app->kept[--app->kept_count]);
    app->screen = NULL;
    app->next_screen = NULL;
    saved_settings_update(&app->saved_settings, &app->settings);
}

void app_destroy(ui_app *app)
{
    if (!app)
        return;
    app_close(app);
    match_release(app->finished);
    fray_text_destroy(app->outcome);
    library_destroy(app->library);
    jobs_destroy(app->jobs);
    canvas_destroy(app->gui.canvas);
    free(app);
}

static void change_screen(ui_app *app)
{
    if (!app->next_screen)
        return;
    if (!is_kept(app, app->screen))
        screen_destroy(app->screen);
    app->screen = app->next_screen;
    app->next_screen = NULL;
}

bool app_show(ui_app *app, ui_screen *screen, fray_error *error)
{
    if (!screen) {
        *error = no_memory_error();
        return false;
    }
    screen_destroy(app->next_screen);
    app->next_screen = screen;
    return true;
}

void app_warn(ui_app *app, const char *title, const fray_error *error)
{
    app->notice_icon = "warning";
    app->notice_title = title;
    fray_error_describe(error, app->notice, sizeof app->notice);
}

void app_tell_saved(ui_app *app, const char *title, const char *path)
{
    app->notice_icon = "save";
    app->notice_title = title;
    fray_text_copy(app->notice, sizeof app->notice, path);
}

const char *app_saving_refusal(const ui_app *app)
{
    return app->settings.data_folder ? NULL : "This run has no data folder to save in";
}

bool app_show_menu(ui_app *app, fray_error *error)
{
    ui_screen *menu = menu_create(app, error);
    return menu && app_show(app, menu, error);
}

void app_keep_screen(ui_app *app)
{
    if (!app->next_screen || is_kept(app, app->screen))
        return;
    if (app->kept_count < MOST_KEPT_SCREENS) {
        app->kept[app->kept_count++] = app->screen;
        return;
    }
    screen_destroy(app->next_screen);
    app->next_screen = NULL;
    app_warn(app, "This cannot be shown",
             &(fray_error){.message = "Too many screens are open. Go back first."});
}

static const char *unsaved_work_of(const ui_screen *screen)
{
    return screen->type->unsaved_work ? screen->type->unsaved_work(screen) : NULL;
}

static const char *work_lost_by(const ui_app *app, ui_leaving leaving)
{
    const char *work = unsaved_work_of(app->screen);
    for (int index = 0; !work && leaving == LEAVING_GAME && index < app->kept_count; index++)
        work = unsaved_work_of(app->kept[index]);
    if (!work && leaving == LEAVING_GAME && library_is_unsaved(app->library))
        return "the shipyard's designs";
    return work;
}

static void leave(ui_app *app, ui_leaving leaving)
{
    fray_error error;
    if (leaving == LEAVING_GAME)
        app->quitting = true;
    else if (app->kept_count > 0)
        app_show(app, app->kept[--app->kept_count], &error);
    else if (!app_show_menu(app, &error))
        app_warn(app, "The menu cannot be shown", &error);
}

static void leave_or_ask(ui_app *app, ui_leaving leaving)
{
    if (work_lost_by(app, leaving))
        app->leaving = leaving;
    else
        leave(app, leaving);
}

void app_leave_to_menu(ui_app *app)
{
    leave_or_ask(app, LEAVING_SCREEN);
}

void app_quit(ui_app *app)
{
    change_screen(app);
    leave_or_ask(app, LEAVING_GAME);
}

void app_quit_with_outcome(ui_app *app, char *json)
{
    fray_text_destroy(app->outcome);
    app->outcome = json;
    app->has_outcome = true;
    app->quitting = true;
}

const char *app_way_out(const ui_app *app)
{
    return app->kept_count > 0 ? "Back" : "Menu";
}

void app_show_replays(ui_app *app)
{
    fray_error error;
    if (!app_show(app, replays_create(app), &error))
        app_warn(app, "The replays cannot be shown", &error);
}

/* Releases the warnings. */
static void tell_warnings(ui_app *app, bool opened, fray_warnings *warnings)
{
    if (opened && warnings->count > 0)
        app_warn(app, "The file opened with a warning", &warnings->items[0]);
    fray_warnings_release(warnings);
}

bool app_load(ui_app *app, const char *path, fray_file *file, fray_error *error)
{
    fray_warnings warnings = {0};
    fray_load_options loading = app->settings.loading;
    loading.warnings = &warnings;
    const bool loaded = fray_file_load(path, &loading, file, error) == FRAY_OK;
    tell_warnings(app, loaded, &warnings);
    return loaded;
}

bool app_open_aside(ui_app *app, const char *path, fray_error *error)
{
    fray_warnings warnings = {0};
    const bool opened = app_open(app, path, &warnings, error);
    tell_warnings(app, opened, &warnings);
    if (app->screen->type->unsaved_work)
        app_keep_screen(app);
    return opened;
}

static void open_dropped_file(ui_app *app, const char *path)
{
    fray_error error;
    app->showing_help = false;
    app->notice_title = NULL;
    app->leaving = LEAVING_NOTHING;
    change_screen(app);
    const ui_screen_type *type = app->screen->type;
    if (type->take_file && type->take_file(app->screen, path))
        return;
    if (!app_open_aside(app, path, &error))
        app_warn(app, "This file cannot be opened", &error);
}

static bool is_covered(const ui_app *app)
{
    return app->notice_title || app->showing_help || app->leaving != LEAVING_NOTHING;
}

static void ask_about_leaving(ui_app *app)
{
    const ui_leaving leaving = app->leaving;
    const char *work = work_lost_by(app, leaving);
    const ui_answer answer =
        work ? gui_ask_to_discard(&app->gui, leaving == LEAVING_GAME ? "Quit" : "Leave", work)
             : ANSWER_YES;
    if (answer != ANSWER_PENDING)
        app->leaving = LEAVING_NOTHING;
    if (answer == ANSWER_YES)
        leave(app, leaving);
}

static void pass_over_dialog(ui_app *app)
{
    ui_gui *gui = &app->gui;
    if (app->leaving != LEAVING_NOTHING) {
        ask_about_leaving(app);
    } else if (app->notice_title) {
        const ui_question notice = {app->notice_icon, app->notice_title, app->notice, "Close",
                                    NULL};
        if (gui_ask(gui, notice) != ANSWER_PENDING)
            app->notice_title = NULL;
    } else if (gui_list_shortcuts(gui, app->screen->type->shortcuts, common_shortcuts) ||
               gui_key(gui, SDLK_QUESTION)) {
        app->showing_help = false;
    }
}

static void pass(ui_app *app, ui_input input)
{
    ui_gui *gui = &app->gui;
    change_screen(app);
    const bool covered = is_covered(app);
    gui_begin(gui, input);
    gui->covers = covered;
    app->screen->type->pass(app->screen, gui);
    gui->covers = 0;
    if (covered)
        pass_over_dialog(app);
    else if (gui_key(gui, SDLK_QUESTION))
        app->showing_help = true;
    if (gui_key(gui, SDLK_m))
        app->settings.muted = !app->settings.muted;
    gui_end(gui);
    saved_settings_update(&app->saved_settings, &app->settings);
}

static void point_at(ui_app *app, int x, int y)
{
    app->gui.pointer = vec_scale((ui_vec){x, y}, app->density / app->gui.canvas->scale);
}

/* Screens listen for one key of each meaning. */
static SDL_Keycode usual_key(SDL_Keycode key)
{
    static const SDL_Keycode twins[][2] = {
        {SDLK_KP_ENTER, SDLK_RETURN}, {SDLK_KP_PLUS, SDLK_PLUS}, {SDLK_EQUALS, SDLK_PLUS},
        {SDLK_KP_MINUS, SDLK_MINUS},  {SDLK_F1, SDLK_QUESTION},
    };
    for (size_t twin = 0; twin < SDL_arraysize(twins); twin++)
        if (key == twins[twin][0])
            return twins[twin][1];
    return key;
}

static bool may_repeat(SDL_Keycode key)
{
    return key == SDLK_LEFT || key == SDLK_RIGHT || key == SDLK_UP || key == SDLK_DOWN ||
           key == SDLK_COMMA || key == SDLK_PERIOD;
}

static ui_input key_input(SDL_Keysym key)
{
    /* Some systems report AltGr, which types letters, as Ctrl with Alt. */
    return (ui_input){.type = INPUT_KEY,
                      .key = usual_key(key.sym),
                      .shift = key.mod & KMOD_SHIFT,
                      .command = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT)};
}

void app_handle(ui_app *app, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        point_at(app, event->motion.x, event->motion.y);
        if (app->gui.held.w > 0)
            pass(app, (ui_input){.type = INPUT_DRAG});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(app, event->button.x, event->button.y);
        if (event->button.button == SDL_BUTTON_LEFT)
            pass(app, (ui_input){.type = event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS
                                                                            : INPUT_RELEASE});
        break;
    case SDL_MOUSEWHEEL:
        pass(app, (ui_input){.type = INPUT_WHEEL, .wheel = event->wheel.y});
        break;
    case SDL_KEYDOWN:
        /* A held Space must not end turn after turn. */
        if (!event->key.repeat || may_repeat(event->key.keysym.sym) || gui_is_typing(&app->gui))
            pass(app, key_input(event->key.keysym));
        break;
    case SDL_TEXTINPUT:
        if (gui_is_typing(&app->gui))
            pass(app, (ui_input){.type = INPUT_TEXT, .text = event->text.text});
        else if (event->text.text[0] == '?') /* its keys depend on the keyboard's layout */
            pass(app, (ui_input){.type = INPUT_KEY, .key = SDLK_QUESTION});
        break;
    case SDL_TEXTEDITING:
        pass(app, (ui_input){.type = INPUT_COMPOSITION, .text = event->edit.text});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE)
            app->gui.pointer = nowhere;
        break;
    case SDL_DROPFILE:
        open_dropped_file(app, event->drop.file);
        break;
    case SDL_QUIT:
        app_quit(app);
        break;
    default:
        break;
    }
}

void app_update(ui_app *app, double now)
{
    /* A screen's own time starts when it appears. */
    const double seconds = app->next_screen ? 0 : now - app->now;
    app->now = now;
    jobs_collect(app->jobs);
    change_screen(app);
    if (app->screen->type->update && !is_covered(app) && !app->quitting)
        app->screen->type->update(app->screen, seconds);
}

void app_draw(ui_app *app)
{
    pass(app, (ui_input){.type = INPUT_NONE});
}

bool app_is_animating(const ui_app *app)
{
    if (app->next_screen)
        return true;
    const ui_screen_type *type = app->screen->type;
    return !is_covered(app) && type->is_animating && type->is_animating(app->screen);
}

bool app_is_watching(const ui_app *app)
{
    return !is_covered(app) && app->screen->type->has_news;
}

bool app_has_news(const ui_app *app)
{
    return app_is_watching(app) && app->screen->type->has_news(app->screen);
}
