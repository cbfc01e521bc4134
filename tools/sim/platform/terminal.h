/* The standard streams, and Ctrl-C. */
#ifndef SIM_PLATFORM_TERMINAL_H
#define SIM_PLATFORM_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

/* Call it first. The streams then carry UTF-8 with LF, unchanged. */
void terminal_prepare(void);

/* Whether the stream goes to a terminal that obeys escape codes. */
bool terminal_shows(FILE *stream);

/* From here on Ctrl-C calls `survives`, and ends the program if that returns false. It is called in
 * a signal handler or on another thread. */
void terminal_catch_interrupt(bool (*survives)(void));

#endif
