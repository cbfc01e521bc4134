#include "shared/battle_saving.h"

#include "shared/app_state.h"
#include "shared/medals.h"
#include "shared/unfinished_battle.h"

/* A long battle's text is made as it goes, or quitting would have to wait for all of it. */
enum { STEPS_TO_FORMAT = 400 };

static bool has_person(const ui_match *match)
{
    return !match->stored && match_human_count(match) > 0;
}

bool battle_was_begun(const ui_match *match)
{
    fray_view view;
    fray_replay_view(match->replay, 0, &view);
    for (int32_t index = 1; index < fray_replay_length(match->replay); index++) {
        const fray_stack_id stack = fray_replay_step(match->replay, index)->stack;
        if (stack != FRAY_NO_STACK && match->players[view.stacks[stack].side] == FRAY_PLAYER_HUMAN)
            return true;
    }
    return match->taken_over;
}

static void save_unfinished(ui_app *app, ui_match *match)
{
    fray_error error;
    const bool saved = unfinished_battle_save(match, app->settings.data_folder, &error);
    notice_autosave(app, &match->save_failing, "This battle cannot be saved",
                    saved ? NULL : &error);
}

void battle_autosave(ui_app *app, ui_match *match)
{
    if (match->save_is_due && match->origin.campaign_battle)
        campaign_game_record(app, match);
    else if (match->save_is_due && has_person(match) && app->settings.data_folder)
        save_unfinished(app, match);
    match->save_is_due = false;
    const bool will_be_written =
        !match->stored && (app->settings.data_folder || app->settings.record);
    if (will_be_written &&
        fray_replay_length(match->replay) - match->formatted_length >= STEPS_TO_FORMAT)
        match_text(match, &(fray_error){0});
}

bool battle_would_be_lost(const ui_app *app, const ui_match *match)
{
    const ui_settings *settings = &app->settings;
    return !match->origin.campaign_battle && (match->save_failing || !settings->data_folder) &&
           !settings->record && !settings->quit_after_battle && has_person(match) &&
           match_can_go_on(match) && battle_was_begun(match);
}

static ui_replay_players players_of(const ui_match *match)
{
    ui_replay_players players = {.known = !match->stored,
                                 .helped = match->taken_over || match->auto_played};
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        players.sides[side] = match->players[side];
        players.is_bot[side] = match_bot_of(match, side) != NULL;
    }
    return players;
}

bool battle_store(const ui_app *app, ui_match *match, ui_replay_group group, ui_path *path,
                  fray_error *error)
{
    const char *text = match_text(match, error);
    const ui_replay_players players = players_of(match);
    return text &&
           replay_store_add(app->settings.data_folder, group,
                            fray_replay_scenario(match->replay)->name, text, &players, path, error);
}

void battle_record(ui_app *app, ui_match *match)
{
    if (!app->settings.data_folder || !match->unrecorded)
        return;
    ui_path path;
    fray_error error;
    match->unrecorded = !battle_store(app, match, REPLAYS_RECENT, &path, &error);
    notice_autosave(app, &app->replay_store_failing, "Replays cannot be kept",
                    match->unrecorded ? &error : NULL);
}

static void record_as_asked(ui_app *app, ui_match *match)
{
    const char *text = match_text(match, &app->record_error);
    if (text)
        app->record_error.status = fray_text_save(text, app->settings.record, &app->record_error);
    if (app->record_error.status != FRAY_OK)
        notice_warn(app, "The battle cannot be recorded", &app->record_error);
}

void battle_leave(ui_app *app, ui_match *match)
{
    if (app->settings.record)
        record_as_asked(app, match);
    const bool goes_on = has_person(match) && match_can_go_on(match);
    if (match->origin.campaign_battle) {
        campaign_game_record(app, match);
        if (!goes_on)
            battle_record(app, match);
        return;
    }
    if (goes_on && battle_was_begun(match)) {
        if (app->settings.data_folder)
            save_unfinished(app, match);
        locked_folder_close(&match->save_folder);
        return;
    }
    medals_keep_result(app, match);
    battle_record(app, match);
    /* The save goes only once the replay is safe. */
    fray_error error;
    if (match->unrecorded && !goes_on)
        locked_folder_close(&match->save_folder);
    else if (!locked_folder_delete(&match->save_folder, &error))
        notice_warn(app, "A finished battle's save cannot be deleted", &error);
}

void battle_end(ui_app *app, ui_match *match)
{
    if (app->settings.quit_after_battle) {
        fray_outcome outcome;
        fray_replay_outcome(match->replay, &outcome);
        app->finished = match_retain(match);
        app_quit_with_outcome(app, fray_outcome_json(&outcome));
    } else {
        navigation_go(app, (ui_destination){SCREEN_RESULT, .match = match});
    }
}
