#include "platform/stop_signals.h"

#include <starfray/starfray.h>

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

/* A signal handler can reach nothing but a global. */
static atomic_int caught;

/* Closing standard input also ends a read that was about to begin. */
static void on_signal(int number)
{
    if (atomic_compare_exchange_strong(&caught, &(int){0}, number))
        close(STDIN_FILENO);
}

int stop_signal(void)
{
    return caught;
}

static bool wants_stop(void *context)
{
    (void)context;
    return caught != 0;
}

void stop_signals_catch(void)
{
    struct sigaction action = {.sa_flags = 0};
    action.sa_handler = on_signal;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    /* Under nohup, SIGHUP stays ignored. */
    if (signal(SIGHUP, SIG_IGN) != SIG_IGN)
        sigaction(SIGHUP, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    fray_thread_stop_when((fray_stop_check){.wants_stop = wants_stop});
}

void stop_signals_pass_on(void)
{
    if (!caught)
        return;
    signal(caught, SIG_DFL);
    raise(caught);
}
