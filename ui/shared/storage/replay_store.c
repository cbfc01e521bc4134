#include "shared/storage/replay_store.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXTENSION ".fray"

ui_path replay_store_folder(const char *data_folder, ui_replay_group group)
{
    return path_join(data_folder, group == REPLAYS_RECENT ? "replays/recent" : "replays/saved");
}

static int is_replay(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return dot && strcmp(dot, EXTENSION) == 0;
}

static int newest_first(const void *one, const void *other)
{
    const ui_replay_file *first = one;
    const ui_replay_file *second = other;
    if (first->written.tv_sec != second->written.tv_sec)
        return first->written.tv_sec > second->written.tv_sec ? -1 : 1;
    if (first->written.tv_nsec != second->written.tv_nsec)
        return first->written.tv_nsec > second->written.tv_nsec ? -1 : 1;
    return strcmp(second->path.text, first->path.text);
}

ui_replay_list replay_store_list(const char *data_folder, ui_replay_group group)
{
    const ui_path folder = replay_store_folder(data_folder, group);
    struct dirent **entries = NULL;
    const int count = scandir(folder.text, &entries, is_replay, NULL);
    ui_replay_list listing = {.items =
                                  count > 0 ? calloc((size_t)count, sizeof(ui_replay_file)) : NULL};
    for (int index = 0; index < count; index++) {
        const ui_path path = path_join(folder.text, entries[index]->d_name);
        struct stat status;
        if (listing.items && stat(path.text, &status) == 0 && S_ISREG(status.st_mode))
            listing.items[listing.count++] = (ui_replay_file){path, status.st_mtim};
        free(entries[index]);
    }
    free(entries);
    if (listing.count > 0)
        qsort(listing.items, listing.count, sizeof *listing.items, newest_first);
    return listing;
}

/* Deletes the oldest recent replays. The one just added is spared by name, as a clock that was set
 * back would make it the oldest. */
static void prune(const char *data_folder, const ui_path *added)
{
    const ui_replay_list listing = replay_store_list(data_folder, REPLAYS_RECENT);
    size_t kept = 1;
    for (size_t index = 0; index < listing.count; index++)
        if (strcmp(listing.items[index].path.text, added->text) != 0 && ++kept > RECENT_REPLAYS)
            unlink(listing.items[index].path.text);
    free(listing.items);
}

bool replay_store_add(const char *data_folder, ui_replay_group group, const fray_replay *replay,
                      ui_path *path, fray_error *error)
{
    const ui_path folder = replay_store_folder(data_folder, group);
    *path = folder_unused_path(folder.text, fray_replay_scenario(replay)->name, EXTENSION);
    if (!folder_make(folder.text, error) || fray_replay_save(replay, path->text, error) != FRAY_OK)
        return false;
    if (group == REPLAYS_RECENT)
        prune(data_folder, path);
    return true;
}

bool replay_store_keep(const char *data_folder, const ui_replay_file *replay, fray_error *error)
{
    const ui_path folder = replay_store_folder(data_folder, REPLAYS_SAVED);
    ui_path path = path_join(folder.text, path_name(replay->path.text));
    if (access(path.text, F_OK) == 0)
        path = folder_unused_path(folder.text, "", EXTENSION);
    return folder_make(folder.text, error) && (rename(replay->path.text, path.text) == 0 ||
                                               path_failed(replay->path.text, "move it", error));
}

bool replay_store_remove(const ui_replay_file *replay, fray_error *error)
{
    return unlink(replay->path.text) == 0 || path_failed(replay->path.text, "delete it", error);
}
