#include "shared/battle_ending.h"

#include "shared/app_state.h"
#include "shared/storage/replay_store.h"

void battle_record(ui_app *app, ui_match *match)
{
    const ui_settings *settings = &app->settings;
    if (settings->record) {
        app->record_error.status =
            fray_replay_save(match->replay, settings->record, &app->record_error);
        if (app->record_error.status != FRAY_OK)
            notice_warn(app, "The battle cannot be recorded", &app->record_error);
    }
    if (!settings->data_folder || !match->unrecorded)
        return;
    match->unrecorded = false;
    ui_path path;
    fray_error error;
    if (replay_store_add(settings->data_folder, REPLAYS_RECENT, match->replay, &path, &error) ||
        app->replay_store_failed)
        return;
    app->replay_store_failed = true;
    notice_warn(app, "Replays cannot be kept", &error);
}

static bool counts_as_win(const ui_match *match)
{
    fray_outcome outcome;
    return match->origin.stock.text[0] && !match->taken_over && match_human_count(match) == 1 &&
           fray_replay_outcome(match->replay, &outcome) == FRAY_OK && outcome.winner != FRAY_DRAW &&
           match->players[winning_side(&outcome)] == FRAY_PLAYER_HUMAN;
}

void battle_end(ui_app *app, ui_match *match)
{
    if (counts_as_win(match))
        saved_settings_add_win(&app->saved_settings, match->origin.stock);
    if (app->settings.quit_after_battle) {
        fray_outcome outcome;
        fray_replay_outcome(match->replay, &outcome);
        app->finished = match_retain(match);
        app_quit_with_outcome(app, fray_outcome_json(&outcome));
    } else {
        navigation_go(app, (ui_destination){SCREEN_RESULT, .match = match});
    }
}
