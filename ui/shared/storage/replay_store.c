#include "shared/storage/replay_store.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <unistd.h>

#define EXTENSION ".fray"

ui_path replay_store_folder(const char *data_folder, ui_replay_group group)
{
    static const char *const names[REPLAY_GROUP_COUNT] = {"replays/recent", "replays/saved",
                                                          "replays/unfinished"};
    return path_join(data_folder, names[group]);
}

ui_dated_files replay_store_list(const char *data_folder, ui_replay_group group)
{
    const ui_path folder = replay_store_folder(data_folder, group);
    return group == REPLAYS_UNFINISHED
               ? files_in_unlocked_folders(folder.text, UNFINISHED_REPLAY_NAME)
               : files_with_extension(folder.text, EXTENSION);
}

/* Deletes the oldest recent replays. The one just added is spared by name, as a clock that was set
 * back would make it the oldest. */
static void prune(const char *data_folder, const ui_path *added)
{
    const ui_dated_files listing = replay_store_list(data_folder, REPLAYS_RECENT);
    size_t kept = 1;
    for (size_t index = 0; index < listing.count; index++)
        if (strcmp(listing.items[index].path.text, added->text) != 0 && ++kept > RECENT_REPLAYS)
            unlink(listing.items[index].path.text);
    free(listing.items);
}

bool replay_store_add(const char *data_folder, ui_replay_group group, const char *name,
                      const char *text, ui_path *path, fray_error *error)
{
    const ui_path folder = replay_store_folder(data_folder, group);
    *path = folder_unused_path(folder.text, name, EXTENSION);
    if (!folder_make(folder.text, error) || fray_text_save(text, path->text, error) != FRAY_OK)
        return false;
    if (group == REPLAYS_RECENT)
        prune(data_folder, path);
    return true;
}

bool replay_store_keep(const char *data_folder, const ui_dated_file *replay, fray_error *error)
{
    const ui_path folder = replay_store_folder(data_folder, REPLAYS_SAVED);
    ui_path path = path_join(folder.text, path_name(replay->path.text));
    if (access(path.text, F_OK) == 0)
        path = folder_unused_path(folder.text, "", EXTENSION);
    return folder_make(folder.text, error) && (rename(replay->path.text, path.text) == 0 ||
                                               path_failed(replay->path.text, "move it", error));
}

bool replay_store_remove(ui_replay_group group, const ui_dated_file *replay, fray_error *error)
{
    if (group != REPLAYS_UNFINISHED)
        return unlink(replay->path.text) == 0 || path_failed(replay->path.text, "delete it", error);
    ui_locked_folder folder;
    return replay_store_lock(replay->path.text, &folder, error) &&
           locked_folder_delete(&folder, error);
}

bool replay_store_lock(const char *path, ui_locked_folder *folder, fray_error *error)
{
    if (locked_folder_open(folder, path_folder(path).text))
        return true;
    *error = error_of("Another window is playing this battle, or has finished it.");
    return false;
}
