/* The app's ways into and out of a battle. */
#include "app/app.h"

#include "screens/battle/battle.h"
#include "screens/models/model_page.h"
#include "screens/result/result.h"
#include "screens/shipyard/shipyard.h"
#include "shared/scenarios.h"
#include "shared/storage/replay_store.h"

#include <starfray/designer.h>
#include <string.h>
#include <unistd.h>

enum { QUICK_BATTLES_A_SIEGE = 4 };

/* Releases the match. If that is NULL, `error` already says why. */
static bool show_battle(ui_app *app, ui_match *match, fray_error *error)
{
    const bool shown = match && app_show(app, battle_create(app, match), error);
    match_release(match);
    return shown;
}

static void start(ui_app *app, ui_match *match, fray_error *error)
{
    if (!show_battle(app, match, error))
        app_warn(app, "This battle cannot start", error);
}

fray_player app_player_of(const ui_settings *settings, const fray_scenario *scenario,
                          ui_player_mode player_mode, int side)
{
    const fray_player usual = settings->has_player[side] ? settings->players[side]
                                                         : scenario->tactical.fleets[side].player;
    if (player_mode == PLAYERS_HUMANS)
        return FRAY_PLAYER_HUMAN;
    return player_mode == PLAYERS_COMPUTERS && usual == FRAY_PLAYER_HUMAN ? FRAY_PLAYER_CAPTAIN
                                                                          : usual;
}

/* The menu's choice is for its own battles against a human, and gives way to a flag. */
static void seat_opponent(const ui_settings *settings, ui_battle_origin origin,
                          fray_player players[FRAY_SIDE_COUNT])
{
    const int side = players[FRAY_ATTACKER] == FRAY_PLAYER_HUMAN ? FRAY_DEFENDER : FRAY_ATTACKER;
    if ((origin.stock.text[0] || origin.quick) && !settings->has_player[side] &&
        (players[FRAY_ATTACKER] == FRAY_PLAYER_HUMAN) !=
            (players[FRAY_DEFENDER] == FRAY_PLAYER_HUMAN))
        players[side] = settings_opponent(settings);
}

static ui_match *set_up(const ui_settings *settings, const fray_scenario *scenario,
                        ui_battle_origin origin, uint64_t seed, fray_error *error)
{
    fray_player players[FRAY_SIDE_COUNT];
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        players[side] = app_player_of(settings, scenario, origin.player_mode, side);
    seat_opponent(settings, origin, players);
    ui_match *match = match_create(scenario, seed, players, error);
    if (match)
        match->origin = origin;
    return match;
}

static bool is_stock(const char *source)
{
    return fray_stock_scenario_text(source) && access(source, F_OK) != 0;
}

static ui_match *match_of_file(const ui_settings *settings, const char *source, fray_file *file,
                               fray_error *error)
{
    if (file->replay) {
        fray_replay *replay = file->replay;
        file->replay = NULL;
        return match_open(replay, error);
    }
    const ui_battle_origin origin = {.player_mode =
                                         settings->watch ? PLAYERS_COMPUTERS : PLAYERS_AS_NAMED,
                                     .stock = fray_id_of(is_stock(source) ? source : NULL)};
    return set_up(settings, file->scenario, origin, settings_seed(settings, file->scenario), error);
}

bool app_open(ui_app *app, const char *source, fray_warnings *warnings, fray_error *error)
{
    fray_load_options loading = app->settings.loading;
    loading.warnings = warnings;
    fray_file file;
    if (fray_file_load(source, &loading, &file, error) != FRAY_OK)
        return false;
    if (file.designs)
        return shipyard_open(app, file.designs, source, error);
    if (!file.replay && file.scenario->model != FRAY_MODEL_TACTICAL)
        return model_page_open(app, file.scenario, is_stock(source) ? "" : source, error);
    ui_match *match = match_of_file(&app->settings, source, &file, error);
    fray_file_release(&file);
    return show_battle(app, match, error);
}

void app_start_occasion(ui_app *app, const fray_scenario *scenario, ui_battle_origin origin)
{
    fray_error error;
    const uint64_t seed = settings_seed(&app->settings, scenario);
    start(app, set_up(&app->settings, scenario, origin, seed, &error), &error);
}

void app_start_battle(ui_app *app, const fray_scenario *scenario, bool watch)
{
    app_start_occasion(
        app, scenario,
        (ui_battle_origin){.player_mode = watch ? PLAYERS_COMPUTERS : PLAYERS_AS_NAMED});
}

