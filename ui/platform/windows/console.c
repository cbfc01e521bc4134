/* A program with a window gets no console. It has the pipes and files that it was given, and may
 * join the console of the program that started it. */
#include "platform/console.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum { KEPT_SIZE = 4096 };

/* NULL where nobody would see the text. */
static HANDLE output;
static HANDLE errors;

/* The last complaints that nobody has seen. A bot's thread may complain too. */
static char kept[KEPT_SIZE];
static SRWLOCK complaining = SRWLOCK_INIT;

static HANDLE if_usable(HANDLE stream)
{
    return stream != INVALID_HANDLE_VALUE && GetFileType(stream) != FILE_TYPE_UNKNOWN ? stream
                                                                                      : NULL;
}

void console_open(void)
{
    output = if_usable(GetStdHandle(STD_OUTPUT_HANDLE));
    errors = if_usable(GetStdHandle(STD_ERROR_HANDLE));
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    HANDLE console =
        if_usable(CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                              FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL));
    output = output ? output : console;
    errors = errors ? errors : console;
}

/* The caller frees it. NULL when out of memory. */
static wchar_t *widened(const char *text)
{
    const size_t room = strlen(text) + 1;
    wchar_t *wide = calloc(room, sizeof *wide);
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, (int)room);
    return wide;
}

/* A console gets UTF-16. Its code page must not change, as the shell goes on using it. */
static bool write_text(HANDLE stream, const char *text)
{
    DWORD written = 0;
    if (!GetConsoleMode(stream, &(DWORD){0}))
        return WriteFile(stream, text, (DWORD)strlen(text), &written, NULL) &&
               written == strlen(text);
    wchar_t *wide = widened(text);
    const bool shown = wide && WriteConsoleW(stream, wide, (DWORD)wcslen(wide), &written, NULL);
    free(wide);
    return shown;
}

bool console_print(const char *text)
{
    if (!output || write_text(output, text))
        return true;
    const DWORD cause = GetLastError();
    errno = cause == ERROR_DISK_FULL                               ? ENOSPC
            : cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE ? EPIPE
                                                                   : EIO;
    return false;
}

static void keep(const char *line)
{
    const size_t length = strnlen(line, KEPT_SIZE - 2);
    const char *oldest = kept;
    while (strlen(oldest) + length + 2 > KEPT_SIZE)
        oldest += strcspn(oldest, "\n") + 1;
    const size_t used = strlen(oldest);
    memmove(kept, oldest, used + 1);
    memcpy(kept + used, line, length);
    memcpy(kept + used + length, "\n", 2);
}

void console_complain(const char *line)
{
    AcquireSRWLockExclusive(&complaining);
    if (!errors)
        keep(line);
    else if (write_text(errors, line))
        write_text(errors, "\n");
    ReleaseSRWLockExclusive(&complaining);
}

int console_close(int status)
{
    wchar_t *message = status != EXIT_SUCCESS && kept[0] ? widened(kept) : NULL;
    if (message)
        MessageBoxW(NULL, message, L"Starfray error", MB_ICONERROR | MB_SETFOREGROUND);
    free(message);
    return status;
}
