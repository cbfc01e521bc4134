/* Text to and from the UTF-16 that Windows takes, whatever the program's code page. */
#ifndef PLATFORM_WINDOWS_SYSTEM_TEXT_H
#define PLATFORM_WINDOWS_SYSTEM_TEXT_H

#include <wchar.h>

/* The caller frees either result. NULL on failure, with GetLastError set. */
wchar_t *system_text_from_utf8(const char *text);
char *system_text_to_utf8(const wchar_t *text);

#endif
