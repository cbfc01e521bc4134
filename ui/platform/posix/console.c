#include "platform/console.h"

#include <stdio.h>

void console_open(void)
{
}

bool console_print(const char *text)
{
    return fputs(text, stdout) >= 0 && fflush(stdout) == 0;
}

void console_complain(const char *line)
{
    fprintf(stderr, "%s\n", line);
}

int console_close(int status)
{
    return status;
}
