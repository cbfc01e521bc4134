#include "kit/os/locked_folder.h"

#include "platform/files.h"

bool locked_folder_open(ui_locked_folder *folder, const char *path)
{
    if (!folder_lock_take(&folder->lock, path))
        return false;
    fray_text_copy(folder->path.text, sizeof folder->path.text, path);
    return true;
}

bool locked_folder_ensure(ui_locked_folder *folder, const char *parent, const char *title,
                          fray_error *error)
{
    if (path_exists(folder->path.text))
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
        folder_lock_release(folder->lock);
    *folder = (ui_locked_folder){0};
}

static void delete_from(void *folder, const char *name)
{
    file_delete(path_join(folder, name).text);
}

bool locked_folder_delete(ui_locked_folder *folder, fray_error *error)
{
    char *path = folder->path.text;
    const bool deleted = !folder_visit(path, delete_from, path) || folder_delete_empty(path) ||
                         path_failed(path, "delete it", error);
    locked_folder_close(folder);
    return deleted;
}
