#include "shared/storage/settings_file.h"

#include "kit/os/days.h"
#include "kit/os/key_values.h"
#include "kit/os/paths.h"
#include "kit/text/text_buffer.h"

#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FILE_NAME "settings.txt"

/* A release that knows only format 1 would drop the medals if it rewrote the file. */
enum { SETTINGS_FORMAT = 2, MOST_TRIES = 1000000 };

typedef enum value_type {
    VALUE_SWITCH,
    VALUE_OPPOSITE_SWITCH, /* the file says true where the setting is false */
    VALUE_PLAYER,
    VALUE_WORD, /* an enum, by its place among `words` */
    VALUE_SHARE,
    VALUE_SPEED,
    VALUE_WINDOW_SIZE,
    VALUE_PATH,
} value_type;

typedef struct setting {
    const char *key;
    size_t offset;
    size_t size;
    value_type type;
    const char *const *words; /* ends with NULL */
    double least;             /* of a share */
    double most;
} setting;

static const char *const side_words[] = {"attacker", "defender", NULL};
static const char *const era_words[] = {"any", "early", "middle", "late", NULL};
static const char *const size_words[] = {"any", "small", "medium", "large", NULL};
static const char *const result_words[] = {"lost", "drawn", "helped", "won", NULL};

#define MEMBER(name) offsetof(ui_settings, name), sizeof((ui_settings *)0)->name

static const setting remembered[] = {
    {"speed", MEMBER(speed), .type = VALUE_SPEED},
    {"opponent", MEMBER(opponent), .type = VALUE_PLAYER},
    {"muted", MEMBER(muted), .type = VALUE_SWITCH},
    {"size", offsetof(ui_settings, width), 2 * sizeof(int), .type = VALUE_WINDOW_SIZE},
    {"full_screen", MEMBER(full_screen), .type = VALUE_SWITCH},
    {"volume", MEMBER(volume), .type = VALUE_SHARE, .most = 1},
    {"text_size", MEMBER(text_size), .type = VALUE_SHARE, .least = 1, .most = TEXT_SIZE_LARGEST},
    {"win_chance", MEMBER(hides_win_chance), .type = VALUE_OPPOSITE_SWITCH},
    {"turns_end_themselves", MEMBER(keeps_turns_open), .type = VALUE_OPPOSITE_SWITCH},
    {"still_camera", MEMBER(still_camera), .type = VALUE_SWITCH},
    {"reduced_motion", MEMBER(reduced_motion), .type = VALUE_SWITCH},
    {"pack", MEMBER(pack), .type = VALUE_PATH},
    {"quick_side", MEMBER(quick.side), .type = VALUE_WORD, .words = side_words},
    {"quick_era", MEMBER(quick.era), .type = VALUE_WORD, .words = era_words},
    {"quick_size", MEMBER(quick.size), .type = VALUE_WORD, .words = size_words},
    {"watch_attacker", MEMBER(commanders[FRAY_ATTACKER]), .type = VALUE_PLAYER},
    {"watch_defender", MEMBER(commanders[FRAY_DEFENDER]), .type = VALUE_PLAYER},
};

static const setting *const remembered_end = remembered + SDL_arraysize(remembered);

_Static_assert(offsetof(ui_settings, height) == offsetof(ui_settings, width) + sizeof(int),
               "the window's size is one setting");
_Static_assert(sizeof(ui_era) == sizeof(int), "an enum is read as an int");

static int place_in_record(const ui_record *record, const char *scenario)
{
    int place = 0;
    while (place < record->count && strcmp(record->scenarios[place].name, scenario) != 0)
        place++;
    return place;
}

ui_medals record_medals(const ui_record *record, const char *scenario)
{
    const int place = place_in_record(record, scenario);
    return place < record->count ? record->scenarios[place].medals : 0;
}

bool record_add_medal(ui_record *record, const char *scenario, fray_player opponent)
{
    const int place = place_in_record(record, scenario);
    if (place == MOST_SCENARIOS_WITH_MEDALS)
        return false;
    record->count += place == record->count;
    fray_text_copy(record->scenarios[place].name, FRAY_NAME_SIZE, scenario);
    record->scenarios[place].medals |= medal_bit(opponent);
    return true;
}

