/* Reading a whole file, up to the limit on its size. Errors from here leave out its name. */
#ifndef OS_READ_FILE_H
#define OS_READ_FILE_H

#include <starfray/base.h>

#include <stdio.h>

/* As fopen, but it takes UTF-8 on every system. NULL on failure, with errno set. */
FILE *open_to_read(const char *path);

/* Returns the bytes, which the caller frees, or NULL on failure. It reads at most one byte past
 * FRAY_MAX_FILE_SIZE, so that `size` shows whether the file is too large. */
char *read_whole_stream(FILE *stream, size_t *size, fray_error *error);

/* As read_whole_stream, with a zero after the bytes. Anything but a regular file is refused without
 * waiting for it, and so is one of more than `most` bytes. */
char *read_regular_file(const char *path, size_t most, size_t *size, fray_error *error);

/* Sets FRAY_IO_ERROR for an errno, as in "cannot be read: No such file or directory". */
fray_status error_unreadable(fray_error *error, int number);

#endif
