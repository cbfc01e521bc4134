#include "shared/storage/replay_store.h"

#include "kit/os/key_values.h"
#include "platform/files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

static ui_path note_of(const char *replay)
{
    ui_path note;
    if (snprintf(note.text, sizeof note.text, "%s.txt", replay) >= (int)sizeof note.text)
        note.text[0] = '\0';
    return note;
}

static const char *name_in_note(const ui_replay_players *players, fray_side side)
{
    return players->is_bot[side] ? "bot" : fray_player_name(players->sides[side]);
}

/* A failure is let pass, since the replay is whole without its note. */
static void write_note(const char *replay, const ui_replay_players *players)
{
    if (!players->known)
        return;
    const ui_string note = string_format(
        "attacker: %s\ndefender: %s\nhelped: %s\n", name_in_note(players, FRAY_ATTACKER),
        name_in_note(players, FRAY_DEFENDER), players->helped ? "true" : "false");
    fray_text_save(note.text, note_of(replay).text, NULL);
}

typedef struct note_reading {
    ui_replay_players players;
    bool has_side[FRAY_SIDE_COUNT];
} note_reading;

static void read_note_entry(void *context, const char *key, const char *value)
{
    note_reading *note = context;
    if (strcmp(key, "helped") == 0)
        note->players.helped = strcmp(value, "true") == 0;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        if (strcmp(key, fray_side_name(side)) != 0)
            continue;
        note->players.is_bot[side] = strcmp(value, "bot") == 0;
        note->has_side[side] = fray_player_parse(note->players.is_bot[side] ? "captain" : value,
                                                 &note->players.sides[side]);
    }
}

ui_replay_players replay_store_players(const char *path)
{
    note_reading note = {0};
    key_values_read(note_of(path).text, read_note_entry, &note);
    note.players.known = note.has_side[FRAY_ATTACKER] && note.has_side[FRAY_DEFENDER];
    return note.players;
}

static bool delete_with_note(const char *replay)
{
    if (!file_delete(replay))
        return false;
    file_delete(note_of(replay).text);
    return true;
}

/* Deletes the oldest recent replays. The one just added is spared by name, as a clock that was set
 * back would make it the oldest. */
static void prune(const char *data_folder, const ui_path *added)
{
    const ui_dated_files listing = replay_store_list(data_folder, REPLAYS_RECENT);
    size_t kept = 1;
    for (size_t index = 0; index < listing.count; index++)
        if (strcmp(listing.items[index].path.text, added->text) != 0 && ++kept > RECENT_REPLAYS)
            delete_with_note(listing.items[index].path.text);
    free(listing.items);
}

bool replay_store_add(const char *data_folder, ui_replay_group group, const char *name,
                      const char *text, const ui_replay_players *players, ui_path *path,
                      fray_error *error)
{
    const ui_path folder = replay_store_folder(data_folder, group);
    *path = folder_unused_path(folder.text, name, EXTENSION);
    if (!folder_make(folder.text, error) || fray_text_save(text, path->text, error) != FRAY_OK)
        return false;
    write_note(path->text, players);
    if (group == REPLAYS_RECENT)
        prune(data_folder, path);
    return true;
}

bool replay_store_keep(const char *data_folder, const ui_dated_file *replay, fray_error *error)
{
    const ui_path folder = replay_store_folder(data_folder, REPLAYS_SAVED);
    ui_path path = path_join(folder.text, path_name(replay->path.text));
    if (path_exists(path.text))
        path = folder_unused_path(folder.text, "", EXTENSION);
    if (!folder_make(folder.text, error))
        return false;
    if (!file_move(replay->path.text, path.text))
        return path_failed(replay->path.text, "move it", error);
    file_move(note_of(replay->path.text).text, note_of(path.text).text);
    return true;
}

bool replay_store_remove(ui_replay_group group, const ui_dated_file *replay, fray_error *error)
{
    if (group != REPLAYS_UNFINISHED)
        return delete_with_note(replay->path.text) ||
               path_failed(replay->path.text, "delete it", error);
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
