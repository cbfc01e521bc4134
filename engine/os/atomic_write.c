#include "os/atomic_write.h"

#include "core/error.h"
#include "core/numbers.h"
#include "os/paths.h"
#include "platform/file_system.h"

#include <starfray/files.h>

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The static functions that return int give 0, or the errno of what went wrong. */

enum { NAMES_TO_TRY = 100, LONGEST_PATH = 4 * FRAY_PATH_SIZE };

typedef struct content {
    const char *bytes;
    size_t size;
} content;

static int write_all(int file, content rest)
{
    while (rest.size > 0) {
        const ssize_t written =
            write(file, rest.bytes, rest.size < INT_MAX ? (unsigned)rest.size : INT_MAX);
        if (written < 0 && errno != EINTR)
            return errno;
        if (written > 0) {
            rest.bytes += written;
            rest.size -= (size_t)written;
        }
    }
    return 0;
}

static int close_after(int file, int failure)
{
    return close(file) != 0 && !failure ? errno : failure;
}

/* A pipe or a device cannot be replaced, and has nothing to lose. */
static int write_in_place(const char *path, content saved)
{
    const int file = fs_open(path, OPEN_TO_WRITE);
    return file < 0 ? errno : close_after(file, write_all(file, saved));
}

/* The open descriptor that `path` stands for, or -1. Opening its file again would lose the place
 * that the shell chose to write at. */
static int descriptor_of(const char *path)
{
    const char *number = strstr(path, "/fd/");
    const long named = number ? strtol(number + strlen("/fd/"), NULL, 10) : -1;
    const int candidates[] = {named < INT_MAX ? (int)named : -1, STDOUT_FILENO, STDERR_FILENO};
    const file_status file = fs_status(path);
    for (size_t index = 0; file.type == FILE_IS_REGULAR && index < COUNT_OF(candidates); index++)
        if (is_same_file(file, fs_status_of_open(candidates[index])))
            return candidates[index];
    return -1;
}

bool appends_to(const char *path)
{
    return descriptor_of(path) >= 0;
}

/* Creates a temporary file in the folder of `path`. Unlike mkstemp, it lets the umask decide who
 * may read the file. */
static int create_beside(const char *path, char *name, size_t size, int *file)
{
    for (int32_t attempt = 0; attempt < NAMES_TO_TRY; attempt++) {
        if ((size_t)snprintf(name, size, "%.*s.starfray-%ld-%d", path_folder_length(path), path,
                             (long)getpid(), attempt) >= size)
            return ENAMETOOLONG;
        *file = fs_open(name, OPEN_NEW);
        if (*file >= 0 || errno != EEXIST)
            return *file < 0 ? errno : 0;
    }
    return EEXIST;
}

static int replace(const char *path, content saved)
{
    char temporary[2 * FRAY_PATH_SIZE];
    int file = -1;
    int failure = create_beside(path, temporary, sizeof temporary, &file);
    if (failure)
        return failure;
    fs_copy_permissions(path, file);
    failure = write_all(file, saved);
    if (!failure && !fs_flush(file))
        failure = errno;
    failure = close_after(file, failure);
    if (!failure && !fs_rename(temporary, path))
        failure = errno;
    if (failure)
        fs_remove(temporary);
    return failure;
}

static int write_file(const char *path, content saved)
{
    const int descriptor = descriptor_of(path);
    if (descriptor >= 0)
        return write_all(descriptor, saved);
    const file_type old = fs_status(path).type;
    if (old == FILE_IS_MISSING)
        return errno == ENOENT && path[0] ? replace(path, saved) : errno;
    if (old != FILE_IS_REGULAR)
        return write_in_place(path, saved);
    /* A link stays a link, and a file that is marked read-only stays as it is. */
    char *target = fs_can_write(path) ? fs_resolve(path) : NULL;
    const int failure = target ? replace(target, saved) : errno;
    free(target);
    return failure;
}

static int try_folder_of(const char *path)
{
    char folder[LONGEST_PATH];
    snprintf(folder, sizeof folder, "%.*s.", path_folder_length(path), path);
    return fs_can_write(folder) ? 0 : errno;
}

static int try_file(const char *path)
{
    const file_type old = fs_status(path).type;
    if (old == FILE_IS_MISSING)
        return errno == ENOENT && path[0] ? try_folder_of(path) : errno;
    if (old == FILE_IS_FOLDER)
        return EISDIR;
    if (!fs_can_write(path))
        return errno;
    if (old != FILE_IS_REGULAR)
        return 0;
    char *target = fs_resolve(path);
    const int failure = target ? try_folder_of(target) : errno;
    free(target);
    return failure;
}

fray_status error_in_file(fray_error failed, const char *path, fray_error *error)
{
    fray_text_copy(failed.file, sizeof failed.file, path);
    if (error)
        *error = failed;
    return failed.status;
}

static fray_status status_of_write(int failure, const char *path, fray_error *error)
{
    if (!failure)
        return FRAY_OK;
    fray_error failed;
    error_set(&failed, FRAY_IO_ERROR, "", "cannot be written: %s", fs_failure_text(failure));
    return error_in_file(failed, path, error);
}

fray_status check_writable(const char *path, fray_error *error)
{
    return status_of_write(appends_to(path) ? 0 : try_file(path), path, error);
}

fray_status fray_bytes_save(const void *bytes, size_t size, const char *path, fray_error *error)
{
    return status_of_write(write_file(path, (content){bytes, size}), path, error);
}

fray_status fray_text_save(const char *text, const char *path, fray_error *error)
{
    return fray_bytes_save(text, strlen(text), path, error);
}

fray_status save_text(char *text, const fray_error *cause, const char *path, fray_error *error)
{
    const fray_status status =
        text ? fray_text_save(text, path, error) : error_in_file(*cause, path, error);
    free(text);
    return status;
}
