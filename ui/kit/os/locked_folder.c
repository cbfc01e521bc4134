#include "kit/os/locked_folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

bool locked_folder_open(ui_locked_folder *folder, const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    /* Some file systems have no locks, which is no reason to lose the work. */
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return false;
    }
    fray_text_copy(folder->path.text, sizeof folder->path.text, path);
    folder->descriptor = descriptor;
    return true;
}

bool locked_folder_ensure(ui_locked_folder *folder, const char *parent, const char *title,
                          fray_error *error)
{
    if (access(folder->path.text, F_OK) == 0)
        return true;
    locked_folder_close(folder);
    const ui_path path = folder_unused_path(parent, title, "");
    return folder_make(path.text, error) && (locked_folder_open(folder, path.text) ||
                                             path_failed(path.text, "lock the folder", error));
}

bool folder_is_unlocked(const char *path)
{
    ui_locked_folder folder = {0};
    const bool opened = locked_folder_open(&folder, path);
    locked_folder_close(&folder);
    return opened;
}

void locked_folder_close(ui_locked_folder *folder)
{
    if (folder->path.text[0])
        close(folder->descriptor);
    *folder = (ui_locked_folder){0};
}

bool locked_folder_delete(ui_locked_folder *folder, fray_error *error)
{
    DIR *files = opendir(folder->path.text);
    bool deleted = true;
    if (files) {
        for (const struct dirent *file; (file = readdir(files));)
            unlinkat(dirfd(files), file->d_name, 0);
        closedir(files);
        deleted =
            rmdir(folder->path.text) == 0 || path_failed(folder->path.text, "delete it", error);
    }
    locked_folder_close(folder);
    return deleted;
}
