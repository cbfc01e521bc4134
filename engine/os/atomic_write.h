/* Writing a file whole or not at all, by way of a temporary file that is renamed. */
#ifndef OS_ATOMIC_WRITE_H
#define OS_ATOMIC_WRITE_H

#include <starfray/base.h>

/* Whether a save at `path` goes to a descriptor that is open already, and so replaces nothing. */
bool appends_to(const char *path);

/* Fails as a save would for a missing folder or a lack of permission, but writes nothing. */
fray_status check_writable(const char *path, fray_error *error);

/* Copies `failed` to `error` with `path` as its file, and returns its status. */
fray_status error_in_file(fray_error failed, const char *path, fray_error *error);

/* Saves `text` and frees it. If it is NULL, making it has failed, and `cause` says why. */
fray_status save_text(char *text, const fray_error *cause, const char *path, fray_error *error);

#endif
