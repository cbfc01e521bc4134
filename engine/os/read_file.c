#include "os/read_file.h"

#include "core/error.h"

#include <starfray/files.h>

#include <errno.h>
#include <stdlib.h>
#include <string.h>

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
