#include "platform/file_system.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { ANYONE = 0666, PERMISSIONS = 0777 };

size_t fs_root_length(const char *path)
{
    return path[0] == '/';
}

bool fs_is_separator(char character)
{
    return character == '/';
}

bool fs_names_equal(const char *one, const char *other)
{
    return strcmp(one, other) == 0;
}

static file_status status_from(const struct stat *found)
{
    const file_type type = S_ISREG(found->st_mode)   ? FILE_IS_REGULAR
                           : S_ISDIR(found->st_mode) ? FILE_IS_FOLDER
                                                     : FILE_IS_SPECIAL;
    return (file_status){type, found->st_size, (uint64_t)found->st_dev, found->st_ino};
}

file_status fs_status(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0 ? status_from(&found) : (file_status){.type = FILE_IS_MISSING};
}

file_status fs_status_of_open(int descriptor)
{
    struct stat found;
    return fstat(descriptor, &found) == 0 ? status_from(&found)
                                          : (file_status){.type = FILE_IS_MISSING};
}

bool fs_name_exists(const char *path)
{
    struct stat found;
    return lstat(path, &found) == 0;
}

char *fs_resolve(const char *path)
{
    return realpath(path, NULL);
}

bool fs_can_read(const char *path)
{
    return access(path, R_OK) == 0;
}

bool fs_can_write(const char *path)
{
    return access(path, fs_status(path).type == FILE_IS_FOLDER ? W_OK | X_OK : W_OK) == 0;
}

int fs_open(const char *path, file_use use)
{
    static const int flags[] = {
        [OPEN_TO_READ] = O_RDONLY,
        [OPEN_TO_READ_AT_ONCE] = O_RDONLY | O_NONBLOCK | O_NOCTTY,
        [OPEN_TO_WRITE] = O_WRONLY,
        [OPEN_NEW] = O_WRONLY | O_CREAT | O_EXCL,
    };
    return open(path, flags[use] | O_CLOEXEC, ANYONE);
}

void fs_copy_permissions(const char *path, int descriptor)
{
    struct stat found;
    if (stat(path, &found) == 0)
        (void)fchmod(descriptor, found.st_mode & PERMISSIONS);
}

bool fs_flush(int descriptor)
{
    return fsync(descriptor) == 0;
}

bool fs_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

void fs_remove(const char *path)
{
    unlink(path);
}

const char *fs_failure_text(int number)
{
    return strerror(number);
}
