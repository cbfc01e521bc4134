/* Puts off Ctrl-C, SIGTERM and SIGHUP, for a command that has something to save first. */
#ifndef SIM_PLATFORM_STOP_SIGNALS_H
#define SIM_PLATFORM_STOP_SIGNALS_H

/* From here on such a signal ends standard input, interrupts a write that is waiting, and stops
 * the library's work on this thread. A write to a pipe that nobody reads fails, and ends nothing.
 */
void stop_signals_catch(void);

/* The first that has come, or 0. */
int stop_signal(void);

/* Ends the program by that signal, if one has come, so that the shell sees why it ended. */
void stop_signals_pass_on(void);

#endif
