/* Keeps the window alive while the engine is at long work on the window's own thread, such as one
 * volley of a billion shots or the opening of a replay of them. It shows that it is busy, and stops
 * the work on Escape, a quit or a signal. */
#ifndef UI_WINDOW_LONG_WORK_H
#define UI_WINDOW_LONG_WORK_H

#include "window/window.h"

/* Call the first before each event and each frame, and the second after the last. */
void long_work_watch(ui_window *window);
void long_work_release(void);

#endif
