#include "shared/storage/replay_store.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define EXTENSION ".fray"

ui_path archive_folder(const char *data_folder, ui_shelf shelf)
{
    return path_join(data_folder, shelf == SHELF_RECENT ? "replays/recent" : "replays/saved");
}

static int is_replay(const struct dirent *entry)
{
    const char *dot = strrchr(entry->d_name, '.');
    return dot && strcmp(dot, EXTENSION) == 0;
}

static int newest_first(const void *one, const void *other)
{
    const ui_archived *first = one;
    const ui_archived *second = other;
    if (first->written.tv_sec != second->written.tv_sec)
        return first->written.tv_sec > second->written.tv_sec ? -1 : 1;
    if (first->written.tv_nsec != second->written.tv_nsec)
        return first->written.tv_nsec > second->written.tv_nsec ? -1 : 1;
    return strcmp(second->path.text, first->path.text);
}

ui_listing archive_list(const char *data_folder, ui_shelf shelf)
{
    const ui_path folder = archive_folder(data_folder, shelf);
    struct dirent **entries = NULL;
    const int count = scandir(folder.text, &entries, is_replay, NULL);
    ui_listing listing = {.items = count > 0 ? calloc((size_t)count, sizeof(ui_archived)) : NULL};
    for (int index = 0; index < count; index++) {
        const ui_path path = path_join(folder.text, entries[index]->d_name);
        struct stat facts;
        if (listing.items && stat(path.text, &facts) == 0 && S_ISREG(facts.st_mode))
            listing.items[listing.count++] = (ui_archived){path, facts.st_mtim};
        free(entries[index]);
    }
    free(entries);
    if (listing.count > 0)
        qsort(listing.items, listing.count, sizeof *listing.items, newest_first);
    return listing;
}

/* The one just added is spared by name, as a clock that was set back would make it the oldest. */
static void prune(const char *data_folder, const ui_path *added)
{
    const ui_listing listing = archive_list(data_folder, SHELF_RECENT);
    size_t kept = 1;
    for (size_t index = 0; index < listing.count; index++)
        if (strcmp(listing.items[index].path.text, added->text) != 0 && ++kept > RECENT_REPLAYS)
            unlink(listing.items[index].path.text);
    free(listing.items);
}

bool archive_add(const char *data_folder, ui_shelf shelf, const fray_replay *replay, ui_path *path,
                 fray_error *error)
{
    const ui_path folder = archive_folder(data_folder, shelf);
    *path = folder_fresh_path(folder.text, fray_replay_scenario(replay)->name, EXTENSION);
    if (!folder_make(folder.text, error) || fray_replay_save(replay, path->text, error) != FRAY_OK)
        return false;
    if (shelf == SHELF_RECENT)
        prune(data_folder, path);
    return true;
}

bool archive_keep(const char *data_folder, const ui_archived *replay, fray_error *error)
{
    const ui_path folder = archive_folder(data_folder, SHELF_SAVED);
    ui_path path = path_join(folder.text, path_name(replay->path.text));
    if (access(path.text, F_OK) == 0)
        path = folder_fresh_path(folder.text, "", EXTENSION);
    return folder_make(folder.text, error) && (rename(replay->path.text, path.text) == 0 ||
                                               path_failed(replay->path.text, "move it", error));
}

bool archive_remove(const ui_archived *replay, fray_error *error)
{
    return unlink(replay->path.text) == 0 || path_failed(replay->path.text, "delete it", error);
}
