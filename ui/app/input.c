/* Turns SDL's events into the input that widgets understand. */
#include "app/app.h"

#include "app/finger_input.h"
#include "app/keys.h"
#include "shared/open_file.h"

#include <starfray/pack.h>

static void open_dropped_file(ui_app *app, const char *path)
{
    app_dialogs_close(app);
    navigation_apply(app);
    const ui_screen_type *type = app->screen->type;
    fray_file file;
    fray_error error;
    if (fray_is_pack(path)) {
        if (!open_file(app, path, NULL, &error))
            notice_warn(app, "This pack cannot be opened", &error);
        return;
    }
    const bool loaded = load_file(app, path, &file, &error);
    if (loaded && type->take_file && type->take_file(app->screen, &file, path))
        fray_file_release(&file);
    else if (!loaded || !open_loaded_file(app, &file, path, &error))
        notice_warn(app, "This file cannot be opened", &error);
}

static void point_at(ui_app *app, int x, int y)
{
    app->gui.pointer = vec_scale((ui_vec){x, y}, app->density / app->gui.canvas->scale);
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
                      .key = shortcut_of(key),
                      .shift = key.mod & KMOD_SHIFT,
                      .command = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT)};
}

static bool is_from_mouse(const SDL_Event *event)
{
    return event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL;
}

/* SDL makes up mouse events to go with each touch. */
static bool repeats_a_touch(const SDL_Event *event)
{
    return is_from_mouse(event) &&
           (event->type == SDL_MOUSEMOTION  ? event->motion.which
            : event->type == SDL_MOUSEWHEEL ? event->wheel.which
                                            : event->button.which) == SDL_TOUCH_MOUSEID;
}

/* Keys for a field may come from a keyboard on the screen. */
static void follow_device(ui_gui *gui, const SDL_Event *event)
{
    if (is_from_mouse(event) || (event->type == SDL_KEYDOWN && !gui_is_typing(gui))) {
        finger_cancel(gui);
        gui->finger.in_use = false;
    }
}

void app_handle(ui_app *app, const SDL_Event *event)
{
    if (repeats_a_touch(event))
        return;
    follow_device(&app->gui, event);
    switch (event->type) {
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        finger_handle(app, &event->tfinger);
        break;
    case SDL_MOUSEMOTION:
        point_at(app, event->motion.x, event->motion.y);
        if (app->gui.held.w > 0)
            app_pass(app, (ui_input){.type = INPUT_DRAG});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point_at(app, event->button.x, event->button.y);
        if (event->button.button == SDL_BUTTON_LEFT)
            app_pass(app, (ui_input){.type = event->type == SDL_MOUSEBUTTONDOWN ? INPUT_PRESS
                                                                                : INPUT_RELEASE});
        else if (event->button.button == SDL_BUTTON_RIGHT && event->type == SDL_MOUSEBUTTONDOWN)
            app_pass(app, (ui_input){.type = INPUT_RIGHT_CLICK});
        break;
    case SDL_MOUSEWHEEL:
        app_pass(app, (ui_input){.type = INPUT_WHEEL, .wheel = event->wheel.y});
        break;
    case SDL_KEYDOWN:
        /* A held Space must not end turn after turn. */
        if (!event->key.repeat || may_repeat(shortcut_of(event->key.keysym)) ||
            gui_is_typing(&app->gui))
            app_pass(app, key_input(event->key.keysym));
        break;
    case SDL_TEXTINPUT:
        if (gui_is_typing(&app->gui))
            app_pass(app, (ui_input){.type = INPUT_TEXT, .text = event->text.text});
        break;
    case SDL_TEXTEDITING:
        app_pass(app, (ui_input){.type = INPUT_COMPOSITION, .text = event->edit.text});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_LEAVE && !app->gui.finger.in_use)
            app->gui.pointer = POINTER_NOWHERE;
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_HIDDEN)
            finger_cancel(&app->gui);
        break;
    case SDL_DROPFILE:
        open_dropped_file(app, event->drop.file);
        break;
    case SDL_QUIT:
        navigation_apply(app);
        navigation_quit(app);
        break;
    default:
        break;
    }
}
