/* For st_mtimespec on macOS. */
#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct timespec time_written(const struct stat *status)
{
#ifdef __APPLE__
    return status->st_mtimespec;
#else
    return status->st_mtim;
#endif
}

ui_file_status file_status_of(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (ui_file_status){0};
    return (ui_file_status){.type = S_ISREG(status.st_mode)   ? TYPE_FILE
                                    : S_ISDIR(status.st_mode) ? TYPE_FOLDER
                                                              : TYPE_DEVICE,
                            .written = time_written(&status),
                            .size = status.st_size,
                            .number = (int64_t)status.st_ino};
}

bool file_move(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool file_delete(const char *path)
{
    return unlink(path) == 0;
}

bool folder_create(const char *path)
{
    return mkdir(path, S_IRWXU) == 0 || errno == EEXIST;
}

bool folder_delete_empty(const char *path)
{
    return rmdir(path) == 0;
}

bool folder_visit(const char *folder, void (*visit)(void *context, const char *name), void *context)
{
    DIR *entries = opendir(folder);
    if (!entries)
        return false;
    for (const struct dirent *entry; (entry = readdir(entries));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            visit(context, entry->d_name);
    closedir(entries);
    return true;
}
