/* The replays in the data folder: the latest battles, and those that the player has saved. */
#ifndef UI_SHARED_STORAGE_REPLAY_STORE_H
#define UI_SHARED_STORAGE_REPLAY_STORE_H

#include "kit/os/paths.h"

#include <time.h>

enum { RECENT_REPLAYS = 30 };

typedef enum ui_replay_group { REPLAYS_RECENT, REPLAYS_SAVED } ui_replay_group;

typedef struct ui_replay_file {
    ui_path path;
    struct timespec written;
} ui_replay_file;

/* Newest first. `items` is the caller's to free. */
typedef struct ui_replay_list {
    ui_replay_file *items;
    size_t count;
} ui_replay_list;

ui_path replay_store_folder(const char *data_folder, ui_replay_group group);

/* A group whose folder cannot be read is empty. */
ui_replay_list replay_store_list(const char *data_folder, ui_replay_group group);

/* Adding to REPLAYS_RECENT deletes all but its newest RECENT_REPLAYS. */
bool replay_store_add(const char *data_folder, ui_replay_group group, const fray_replay *replay,
                      ui_path *path, fray_error *error);

/* Moves a recent replay to REPLAYS_SAVED. */
bool replay_store_keep(const char *data_folder, const ui_replay_file *replay, fray_error *error);
bool replay_store_remove(const ui_replay_file *replay, fray_error *error);

#endif
