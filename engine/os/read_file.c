#include "os/read_file.h"

#include "core/error.h"

#include <starfray/files.h>

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

fray_status error_unreadable(fray_error *error, int number)
{
    char reason[FRAY_NAME_SIZE] = "";
    strerror_r(number, reason, sizeof reason);
    error_set(error, FRAY_IO_ERROR, "", "cannot be read: %s", reason);
    return FRAY_IO_ERROR;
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
    struct stat found;
    if (stat(path, &found) != 0)
        return error_unreadable(error, errno);
    if (!S_ISREG(found.st_mode)) {
        error_set(error, FRAY_IO_ERROR, "", "is not a regular file");
        return FRAY_IO_ERROR;
    }
    *size = (size_t)found.st_size;
    if (*size > most)
        return error_invalid(error, "", "has %zu bytes; the limit is %zu", *size, most);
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
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    const ssize_t count = file < 0 ? -1 : read(file, bytes, *size);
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
