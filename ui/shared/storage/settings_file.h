/* Reading and writing settings.txt, which holds the remembered settings and the player's record. */
#ifndef UI_SHARED_STORAGE_SETTINGS_FILE_H
#define UI_SHARED_STORAGE_SETTINGS_FILE_H

#include "shared/storage/settings.h"

enum { MOST_SCENARIOS_WITH_MEDALS = 500 };

/* The opponents beaten in one scenario: a bit for each, by medal_bit. */
typedef unsigned ui_medals;

static inline ui_medals medal_bit(fray_player opponent)
{
    return 1U << opponent;
}

typedef enum ui_daily_result {
    DAILY_LOST,
    DAILY_DRAWN,
    DAILY_HELPED, /* won, but not by the player alone */
    DAILY_WON,
    DAILY_RESULT_COUNT
} ui_daily_result;

/* The best result on the last day that a daily battle was finished. */
typedef struct ui_daily_record {
    int32_t day;
    ui_daily_result result;
    int32_t tries; /* up to the first win */
} ui_daily_record;

typedef struct ui_record {
    int count;
    struct {
        char name[FRAY_NAME_SIZE]; /* a stock scenario's id, or a pack's "FOLDER/FILE" */
        ui_medals medals;
    } scenarios[MOST_SCENARIOS_WITH_MEDALS];
    ui_daily_record daily;
} ui_record;

typedef struct ui_settings_file {
    long format;
    ui_settings settings;
    ui_record record;
} ui_settings_file;

/* Whatever cannot be read keeps its default. */
void settings_file_read(ui_settings_file *file, const char *folder);
bool settings_file_write(const ui_settings_file *file, const char *folder, fray_error *error);

/* Copies into `kept` each remembered setting in which `now` differs from `before`; false if none
 * does. */
bool settings_copy_changes(ui_settings *kept, const ui_settings *before, const ui_settings *now);

ui_medals record_medals(const ui_record *record, const char *scenario);

/* False if the record is full. */
bool record_add_medal(ui_record *record, const char *scenario, fray_player opponent);

#endif
