/* Standard output and error, which a program with a window does not have on every system. */
#ifndef UI_PLATFORM_CONSOLE_H
#define UI_PLATFORM_CONSOLE_H

#include <stdbool.h>

/* Call it before anything is printed. */
void console_open(void);

/* Prints on standard output at once. False, with the cause in errno, if that fails. */
bool console_print(const char *text);

/* Prints a line on standard error, or keeps it for console_close if nobody would see it there. */
void console_complain(const char *line);

/* Shows the lines that were kept, if `status` is a failure. Returns `status`. */
int console_close(int status);

#endif
