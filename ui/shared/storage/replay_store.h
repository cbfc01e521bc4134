/* The replays in the data folder: the latest battles, and those that the player has saved. */
#ifndef UI_SHARED_STORAGE_REPLAY_STORE_H
#define UI_SHARED_STORAGE_REPLAY_STORE_H

#include "kit/os/dated_files.h"
#include "kit/os/locked_folder.h"
#include "kit/text/format.h"

enum { RECENT_REPLAYS = 30 };

typedef enum ui_replay_group {
    REPLAYS_RECENT,
    REPLAYS_SAVED,
    REPLAYS_UNFINISHED,
    REPLAY_GROUP_COUNT
} ui_replay_group;

/* Each unfinished battle has a folder of its own, with the replay under this name. */
#define UNFINISHED_REPLAY_NAME "battle.fray"

/* Who fought a battle, which its replay does not say. It is kept in a note beside the replay. */
typedef struct ui_replay_players {
    bool known;
    fray_player sides[FRAY_SIDE_COUNT];
    bool is_bot[FRAY_SIDE_COUNT];
    bool helped; /* the computer gave some of a person's orders, or the battle was taken over */
} ui_replay_players;

ui_path replay_store_folder(const char *data_folder, ui_replay_group group);

/* Newest first. An unfinished battle is left out while a window is playing it. */
ui_dated_files replay_store_list(const char *data_folder, ui_replay_group group);

/* `name` is the battle's, and `text` its replay's. Adding to REPLAYS_RECENT deletes all but its
 * newest RECENT_REPLAYS. */
bool replay_store_add(const char *data_folder, ui_replay_group group, const char *name,
                      const char *text, const ui_replay_players *players, ui_path *path,
                      fray_error *error);

/* Of a recent or saved replay. They are not `known` if it has no note. */
ui_replay_players replay_store_players(const char *path);

/* Moves a recent replay to REPLAYS_SAVED. */
bool replay_store_keep(const char *data_folder, const ui_dated_file *replay, fray_error *error);

bool replay_store_remove(ui_replay_group group, const ui_dated_file *replay, fray_error *error);

/* Locks the folder of an unfinished battle's replay. */
bool replay_store_lock(const char *path, ui_locked_folder *folder, fray_error *error);

#endif
