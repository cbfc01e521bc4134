#include "platform/quit_signals.h"

#include <SDL_events.h>
#include <SDL_hints.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

static atomic_bool received;
static sigset_t awaited;
static pthread_t thread;
static bool has_thread;

void quit_signals_block(void)
{
    received = false;
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGINT);
    sigaddset(&awaited, SIGTERM);
    /* Under nohup, SIGHUP stays ignored. */
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN)
        sigaddset(&awaited, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &awaited, NULL);
    /* A closed pipe or socket, or a limit on file size, then gives an error that can be reported.
     */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

/* A thread waits for them, as a signal handler may not send the event that wakes the window. */
static void *await_signal(void *unused)
{
    (void)unused;
    int number = 0;
    sigwait(&awaited, &number);
    if (!atomic_exchange(&received, true))
        SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
    return NULL;
}

void quit_signals_watch(void)
{
    has_thread = pthread_create(&thread, NULL, await_signal, NULL) == 0;
    /* With nobody to wait for them, the signals must at least end the program. */
    if (!has_thread)
        pthread_sigmask(SIG_UNBLOCK, &awaited, NULL);
}

void quit_signals_release(void)
{
    if (!has_thread)
        return;
    if (!atomic_exchange(&received, true))
        pthread_kill(thread, SIGINT);
    pthread_join(thread, NULL);
    has_thread = false;
}

bool quit_signal_received(void)
{
    return received;
}
