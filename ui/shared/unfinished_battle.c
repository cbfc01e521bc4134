#include "shared/unfinished_battle.h"

#include "kit/os/days.h"
#include "kit/os/key_values.h"
#include "kit/text/format.h"
#include "shared/storage/replay_store.h"

#include <string.h>

#define NOTE_NAME "match.txt"

/* A damaged note must leave the count room to grow. */
enum { MOST_HINTS = 1000000 };

static const char *const mode_names[] = {[PLAYERS_AS_NAMED] = "as-named",
                                         [PLAYERS_COMPUTERS] = "computers",
                                         [PLAYERS_HUMANS] = "humans"};

static void read_count(const char *text, int32_t *count)
{
    int64_t number;
    if (fray_whole_number_parse(text, 0, MOST_HINTS, &number))
        *count = (int32_t)number;
}

static void read_note_entry(void *context, const char *key, const char *value)
{
    ui_unfinished_battle *battle = context;
    if (strcmp(key, "name") == 0)
        fray_text_copy(battle->name, sizeof battle->name, value);
    else if (strcmp(key, "stock") == 0)
        battle->origin.stock = fray_id_of(value);
    else if (strcmp(key, "quick") == 0)
        battle->origin.quick = strcmp(value, "true") == 0;
    else if (strcmp(key, "of_pack") == 0)
        fray_text_copy(battle->origin.of_pack, sizeof battle->origin.of_pack, value);
    else if (strcmp(key, "challenge") == 0)
        battle->origin.challenge = fray_id_of(value);
    else if (strcmp(key, "day") == 0)
        battle->origin.day = day_parse(value);
    else if (strcmp(key, "taken_over") == 0)
        battle->taken_over = strcmp(value, "true") == 0;
    else if (strcmp(key, "auto_played") == 0)
        battle->auto_played = strcmp(value, "true") == 0;
    else if (strcmp(key, "hints") == 0)
        read_count(value, &battle->hints);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (strcmp(key, fray_side_name(side)) == 0)
            fray_player_parse(value, &battle->players[side]);
    for (size_t mode = 0; mode < SDL_arraysize(mode_names); mode++)
        if (strcmp(key, "players") == 0 && strcmp(value, mode_names[mode]) == 0)
            battle->origin.player_mode = (ui_player_mode)mode;
}

ui_unfinished_battle unfinished_battle_describe(const char *path)
{
    ui_unfinished_battle battle = {.name = "Battle",
                                   .players = {FRAY_PLAYER_HUMAN, FRAY_PLAYER_CAPTAIN}};
    key_values_read(path_join(path_folder(path).text, NOTE_NAME).text, read_note_entry, &battle);
    return battle;
}

static const char *flag_text(bool flag)
{
    return flag ? "true" : "false";
}

static bool write_note(const ui_match *match, fray_error *error)
{
    char name[FRAY_NAME_SIZE];
    fray_text_printable(name, sizeof name, battle_name(fray_replay_scenario(match->replay)));
    const ui_string note = string_format(
        "format: 1\nname: %s\nattacker: %s\ndefender: %s\nplayers: %s\nstock: "
        "%s\nquick: %s\nof_pack: %s\nday: %s\ntaken_over: %s\nauto_played: %s\nhints: %d\n"
        "challenge: %s\n",
        name, fray_player_name(match->players[FRAY_ATTACKER]),
        fray_player_name(match->players[FRAY_DEFENDER]), mode_names[match->origin.player_mode],
        match->origin.stock.text, flag_text(match->origin.quick), match->origin.of_pack,
        day_text(match->origin.day).text, flag_text(match->taken_over),
        flag_text(match->auto_played), match->hints, match->origin.challenge.text);
    return key_values_save(note.text, path_join(match->save_folder.path.text, NOTE_NAME).text,
                           error);
}

bool unfinished_battle_save(ui_match *match, const char *data_folder, fray_error *error)
{
    const char *text = match_text(match, error);
    /* The note goes first, so that no replay is ever found without one. */
    return text &&
           locked_folder_ensure(&match->save_folder,
                                replay_store_folder(data_folder, REPLAYS_UNFINISHED).text,
                                fray_replay_scenario(match->replay)->name, error) &&
           write_note(match, error) &&
           fray_text_save(text,
                          path_join(match->save_folder.path.text, UNFINISHED_REPLAY_NAME).text,
                          error) == FRAY_OK;
}

ui_match *unfinished_battle_open(const char *path, fray_error *error)
{
    ui_locked_folder folder = {0};
    fray_replay *replay =
        replay_store_lock(path, &folder, error) ? fray_replay_load(path, error) : NULL;
    ui_match *match = replay ? match_open(replay, error) : NULL;
    if (!match || !fray_replay_verified(replay)) {
        locked_folder_close(&folder);
        return match;
    }
    const ui_unfinished_battle battle = unfinished_battle_describe(path);
    memcpy(match->players, battle.players, sizeof match->players);
    match->origin = battle.origin;
    match->taken_over = battle.taken_over;
    match->auto_played = battle.auto_played;
    match->hints = battle.hints;
    match->stored = false;
    match->unrecorded = true;
    match->save_is_due = false;
    match->save_folder = folder;
    return match;
}
