#include "window/long_work.h"

#include "platform/quit_signals.h"

#include <starfray/stopping.h>

#include <SDL.h>

/* Work that is shorter than this is left alone, so that a key never undoes an ordinary click. */
enum { PATIENCE_MILLISECONDS = 250, REDRAW_MILLISECONDS = 50, SWEEP_MILLISECONDS = 1500 };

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

/* The last frame with a bar that sweeps along its top. The app cannot draw a new one, as it is in
 * the middle of a pass. */
static void show_busy(ui_window *window, uint64_t busy_for)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    const int length = width / 5;
    const int along = (int)(busy_for % SWEEP_MILLISECONDS) * (width + length) / SWEEP_MILLISECONDS;
    if (window->frame)
        SDL_UpdateTexture(window->texture, NULL, window->frame->pixels,
                          window->frame->width * (int)sizeof *window->frame->pixels);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_SetRenderDrawColor(window->renderer, 255, 255, 255, SDL_ALPHA_OPAQUE);
    SDL_RenderFillRect(window->renderer, &(SDL_Rect){along - length, 0, length, height / 160 + 1});
    SDL_RenderPresent(window->renderer);
    window->needs_whole_frame = true;
}

static bool wants_stop(void *watched)
{
    ui_window *window = watched;
    const uint64_t now = SDL_GetTicks64();
    if (quit_signal_received() || now < window->next_busy_frame)
        return quit_signal_received();
    SDL_PumpEvents();
    if (window_is_seen(window))
        show_busy(window, now - window->work_began);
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
