/* How this system writes paths. Inside the game, a slash is the only separator. */
#ifndef UI_PLATFORM_PATH_FORMS_H
#define UI_PLATFORM_PATH_FORMS_H

#include <starfray/base.h>

/* A path that would be too long is empty, and so names no file. */
typedef struct ui_path {
    char text[FRAY_PATH_SIZE];
} ui_path;

/* Call it on every path that comes in. On Windows it turns backslashes into slashes. */
void path_use_slashes(char *path);

/* The bytes of "/", "C:/" or "//server/share/" at the start of a path. 0 in a relative one. */
size_t path_root_length(const char *path);

/* The path from the root, without links. One that names no file stays as it is. */
ui_path path_absolute(const char *path);

/* The name, changed as little as it takes for the system to accept it as one file's. */
ui_path name_made_legal(const char *name);

#endif
