/* Paths as Windows' own calls take and give them. */
#ifndef UI_PLATFORM_WINDOWS_WIDE_PATHS_H
#define UI_PLATFORM_WINDOWS_WIDE_PATHS_H

#include "platform/path_forms.h"

#include <windows.h>

enum { WIDE_PATH_SIZE = 2 * FRAY_PATH_SIZE };

typedef struct ui_wide_path {
    wchar_t text[WIDE_PATH_SIZE];
} ui_wide_path;

/* The path from the root, in the form that may be longer than 260 characters. Empty, and so the
 * name of no file, if it is too long even for that, is not UTF-8, or names a device such as NUL. */
ui_wide_path wide_path_of(const char *path);

/* With slashes, and without the prefix of the long form. Empty for NULL. */
ui_path path_of_wide(const wchar_t *wide);

/* Opens a file or folder only to ask about it, which keeps no other program from it. NULL on
 * failure, with the cause in errno. */
HANDLE open_to_ask(const char *path);

/* Sets errno from GetLastError, and returns false. */
bool fail_with_last_error(void);

#endif
