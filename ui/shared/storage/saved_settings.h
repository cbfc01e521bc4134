/* What the game remembers from one run to the next, in a file of the data folder. */
#ifndef UI_SHARED_STORAGE_SAVED_SETTINGS_H
#define UI_SHARED_STORAGE_SAVED_SETTINGS_H

#include "shared/storage/settings_file.h"

typedef struct ui_saved_settings {
    ui_settings last_seen; /* only what the player changes from these is stored */
    ui_record record;
} ui_saved_settings;

/* Gives `settings` the stored value of all that no flag has set. Whatever cannot be read keeps its
 * default. */
void saved_settings_load(ui_saved_settings *saved_settings, ui_settings *settings);

/* These store at once. If the file cannot be written they return false, and the change lasts for
 * this run. */
bool saved_settings_update(ui_saved_settings *saved_settings, const ui_settings *settings,
                           fray_error *error);
bool saved_settings_add_medal(ui_saved_settings *saved_settings, const char *scenario,
                              fray_player opponent, fray_error *error);
bool saved_settings_add_daily(ui_saved_settings *saved_settings, int32_t day,
                              ui_daily_result result, fray_error *error);

ui_medals saved_settings_medals(const ui_saved_settings *saved_settings, const char *scenario);

#endif
