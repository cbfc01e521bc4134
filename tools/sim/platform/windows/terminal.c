#include "platform/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

enum { OUTPUT_BUFFER_SIZE = 1 << 20 };

/* Neither a console's handler nor one for atexit can reach anything but a global. */
static bool (*_Atomic survives_interrupt)(void);
static UINT shells_input_page;
static UINT shells_output_page;

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

/* The console outlives the program. */
static void restore_console(void)
{
    SetConsoleCP(shells_input_page);
    SetConsoleOutputCP(shells_output_page);
}

static BOOL WINAPI restore_before_ending(DWORD event)
{
    (void)event;
    restore_console();
    return FALSE;
}

void terminal_prepare(void)
{
    /* Typed input stays text, so that Ctrl-Z ends it. */
    if (!GetConsoleMode(handle_of(stdin), &(DWORD){0}))
        _setmode(_fileno(stdin), O_BINARY);
    _setmode(_fileno(stdout), O_BINARY);
    _setmode(_fileno(stderr), O_BINARY);
    /* Windows would buffer the errors that go to a pipe or a file. */
    setvbuf(stderr, NULL, _IONBF, 0);
    /* A console would get the output a byte at a time, which is slow and breaks up UTF-8. */
    setvbuf(stdout, NULL, _IOFBF, OUTPUT_BUFFER_SIZE);
    shells_input_page = GetConsoleCP();
    shells_output_page = GetConsoleOutputCP();
    SetConsoleCP(CP_UTF8);
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
    SetConsoleCtrlHandler(restore_before_ending, TRUE);
}

bool terminal_shows(FILE *stream)
{
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) &&
           SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static BOOL WINAPI on_console_event(DWORD event)
{
    return event == CTRL_C_EVENT && survives_interrupt();
}

void terminal_catch_interrupt(bool (*survives)(void))
{
    survives_interrupt = survives;
    SetConsoleCtrlHandler(on_console_event, TRUE);
}
