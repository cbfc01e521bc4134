#include "os/read_file.h"

#include "core/error.h"
#include "platform/file_system.h"

#include <starfray/files.h>

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

fray_status error_unreadable(fray_error *error, int number)
{
    error_set(error, FRAY_IO_ERROR, "", "cannot be read: %s", fs_failure_text(number));
    return FRAY_IO_ERROR;
}

FILE *open_to_read(const char *path)
{
    const int file = fs_open(path, OPEN_TO_READ);
    FILE *stream = file < 0 ? NULL : fdopen(file, "rb");
    if (file >= 0 && !stream)
        close(file);
    return stream;
}

char *read_whole_stream(FILE *stream, size_t *size, fray_error *error)
{
    /* Only the pages that the file fills are ever touched. */
    char *bytes = malloc(FRAY_MAX_FILE_SIZE + 1);
    if (!bytes) {
        error_no_memory(error);
        return NULL;
    }
    *size = fread(bytes, 1, FRAY_MAX_FILE_SIZE + 1, stream);
    if (!ferror(stream))
        return bytes;
    error_unreadable(error, errno);
    free(bytes);
    return NULL;
}

static fray_status check_regular_file(const char *path, size_t most, size_t *size,
                                      fray_error *error)
{
    const file_status found = fs_status(path);
    if (found.type == FILE_IS_MISSING)
        return error_unreadable(error, errno);
    if (found.type != FILE_IS_REGULAR) {
        error_set(error, FRAY_IO_ERROR, "", "is not a regular file");
        return FRAY_IO_ERROR;
    }
    if ((uint64_t)found.size > most)
        return error_invalid(error, "", "has %" PRId64 " bytes; the limit is %zu", found.size,
                             most);
    *size = (size_t)found.size;
    return FRAY_OK;
}

char *read_regular_file(const char *path, size_t most, size_t *size, fray_error *error)
{
    if (check_regular_file(path, most, size, error) != FRAY_OK)
        return NULL;
    char *bytes = malloc(*size + 1);
    if (!bytes) {
        error_no_memory(error);
        return NULL;
    }
    /* A pipe may have taken the file's place since it was checked. */
    const int file = fs_open(path, OPEN_TO_READ_AT_ONCE);
    const ssize_t count = file < 0 ? -1 : read(file, bytes, (unsigned)*size);
    if (count < 0) {
        error_unreadable(error, errno);
        free(bytes);
        bytes = NULL;
    } else {
        *size = (size_t)count;
        bytes[*size] = '\0';
    }
    if (file >= 0)
        close(file);
    return bytes;
}
