#include "window/text_input.h"

#include "platform/text_entry.h"

#include <SDL_events.h>

static bool may_give_focus(const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN)
        return event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    const SDL_Keysym key = event->key.keysym;
    return key.mod & (KMOD_CTRL | KMOD_GUI) || key.sym == SDLK_RETURN || key.sym == SDLK_TAB;
}

/* SDL decides whether a key makes text as it queues it, before the click ahead of it in the queue
 * has been handled. So text input goes on at that click, or quick typing would lose its start. */
static int start_ahead_of_focus(void *context, SDL_Event *event)
{
    (void)context;
    if (may_give_focus(event) && !text_entry_is_on())
        text_entry_start();
    return 0;
}

void text_input_start(void)
{
    text_entry_stop();
    SDL_AddEventWatch(start_ahead_of_focus, NULL);
}

/* An input method lists its candidates beside this box. */
static void place_input_method(const ui_app *app)
{
    const double scale = app->gui.canvas->scale / app->density;
    const ui_box box = app->gui.focus.box;
    text_entry_place((SDL_Rect){(int)(box.x * scale), (int)(box.y * scale), (int)(box.w * scale),
                                (int)(box.h * scale)});
}

void text_input_follow_focus(const ui_app *app)
{
    if (gui_is_typing(&app->gui)) {
        if (!text_entry_is_on())
            text_entry_start();
        place_input_method(app);
    } else if (text_entry_is_on() && !SDL_HasEvents(SDL_KEYDOWN, SDL_MOUSEBUTTONUP)) {
        text_entry_stop();
    }
}