/* Destroys the scenario. If that is NULL, `error` says why. */
static void start_made(ui_app *app, fray_scenario *scenario, ui_battle_origin origin,
                       fray_error *error)
{
    if (scenario)
        app_start_occasion(app, scenario, origin);
    else
        start(app, NULL, error);
    fray_scenario_destroy(scenario);
}

static void start_random(ui_app *app, ui_player_mode player_mode, uint64_t seed)
{
    fray_error error;
    fray_random_options options = fray_random_defaults();
    options.seed = seed;
    options.colony = seed % QUICK_BATTLES_A_SIEGE == 0;
    fray_catalogue *catalogue = fray_catalogue_load(&app->settings.loading, &error);
    start_made(app, catalogue ? fray_scenario_random(catalogue, &options, &error) : NULL,
               (ui_battle_origin){.player_mode = player_mode, .quick = true}, &error);
    fray_catalogue_destroy(catalogue);
}

void app_start_quick_battle(ui_app *app, ui_player_mode player_mode)
{
    start_random(app, player_mode, app->settings.has_seed ? app->settings.seed : fray_fresh_seed());
}

static const char *stock_after(const char *id)
{
    for (int32_t index = 0; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index); index++)
        if (strcmp(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index), id) == 0)
            return fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index + 1);
    return NULL;
}

bool app_has_next_battle(const ui_match *match)
{
    return match->origin.quick || stock_after(match->origin.stock.text);
}

void app_start_next_battle(ui_app *app, const ui_match *match)
{
    const ui_player_mode player_mode = match->origin.player_mode;
    const char *id = stock_after(match->origin.stock.text);
    fray_error error;
    if (id)
        start_made(app, stock_scenario(id, &app->settings.loading, &error),
                   (ui_battle_origin){.player_mode = player_mode, .stock = fray_id_of(id)}, &error);
    else
        start_random(app, player_mode, fray_fresh_seed());
}

/* A replay is fought again by those whom its scenario names; any other, by those who ended it. */
void app_start_rematch(ui_app *app, const ui_match *match)
{
    const fray_scenario *scenario = fray_replay_scenario(match->replay);
    const uint64_t seed = fray_fresh_seed();
    fray_error error;
    ui_match *again = match->stored ? set_up(&app->settings, scenario, match->origin, seed, &error)
                                    : match_create(scenario, seed, match->players, &error);
    if (again)
        again->origin = match->origin;
    start(app, again, &error);
}

void app_watch_again(ui_app *app, ui_match *match)
{
    fray_error error;
    start(app, match_retain(match), &error);
}

void app_watch_order(ui_app *app, ui_match *match, int32_t step)
{
    fray_error error;
    ui_screen *screen = battle_create(app, match);
    if (app_show(app, screen, &error))
        battle_show_order(battle_of(screen), step);
    else
        app_warn(app, "This battle cannot be shown", &error);
}

void app_record(ui_app *app, ui_match *match)
{
    const ui_settings *settings = &app->settings;
    if (settings->record) {
        app->record_error.status =
            fray_replay_save(match->replay, settings->record, &app->record_error);
        if (app->record_error.status != FRAY_OK)
            app_warn(app, "The battle cannot be recorded", &app->record_error);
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
    app_warn(app, "Replays cannot be kept", &error);
}

static bool earns_mark(const ui_match *match)
{
    fray_outcome outcome;
    return match->origin.stock.text[0] && !match->taken_over && match_human_count(match) == 1 &&
           fray_replay_outcome(match->replay, &outcome) == FRAY_OK && outcome.winner != FRAY_DRAW &&
           match->players[winning_side(&outcome)] == FRAY_PLAYER_HUMAN;
}

void app_end_battle(ui_app *app, ui_match *match)
{
    fray_error error;
    if (earns_mark(match))
        saved_settings_add_win(&app->saved_settings, match->origin.stock);
    if (app->settings.quit_after_battle) {
        fray_outcome outcome;
        fray_replay_outcome(match->replay, &outcome);
        app->finished = match_retain(match);
        app_quit_with_outcome(app, fray_outcome_json(&outcome));
    } else if (!app_show(app, result_create(app, match), &error)) {
        app_warn(app, "The result cannot be shown", &error);
    }
}
