/* Each change goes into the file as it is now, which another window may have written. */
#include "shared/storage/saved_settings.h"

#include "kit/os/errors.h"

static void keep_flags(ui_settings *stored, const ui_settings *flagged)
{
    stored->muted |= flagged->muted;
    if (flagged->has_speed)
        stored->speed = flagged->speed;
    if (flagged->has_size) {
        stored->width = flagged->width;
        stored->height = flagged->height;
        stored->full_screen = flagged->full_screen;
    }
}

void saved_settings_load(ui_saved_settings *saved_settings, ui_settings *settings)
{
    if (settings->data_folder) {
        ui_settings_file file;
        settings_file_read(&file, settings->data_folder);
        saved_settings->record = file.record;
        keep_flags(&file.settings, settings);
        settings_copy_changes(settings, settings, &file.settings);
    }
    saved_settings->last_seen = *settings;
}

bool saved_settings_update(ui_saved_settings *saved_settings, const ui_settings *settings,
                           fray_error *error)
{
    const ui_settings before = saved_settings->last_seen;
    if (!settings->data_folder ||
        !settings_copy_changes(&saved_settings->last_seen, &before, settings))
        return true;
    ui_settings_file file;
    settings_file_read(&file, settings->data_folder);
    settings_copy_changes(&file.settings, &before, settings);
    return settings_file_write(&file, settings->data_folder, error);
}

bool saved_settings_add_medal(ui_saved_settings *saved_settings, const char *scenario,
                              fray_player opponent, fray_error *error)
{
    const char *folder = saved_settings->last_seen.data_folder;
    *error = error_of("there is no room for the medals of another scenario");
    if (!record_add_medal(&saved_settings->record, scenario, opponent))
        return false;
    if (!folder)
        return true;
    ui_settings_file file;
    settings_file_read(&file, folder);
    return record_add_medal(&file.record, scenario, opponent) &&
           settings_file_write(&file, folder, error);
}

/* An earlier day's battle that is finished late does not displace a later day's result. */
static void add_try(ui_daily_record *daily, int32_t day, ui_daily_result result)
{
    if (day > daily->day)
        *daily = (ui_daily_record){day, result, 1};
    else if (day == daily->day && daily->result != DAILY_WON)
        *daily = (ui_daily_record){day, result > daily->result ? result : daily->result,
                                   daily->tries + 1};
}

bool saved_settings_add_daily(ui_saved_settings *saved_settings, int32_t day,
                              ui_daily_result result, fray_error *error)
{
    const char *folder = saved_settings->last_seen.data_folder;
    add_try(&saved_settings->record.daily, day, result);
    if (!folder)
        return true;
    ui_settings_file file;
    settings_file_read(&file, folder);
    add_try(&file.record.daily, day, result);
    return settings_file_write(&file, folder, error);
}

ui_medals saved_settings_medals(const ui_saved_settings *saved_settings, const char *scenario)
{
    return record_medals(&saved_settings->record, scenario);
}
