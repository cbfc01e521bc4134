/* Paths: making them absolute and relative, and telling whether one stays within a folder. A
 * resolved path has forward slashes on every system. Others may have any separator of the system.
 */
#ifndef OS_PATHS_H
#define OS_PATHS_H

#include "platform/file_system.h"

/* One that would be too long, or cannot be worked out, is empty. */
typedef struct file_path {
    char text[FRAY_PATH_SIZE];
} file_path;

/* False if either is missing. */
bool is_same_file(file_status one, file_status other);

/* The part after the last separator, and the length of all that comes before that part. */
const char *path_last_part(const char *path);
int path_folder_length(const char *path);

/* Takes the last part off a resolved path. False if only its root is left to take. */
bool path_go_up(file_path *path);

file_path path_in(const char *folder, const char *name);

/* Absolute, and without links. Empty if there is no such file. */
file_path path_resolved(const char *path);

/* Likewise for the folder of `file`, which need not exist itself. "" is a file of the working
 * folder. */
file_path path_folder_of(const char *file);

/* The absolute path that `name` stands for in a resolved folder. No link in `name` is followed. */
file_path path_from(const char *folder, const char *name);

/* The reverse of path_from. Empty if the two have no folder in common but the root. */
file_path path_relative_to(const char *folder, const char *absolute);

/* Whether `path` is `folder` or lies below it. Both are resolved. */
bool path_is_within(const char *path, const char *folder);

/* Whether the ".." in `name` ever lead from the folder `start` to one above `folder`. */
bool path_climbs_out(const char *folder, const char *start, const char *name);

#endif