/* -1 if it is none of them. */
static int place_of_word(const char *const *words, const char *word)
{
    for (int place = 0; words[place]; place++)
        if (fray_names_match(words[place], word))
            return place;
    return -1;
}

/* A value without its comment, spaces and quotes, in lower case, and with a point for a comma. */
static ui_string plain_value(const char *line)
{
    ui_string value = {""};
    size_t length = 0;
    for (; *line && *line != '#' && length + 1 < sizeof value.text; line++)
        if (!strchr(" \t\"'", *line))
            value.text[length++] = (char)(*line == ',' ? '.' : SDL_tolower(*line));
    return value;
}

static void read_switch(bool *on, const char *value, bool opposite)
{
    static const char *const words[] = {"false", "true", "no",     "yes",   "off", "on",
                                        "0",     "1",    "hidden", "shown", NULL};
    const int place = place_of_word(words, value);
    if (place >= 0)
        *on = (place % 2 == 1) != opposite;
}

/* "80%", "80" and "0.8" are the same: a bare number is a percentage if it is too large for a share.
 */
static void read_share(double *share, ui_string value, const setting *row)
{
    char *sign = strchr(value.text, '%');
    if (sign)
        *sign = '\0';
    double number = 0;
    if (!read_number(value.text, 0, 100 * row->most, &number))
        return;
    number /= sign || number > row->most ? 100 : 1;
    if (number >= row->least)
        *share = number;
}

static void read_setting(ui_settings *settings, const setting *row, const char *line)
{
    void *member = (char *)settings + row->offset;
    const ui_string value = plain_value(line);
    switch (row->type) {
    case VALUE_SWITCH:
    case VALUE_OPPOSITE_SWITCH:
        read_switch(member, value.text, row->type == VALUE_OPPOSITE_SWITCH);
        break;
    case VALUE_PLAYER:
        fray_player_parse(value.text, member);
        break;
    case VALUE_WORD:
        if (place_of_word(row->words, value.text) >= 0)
            *(int *)member = place_of_word(row->words, value.text);
        break;
    case VALUE_SHARE:
        read_share(member, value, row);
        break;
    case VALUE_SPEED:
        settings_read_speed(settings, value.text);
        break;
    case VALUE_WINDOW_SIZE:
        settings_read_size(settings, value.text);
        break;
    case VALUE_PATH:
        fray_text_copy(member, row->size, line);
        break;
    }
}

/* Cuts the first word off `text`, with the spaces after it. */
static ui_string cut_word(const char **text)
{
    const size_t length = strcspn(*text, " \t");
    const ui_string word = string_format("%.*s", (int)length, *text);
    *text += length + strspn(*text + length, " \t");
    return word;
}

static void read_medal(ui_record *record, const char *line)
{
    fray_player opponent = FRAY_PLAYER_HUMAN;
    fray_player_parse(cut_word(&line).text, &opponent);
    char scenario[FRAY_NAME_SIZE];
    fray_text_copy(scenario, sizeof scenario, line);
    if (opponent != FRAY_PLAYER_HUMAN && scenario[0])
        record_add_medal(record, scenario, opponent);
}

static void read_daily(ui_daily_record *daily, const char *line)
{
    const int32_t day = day_parse(cut_word(&line).text);
    const int result = place_of_word(result_words, cut_word(&line).text);
    int64_t tries = 0;
    if (result >= 0 && fray_whole_number_parse(cut_word(&line).text, 1, MOST_TRIES, &tries))
        *daily = (ui_daily_record){day, (ui_daily_result)result, (int32_t)tries};
}

