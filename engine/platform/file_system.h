/* What differs between systems about files. Paths are UTF-8, and a call that fails sets errno. */
#ifndef PLATFORM_FILE_SYSTEM_H
#define PLATFORM_FILE_SYSTEM_H

#include <starfray/base.h>

typedef enum file_type {
    FILE_IS_MISSING, /* or cannot be reached; errno says which */
    FILE_IS_REGULAR,
    FILE_IS_FOLDER,
    FILE_IS_SPECIAL, /* such as a pipe or a device */
} file_type;

typedef struct file_status {
    file_type type;
    int64_t size;
    uint64_t device;
    uint64_t number; /* within the device; the same under each of the file's names */
} file_status;

typedef enum file_use {
    OPEN_TO_READ,
    OPEN_TO_READ_AT_ONCE, /* does not wait for the other end of a pipe */
    OPEN_TO_WRITE,
    OPEN_NEW, /* to write; fails with EEXIST if the name is taken */
} file_use;

/* The length of the root that `path` starts with, such as "/", "C:/" or "//server/share/". It is 0
 * for a relative path. */
size_t fs_root_length(const char *path);

bool fs_is_separator(char character);

/* Whether two names in one folder are the same name. */
bool fs_names_equal(const char *one, const char *other);

/* Follows links. */
file_status fs_status(const char *path);
file_status fs_status_of_open(int descriptor);

/* True for a link that leads nowhere, too. */
bool fs_name_exists(const char *path);

/* The absolute path without links, and with forward slashes. The caller frees it. NULL on failure.
 */
char *fs_resolve(const char *path);

bool fs_can_read(const char *path);

/* For a folder, whether files can be made in it. */
bool fs_can_write(const char *path);

/* A binary descriptor that no child process inherits, or -1. */
int fs_open(const char *path, file_use use);

/* Gives an open file the permissions of the one at `path`, where the system can. */
void fs_copy_permissions(const char *path, int descriptor);

/* Returns once what was written is on the disk. */
bool fs_flush(int descriptor);

/* Renames a file in one step, in place of any that has the name. */
bool fs_rename(const char *from, const char *to);

void fs_remove(const char *path);

/* An errno in words. */
const char *fs_failure_text(int number);

#endif
