#include "platform/quit_signals.h"

#include <SDL_events.h>
#include <SDL_hints.h>

void quit_signals_block(ui_quit_signals *signals)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    sigemptyset(&signals->awaited);
    sigaddset(&signals->awaited, SIGINT);
    sigaddset(&signals->awaited, SIGTERM);
    /* Under nohup, SIGHUP stays ignored. */
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
        sigaddset(&signals->awaited, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &signals->awaited, NULL);
    /* A closed pipe or socket, or a limit on file size, then gives an error that can be reported.
     */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

/* A thread waits for them, as a signal handler may not send the event that wakes the window. */
static void *await_signal(void *watched)
{
    ui_quit_signals *signals = watched;
    int number = 0;
    sigwait(&signals->awaited, &number);
    if (!atomic_exchange(&signals->received, true))
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return NULL;
}

void quit_signals_watch(ui_quit_signals *signals)
{
    signals->has_thread = pthread_create(&signals->thread, NULL, await_signal, signals) == 0;
    /* With nobody to wait for them, the signals must at least end the program. */
    if (!signals->has_thread)
        pthread_sigmask(SIG_UNBLOCK, &signals->awaited, NULL);
}

void quit_signals_release(ui_quit_signals *signals)
{
    if (!signals->has_thread)
        return;
    if (!atomic_exchange(&signals->received, true))
        pthread_kill(signals->thread, SIGINT);
    pthread_join(signals->thread, NULL);
    signals->has_thread = false;
}
