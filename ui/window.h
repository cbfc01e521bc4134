/* The real window and the clock: all that the app itself does without. */
#ifndef UI_WINDOW_H
#define UI_WINDOW_H

#include "app.h"

enum { WINDOW_LEAST_WIDTH = 1024, WINDOW_LEAST_HEIGHT = 640 };

/* Runs the app until it quits. False on failure, with the cause in SDL_GetError. */
bool window_run(ui_app *app, int width, int height);

#endif
