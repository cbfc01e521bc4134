/* The files of one kind in a folder, from the newest. */
#ifndef UI_KIT_OS_DATED_FILES_H
#define UI_KIT_OS_DATED_FILES_H

#include "kit/os/paths.h"

#include <time.h>

typedef struct ui_dated_file {
    ui_path path;
    struct timespec written;
} ui_dated_file;

/* `items` is the caller's to free. A folder that cannot be read has none. */
typedef struct ui_dated_files {
    ui_dated_file *items;
    size_t count;
} ui_dated_files;

ui_dated_files files_with_extension(const char *folder, const char *extension);

/* The files called `name` in those of the folder's folders that no window has locked. */
ui_dated_files files_in_unlocked_folders(const char *folder, const char *name);

#endif