static void read_entry(void *context, const char *key, const char *line)
{
    ui_settings_file *file = context;
    for (const setting *row = remembered; row < remembered_end; row++)
        if (strcmp(key, row->key) == 0)
            read_setting(&file->settings, row, line);
    if (strcmp(key, "format") == 0)
        file->format = strtol(line, NULL, 10);
    else if (strcmp(key, "medal") == 0)
        read_medal(&file->record, line);
    else if (strcmp(key, "daily") == 0)
        read_daily(&file->record.daily, line);
    /* Format 1 does not say who was beaten, so its wins prove no more than the cadet's medal. */
    else if (strcmp(key, "won") == 0 && line[0])
        record_add_medal(&file->record, fray_id_of(plain_value(line).text).text, FRAY_PLAYER_CADET);
}

void settings_file_read(ui_settings_file *file, const char *folder)
{
    *file = (ui_settings_file){.settings = settings_defaults()};
    key_values_read(path_join(folder, FILE_NAME).text, read_entry, file);
}

static void write_value(ui_text_buffer *out, const ui_settings *settings, const setting *row)
{
    const void *member = (const char *)settings + row->offset;
    switch (row->type) {
    case VALUE_SWITCH:
    case VALUE_OPPOSITE_SWITCH:
        buffer_add(out, "%s",
                   *(const bool *)member == (row->type == VALUE_SWITCH) ? "true" : "false");
        break;
    case VALUE_PLAYER:
        buffer_add(out, "%s", fray_player_name(computer_or_captain(*(const fray_player *)member)));
        break;
    case VALUE_WORD:
        buffer_add(out, "%s", row->words[*(const int *)member]);
        break;
    case VALUE_SHARE:
        buffer_add(out, "%g%%", 100 * *(const double *)member);
        break;
    case VALUE_SPEED:
        buffer_add(out, "%s",
                   settings->speed == SPEED_INSTANT ? "instant"
                                                    : string_format("%g", settings->speed).text);
        break;
    case VALUE_WINDOW_SIZE:
        buffer_add(out, "%dx%d", settings->width, settings->height);
        break;
    case VALUE_PATH:
        buffer_add(out, "%.*s", (int)strcspn(member, "\r\n"), (const char *)member);
        break;
    }
}

static void write_entries(ui_text_buffer *out, const ui_settings_file *file)
{
    buffer_add(out, "format: %d\n", SETTINGS_FORMAT);
    for (const setting *row = remembered; row < remembered_end; row++) {
        buffer_add(out, "%s: ", row->key);
        write_value(out, &file->settings, row);
        buffer_add(out, "\n");
    }
    const ui_record *record = &file->record;
    if (record->daily.day)
        buffer_add(out, "daily: %s %s %d\n", day_text(record->daily.day).text,
                   result_words[record->daily.result], record->daily.tries);
    for (int place = 0; place < record->count; place++)
        for (fray_player opponent = 0; opponent < FRAY_PLAYER_COUNT; opponent++)
            if (record->scenarios[place].medals & medal_bit(opponent))
                buffer_add(out, "medal: %s %s\n", fray_player_name(opponent),
                           record->scenarios[place].name);
}

/* A later release's file is left as it is, since rewriting it would lose what this one does not
 * understand. */
bool settings_file_write(const ui_settings_file *file, const char *folder, fray_error *error)
{
    const ui_path path = path_join(folder, FILE_NAME);
    if (file->format > SETTINGS_FORMAT) {
        *error = error_of("a later release of Starfray wrote it, so it is left as it is");
        fray_text_copy(error->file, sizeof error->file, path.text);
        return false;
    }
    if (!folder_make(folder, error))
        return false;
    ui_text_buffer out = {0};
    write_entries(&out, file);
    *error = no_memory_error();
    const bool saved = out.text && fray_text_save(out.text, path.text, error) == FRAY_OK;
    free(out.text);
    return saved;
}

bool settings_copy_changes(ui_settings *kept, const ui_settings *before, const ui_settings *now)
{
    bool changed = false;
    for (const setting *row = remembered; row < remembered_end; row++) {
        const char *former = (const char *)before + row->offset;
        const char *present = (const char *)now + row->offset;
        if (row->type == VALUE_PATH ? strcmp(former, present) == 0
                                    : memcmp(former, present, row->size) == 0)
            continue;
        memcpy((char *)kept + row->offset, present, row->size);
        changed = true;
    }
    return changed;
}
