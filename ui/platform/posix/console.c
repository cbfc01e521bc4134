#include "platform/console.h"

#include <stdio.h>

void console_open(void)
{
}

void console_complain(const char *line)
{
    fprintf(stderr, "%s\n", line);
}

int console_close(int status)
{
    return status;
}
