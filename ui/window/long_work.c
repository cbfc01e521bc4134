#include "window/long_work.h"

#include "platform/quit_signals.h"

#include <starfray/stopping.h>

#include <SDL.h>

/* Work that is shorter than this is left alone, so that a key never undoes an ordinary click. */
enum { PATIENCE_MILLISECONDS = 250, REDRAW_MILLISECONDS = 50 };

enum { KEYS_LOOKED_AT = 256 };

/* The key stays in the queue, and then leaves the screen or closes the notice as it always does. */
static bool escape_is_waiting(void)
{
    SDL_Event keys[KEYS_LOOKED_AT];
    const int count = SDL_PeepEvents(keys, KEYS_LOOKED_AT, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
    for (int index = 0; index < count; index++)
        if (keys[index].key.keysym.sym == SDLK_ESCAPE)
            return true;
    return false;
}

static bool wants_stop(void *watched)
{
    ui_window *window = watched;
    const uint64_t now = SDL_GetTicks64();
    if (quit_signal_received() || now < window->next_busy_frame)
        return quit_signal_received();
    SDL_PumpEvents();
    /* The app cannot draw a new frame, as it is in the middle of a pass. */
    if (window_is_seen(window))
        display_show_busy(window->display, window->frame, now - window->work_began);
    window->next_busy_frame = SDL_GetTicks64() + REDRAW_MILLISECONDS;
    return SDL_HasEvent(SDL_QUIT) || escape_is_waiting();
}

void long_work_watch(ui_window *window)
{
    window->work_began = SDL_GetTicks64();
    window->next_busy_frame = window->work_began + PATIENCE_MILLISECONDS;
    fray_thread_stop_when((fray_stop_check){wants_stop, window});
}

void long_work_release(void)
{
    fray_thread_stop_when((fray_stop_check){0});
}
