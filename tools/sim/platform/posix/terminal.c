#include "platform/terminal.h"

#include <signal.h>
#include <unistd.h>

/* A signal handler can reach nothing but a global. */
static bool (*_Atomic survives_interrupt)(void);

void terminal_prepare(void)
{
    /* Past a limit on file size, a write then fails, and a save can clear up after itself. */
    signal(SIGXFSZ, SIG_IGN);
}

bool terminal_shows(FILE *stream)
{
    return isatty(fileno(stream));
}

static void on_interrupt(int number)
{
    if (survives_interrupt())
        return;
    signal(number, SIG_DFL);
    raise(number);
}

void terminal_catch_interrupt(bool (*survives)(void))
{
    survives_interrupt = survives;
    struct sigaction action = {.sa_flags = SA_RESTART};
    action.sa_handler = on_interrupt;
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}
