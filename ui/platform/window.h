/* The real window and the clock: all that the app itself does without. */
#ifndef UI_PLATFORM_WINDOW_H
#define UI_PLATFORM_WINDOW_H

#include "app/app.h"
#include "platform/speaker.h"

#include <SDL_render.h>

/* Start from zeroes. */
typedef struct ui_window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture; /* of the canvas's size */
    uint64_t opened;      /* milliseconds */
    ui_speaker speaker;
} ui_window;

/* Runs the app until it quits. False on failure, with the cause in SDL_GetError. */
bool window_run(ui_app *app);

/* The parts of that, for a caller with a clock of its own. They fail in the same way, and a window
 * is closed whether it opened or not. */
bool window_open(ui_window *opened, const ui_app *app, int width, int height);
bool window_present(ui_window *shown, ui_app *app);
void window_close(ui_window *closed);

#endif
