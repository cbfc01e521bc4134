/* Paths, and making folders. */
#ifndef UI_KIT_OS_PATHS_H
#define UI_KIT_OS_PATHS_H

#include "kit/os/errors.h"
#include "platform/path_forms.h"

#include <starfray/files.h>

ui_path path_join(const char *folder, const char *name);

/* The last part of a path. */
const char *path_name(const char *path);

/* All before that part and its slash. A root keeps its slash. */
ui_path path_folder(const char *path);

bool path_exists(const char *path);

/* Makes the folder and any that it lies in. */
bool folder_make(const char *folder, fray_error *error);

/* A free path in a folder, named for the present time and a title. */
ui_path folder_unused_path(const char *folder, const char *title, const char *extension);

#endif
