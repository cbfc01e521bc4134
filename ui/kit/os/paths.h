/* Paths, making folders, and where the user's data folder is. */
#ifndef UI_KIT_OS_PATHS_H
#define UI_KIT_OS_PATHS_H

#include "kit/os/errors.h"

#include <starfray/files.h>

/* A path that would be too long is empty, and so names no file. */
typedef struct ui_path {
    char text[FRAY_PATH_SIZE];
} ui_path;

ui_path path_join(const char *folder, const char *name);

/* The last part of a path. */
const char *path_name(const char *path);

/* All before that part and its slash. */
ui_path path_folder(const char *path);

/* The path from the root, without links. One that names no file stays as it is. */
ui_path path_absolute(const char *path);

/* Where this user's data belongs, whether or not it exists yet. Empty if they have no home. */
ui_path user_data_folder(void);

/* Makes the folder and any that it lies in. */
bool folder_make(const char *folder, fray_error *error);

/* A free path in a folder, named for the present time and a title. */
ui_path folder_unused_path(const char *folder, const char *title, const char *extension);

#endif
