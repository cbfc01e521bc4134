/* The replays in the data folder: the latest battles, and those that the player has saved. */
#ifndef UI_SHARED_STORAGE_REPLAY_STORE_H
#define UI_SHARED_STORAGE_REPLAY_STORE_H

#include "kit/os/paths.h"

#include <time.h>

enum { RECENT_REPLAYS = 30 };

typedef enum ui_shelf { SHELF_RECENT, SHELF_SAVED } ui_shelf;

typedef struct ui_archived {
    ui_path path;
    struct timespec written;
} ui_archived;

/* Newest first. `items` is the caller's to free. */
typedef struct ui_listing {
    ui_archived *items;
    size_t count;
} ui_listing;

ui_path archive_folder(const char *data_folder, ui_shelf shelf);

/* A shelf that cannot be read is empty. */
ui_listing archive_list(const char *data_folder, ui_shelf shelf);

/* On the recent shelf, this pushes out all but the newest RECENT_REPLAYS. */
bool archive_add(const char *data_folder, ui_shelf shelf, const fray_replay *replay, ui_path *path,
                 fray_error *error);

/* Moves a recent replay to the saved shelf. */
bool archive_keep(const char *data_folder, const ui_archived *replay, fray_error *error);
bool archive_remove(const ui_archived *replay, fray_error *error);

#endif
