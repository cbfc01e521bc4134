/* SIGINT, SIGTERM and SIGHUP, which end the game with no question asked. */
#ifndef UI_PLATFORM_QUIT_SIGNALS_H
#define UI_PLATFORM_QUIT_SIGNALS_H

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdbool.h>

/* Start from zeroes, and do not move it. */
typedef struct ui_quit_signals {
    atomic_bool received; /* an SDL event follows, to wake the window */
    sigset_t awaited;
    pthread_t thread;
    bool has_thread;
} ui_quit_signals;

/* Holds the signals back from this thread and those that it starts, so call it before any is. They
 * stay held back for good, so that none can cut short the last saves. */
void quit_signals_block(ui_quit_signals *signals);

/* Call the first once SDL has started, and the second before it quits. */
void quit_signals_watch(ui_quit_signals *signals);
void quit_signals_release(ui_quit_signals *signals);

#endif
