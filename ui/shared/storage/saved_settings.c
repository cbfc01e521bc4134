#include "shared/storage/saved_settings.h"

#include "kit/os/key_values.h"
#include "kit/os/paths.h"
#include "kit/text/format.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FILE_NAME "settings.txt"

enum { SETTINGS_FORMAT = 1, WORD_SIZE = 256 };

typedef struct stored {
    long format;
    ui_settings settings;
    ui_wins wins;
} stored;

static bool holds(const ui_wins *wins, const char *scenario)
{
    for (int index = 0; index < wins->count; index++)
        if (strcmp(wins->scenarios[index].text, scenario) == 0)
            return true;
    return false;
}

static void add_win(ui_wins *wins, fray_id scenario)
{
    if (wins->count < MAX_WINS && !holds(wins, scenario.text))
        wins->scenarios[wins->count++] = scenario;
}

static void read_entry(void *context, const char *key, const char *line)
{
    stored *file = context;
    char value[WORD_SIZE];
    if (sscanf(line, "%255s", value) != 1)
        return;
    ui_settings *settings = &file->settings;
    if (strcmp(key, "format") == 0)
        file->format = strtol(value, NULL, 10);
    else if (strcmp(key, "speed") == 0)
        settings_read_speed(settings, value);
    else if (strcmp(key, "size") == 0)
        settings_read_size(settings, value);
    else if (strcmp(key, "opponent") == 0)
        fray_player_parse(value, &settings->opponent);
    else if (strcmp(key, "muted") == 0)
        settings->muted = strcmp(value, "true") == 0;
    else if (strcmp(key, "full_screen") == 0)
        settings->full_screen = strcmp(value, "true") == 0;
    else if (strcmp(key, "won") == 0)
        add_win(&file->wins, fray_id_of(value));
}

static void read_file(stored *file, const char *folder)
{
    *file = (stored){.settings = settings_defaults()};
    key_values_read(path_join(folder, FILE_NAME).text, read_entry, file);
}

static void write_entries(FILE *out, const stored *file)
{
    const ui_settings *settings = &file->settings;
    fprintf(out, "format: %d\n", SETTINGS_FORMAT);
    fprintf(out, "speed: %s\n",
            isinf(settings->speed) ? "instant" : string_format("%g", settings->speed).text);
    fprintf(out, "opponent: %s\n", fray_player_name(settings_opponent(settings)));
    fprintf(out, "muted: %s\n", settings->muted ? "true" : "false");
    fprintf(out, "size: %dx%d\n", settings->width, settings->height);
    fprintf(out, "full_screen: %s\n", settings->full_screen ? "true" : "false");
    for (int index = 0; index < file->wins.count; index++)
        fprintf(out, "won: %s\n", file->wins.scenarios[index].text);
}

/* A later release's file is left as it is, since rewriting it would lose what this one does not
 * understand. */
static bool write_file(const stored *file, const char *folder, fray_error *error)
{
    const ui_path path = path_join(folder, FILE_NAME);
    if (file->format > SETTINGS_FORMAT) {
        *error = error_of("a later release of Starfray wrote it, so it is left as it is");
        fray_text_copy(error->file, sizeof error->file, path.text);
        return false;
    }
    if (!folder_make(folder, error))
        return false;
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out)
        write_entries(out, file);
    *error = no_memory_error();
    const bool saved = out && fclose(out) == 0 && fray_text_save(text, path.text, error) == FRAY_OK;
    free(text);
    return saved;
}

void saved_settings_load(ui_saved_settings *saved_settings, ui_settings *settings)
{
    if (settings->data_folder) {
        stored file;
        read_file(&file, settings->data_folder);
        saved_settings->wins = file.wins;
        settings->opponent = file.settings.opponent;
        settings->muted |= file.settings.muted;
        if (!settings->has_speed)
            settings->speed = file.settings.speed;
        if (!settings->has_size) {
            settings->width = file.settings.width;
            settings->height = file.settings.height;
            settings->full_screen = file.settings.full_screen;
        }
    }
    saved_settings->last_seen = *settings;
}

/* Copies into `kept` each setting in which `now` differs from `before`; false if none does. */
static bool copy_changes(ui_settings *kept, const ui_settings *before, const ui_settings *now)
{
    const bool speed = now->speed != before->speed;
    const bool opponent = now->opponent != before->opponent;
    const bool muted = now->muted != before->muted;
    const bool full_screen = now->full_screen != before->full_screen;
    const bool size = now->width != before->width || now->height != before->height;
    if (speed)
        kept->speed = now->speed;
    if (opponent)
        kept->opponent = now->opponent;
    if (muted)
        kept->muted = now->muted;
    if (full_screen)
        kept->full_screen = now->full_screen;
    if (size) {
        kept->width = now->width;
        kept->height = now->height;
    }
    return speed || opponent || muted || full_screen || size;
}

/* Each change goes into the file as it is now, which another window may have written. */
bool saved_settings_update(ui_saved_settings *saved_settings, const ui_settings *settings,
                           fray_error *error)
{
    const ui_settings before = saved_settings->last_seen;
    if (!settings->data_folder || !copy_changes(&saved_settings->last_seen, &before, settings))
        return true;
    stored file;
    read_file(&file, settings->data_folder);
    copy_changes(&file.settings, &before, settings);
    return write_file(&file, settings->data_folder, error);
}

bool saved_settings_add_win(ui_saved_settings *saved_settings, fray_id scenario, fray_error *error)
{
    const char *folder = saved_settings->last_seen.data_folder;
    add_win(&saved_settings->wins, scenario);
    if (!folder)
        return true;
    stored file;
    read_file(&file, folder);
    add_win(&file.wins, scenario);
    return write_file(&file, folder, error);
}

bool saved_settings_has_won(const ui_saved_settings *saved_settings, const char *scenario)
{
    return holds(&saved_settings->wins, scenario);
}
