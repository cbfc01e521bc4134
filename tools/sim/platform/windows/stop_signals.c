/* The console's events stand for the signals: Ctrl-C, Ctrl-Break and closing the window. */
#include "platform/stop_signals.h"

#include <starfray/starfray.h>

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <windows.h>

enum { MILLISECONDS_BETWEEN_CANCELS = 20, MOST_CANCELS = 3000 };

/* A console's handler can reach nothing but a global. */
static atomic_bool caught;

/* This has a thread of its own, and the program ends if it returns. It cancels again and again, as
 * a read or a write may have been about to begin. */
static BOOL WINAPI on_console_event(DWORD event)
{
    (void)event;
    caught = true;
    for (int cancels = 0; cancels < MOST_CANCELS; cancels++) {
        CancelIoEx(GetStdHandle(STD_INPUT_HANDLE), NULL);
        CancelIoEx(GetStdHandle(STD_OUTPUT_HANDLE), NULL);
        Sleep(MILLISECONDS_BETWEEN_CANCELS);
    }
    return FALSE;
}

int stop_signal(void)
{
    return caught ? SIGINT : 0;
}

static bool wants_stop(void *context)
{
    (void)context;
    return caught;
}

void stop_signals_catch(void)
{
    SetConsoleCtrlHandler(on_console_event, TRUE);
    fray_thread_stop_when((fray_stop_check){.wants_stop = wants_stop});
}

void stop_signals_pass_on(void)
{
    if (caught)
        exit((int)STATUS_CONTROL_C_EXIT);
}
