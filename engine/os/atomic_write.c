#include "os/atomic_write.h"

#include "core/error.h"
#include "core/numbers.h"

#include <starfray/files.h>

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The static functions that return int give 0, or the errno of what went wrong. */

enum { ANYONE = 0666, PERMISSIONS = 0777, NAMES_TO_TRY = 100 };

typedef struct content {
    const char *bytes;
    size_t size;
} content;

static int write_all(int file, content rest)
{
    while (rest.size > 0) {
        const ssize_t written = write(file, rest.bytes, rest.size);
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
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    return file < 0 ? errno : close_after(file, write_all(file, saved));
}

bool is_same_file(const struct stat *one, const struct stat *other)
{
    return one->st_dev == other->st_dev && one->st_ino == other->st_ino;
}

/* The open descriptor that `path` stands for, or -1. Opening its file again would lose the place
 * that the shell chose to write at. */
static int descriptor_of(const char *path)
{
    const char *number = strstr(path, "/fd/");
    const long named = number ? strtol(number + strlen("/fd/"), NULL, 10) : -1;
    const int candidates[] = {named < INT_MAX ? (int)named : -1, STDOUT_FILENO, STDERR_FILENO};
    struct stat file;
    if (stat(path, &file) != 0 || !S_ISREG(file.st_mode))
        return -1;
    for (size_t index = 0; index < COUNT_OF(candidates); index++) {
        struct stat opened;
        if (fstat(candidates[index], &opened) == 0 && is_same_file(&file, &opened))
            return candidates[index];
    }
    return -1;
}

bool appends_to(const char *path)
{
    return descriptor_of(path) >= 0;
}

/* The length of the folder in front of the file's name, with its slash. */
static int folder_length(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

/* Creates a temporary file in the folder of `path`. Unlike mkstemp, it lets the umask decide who
 * may read the file. */
static int create_beside(const char *path, char *name, size_t size, int *file)
{
    for (int32_t attempt = 0; attempt < NAMES_TO_TRY; attempt++) {
        if ((size_t)snprintf(name, size, "%.*s.starfray-%ld-%d", folder_length(path), path,
                             (long)getpid(), attempt) >= size)
            return ENAMETOOLONG;
        *file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, ANYONE);
        if (*file >= 0 || errno != EEXIST)
            return *file < 0 ? errno : 0;
    }
    return EEXIST;
}

/* `old` is the file that is there now, or NULL. */
static int replace(const char *path, const struct stat *old, content saved)
{
    char temporary[2 * FRAY_PATH_SIZE];
    int file = -1;
    int failure = create_beside(path, temporary, sizeof temporary, &file);
    if (failure)
        return failure;
    /* Some file systems have no permissions, which is no reason to lose the work. */
    if (old)
        (void)fchmod(file, old->st_mode & PERMISSIONS);
    failure = write_all(file, saved);
    if (!failure && fsync(file) != 0)
        failure = errno;
    failure = close_after(file, failure);
    if (!failure && rename(temporary, path) != 0)
        failure = errno;
    if (failure)
        unlink(temporary);
    return failure;
}

static int write_file(const char *path, content saved)
{
    const int descriptor = descriptor_of(path);
    if (descriptor >= 0)
        return write_all(descriptor, saved);
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT && path[0] ? replace(path, NULL, saved) : errno;
    if (!S_ISREG(old.st_mode))
        return write_in_place(path, saved);
    /* A link stays a link, and a file that is marked read-only stays as it is. */
    char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
    const int failure = target ? replace(target, &old, saved) : errno;
    free(target);
    return failure;
}

static int try_folder_of(const char *path)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s.", folder_length(path), path);
    return access(folder, W_OK | X_OK) == 0 ? 0 : errno;
}

static int try_file(const char *path)
{
    struct stat old;
    if (stat(path, &old) != 0)
        return errno == ENOENT && path[0] ? try_folder_of(path) : errno;
    if (S_ISDIR(old.st_mode))
        return EISDIR;
    if (access(path, W_OK) != 0)
        return errno;
    if (!S_ISREG(old.st_mode))
        return 0;
    char *target = realpath(path, NULL);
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
    char reason[FRAY_NAME_SIZE] = "";
    strerror_r(failure, reason, sizeof reason);
    fray_error failed;
    error_set(&failed, FRAY_IO_ERROR, "", "cannot be written: %s", reason);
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
