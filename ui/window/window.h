/* The real window, with its event loop and clock. The app runs without it in tests. */
#ifndef UI_WINDOW_WINDOW_H
#define UI_WINDOW_WINDOW_H

#include "app/app.h"
#include "platform/display.h"
#include "window/speaker.h"

/* Start from zeroes. */
typedef struct ui_window {
    bool may_exceed_screen; /* set it before opening */
    ui_display *display;
    const uint32_t *frame; /* the last one shown, or NULL */
    bool is_behind;        /* the last update took longer than a frame, and has more to do */
    uint64_t opened_at;    /* milliseconds, like the next two */
    uint64_t work_began;   /* see long_work.h */
    uint64_t next_busy_frame;
    ui_speaker speaker;
} ui_window;

/* Runs the app until it quits, a signal comes or the display is lost. False on failure, with the
 * cause in SDL_GetError. */
bool window_run(ui_app *app);

/* The parts of window_run, for a caller with a clock of its own. They fail in the same way. Close a
 * window whether it opened or not. */
bool window_open(ui_window *window, const ui_app *app, int width, int height);
bool window_present(ui_window *window, ui_app *app);
void window_close(ui_window *window);

/* False while it is hidden or minimised. */
bool window_is_seen(const ui_window *window);

#endif
