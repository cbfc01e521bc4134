/* A browser has no processes. child_start always fails, so no other function is given a child. */
#include "platform/child_process.h"

#include "core/error.h"

#include <starfray/bot.h>

child_process *child_start(const char *command, fray_error *error)
{
    (void)command;
    error_set(error, FRAY_IO_ERROR, "", "cannot start a bot: a browser cannot run other programs");
    return NULL;
}

void child_destroy(child_process *child)
{
    (void)child;
}

size_t child_write(child_process *child, const char *bytes, size_t size)
{
    (void)child;
    (void)bytes;
    (void)size;
    return 0;
}

// NOLINTNEXTLINE(readability-non-const-parameter): other systems fill `bytes`.
size_t child_read(child_process *child, child_stream stream, char *bytes, size_t size)
{
    (void)child;
    (void)stream;
    (void)bytes;
    (void)size;
    return 0;
}

void child_close(child_process *child, child_stream stream)
{
    (void)child;
    (void)stream;
}

bool child_is_open(const child_process *child, child_stream stream)
{
    (void)child;
    (void)stream;
    return false;
}

void child_wait(const child_process *child, child_stream stream, double seconds)
{
    (void)child;
    (void)stream;
    (void)seconds;
}

const char *child_ending(child_process *child)
{
    (void)child;
    return "never started";
}

void fray_bot_adopt_orphans(void)
{
}
