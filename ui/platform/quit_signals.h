/* What ends the game with no question asked: SIGINT, SIGTERM and SIGHUP, or on Windows Ctrl+C, a
 * closed console and logging off. They belong to the whole program, and so does this state. */
#ifndef UI_PLATFORM_QUIT_SIGNALS_H
#define UI_PLATFORM_QUIT_SIGNALS_H

#include <stdbool.h>

/* Holds the signals back from this thread and those that it starts, so call it before any is. They
 * stay held back for good, so that none can cut short the last saves. */
void quit_signals_block(void);

/* Call the first once SDL has started, and the second before it quits. */
void quit_signals_watch(void);
void quit_signals_release(void);

/* When this becomes true, an SDL event follows to wake the window. */
bool quit_signal_received(void);

#endif
