/* Writing a file whole or not at all, by way of a temporary file that is renamed. */
#ifndef OS_ATOMIC_WRITE_H
#define OS_ATOMIC_WRITE_H

#include <starfray/base.h>

/* Saves `text` and frees it. If it is NULL, making it has failed, and `cause` says why. */
fray_status save_text(char *text, const fray_error *cause, const char *path, fray_error *error);

#endif
