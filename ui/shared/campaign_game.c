#include "shared/campaign_game.h"

#include "kit/os/days.h"
#include "platform/files.h"
#include "shared/app_state.h"
#include "shared/storage/best_runs.h"

#include <errno.h>

static ui_path path_of(const ui_app *app, const char *name)
{
    return campaign_file(app->settings.data_folder, name);
}

static bool exists(const ui_app *app, const char *name)
{
    return path_exists(path_of(app, name).text);
}

/* All zeroes if there is no run, or no memory. */
static fray_run_view look(const fray_run *run)
{
    fray_run_view view;
    return run && fray_run_look(run, &view) == FRAY_OK ? view : (fray_run_view){0};
}

static bool is_in_another_window(const ui_app *app)
{
    const ui_path folder = campaign_folder(app->settings.data_folder);
    return !app->campaign.folder.path.text[0] && !folder_is_unlocked(folder.text) &&
           errno == EWOULDBLOCK;
}

static bool lock_folder(ui_app *app, fray_error *error)
{
    ui_locked_folder *lock = &app->campaign.folder;
    const ui_path folder = campaign_folder(app->settings.data_folder);
    if (path_exists(lock->path.text))
        return true;
    locked_folder_close(lock);
    /* Another window may have saved a run while the folder was not locked. */
    app->campaign.owns_file = false;
    if (!folder_make(folder.text, error))
        return false;
    if (locked_folder_open(lock, folder.text))
        return true;
    if (errno != EWOULDBLOCK)
        return path_failed(folder.text, "open the folder", error);
    *error = error_of("The campaign is open in another window. Close that, or go to its menu.");
    return false;
}

static bool move_run_file(const ui_app *app, const char *path, fray_error *error)
{
    const ui_path run = path_of(app, RUN_NAME);
    return file_move(run.text, path) || path_failed(run.text, "rename it", error);
}

static void keep_if_best(ui_app *app, const fray_run *run)
{
    fray_error error;
    if (!best_runs_add(run, day_today(), app->settings.data_folder, &error))
        notice_autosave(app, &(bool){false}, "Your best run cannot be kept", &error);
}

/* Makes room for the file of a new run. */
static bool put_saved_run_aside(ui_app *app, fray_error *error)
{
    if (!exists(app, RUN_NAME))
        return true;
    fray_run *former = fray_run_load(path_of(app, RUN_NAME).text, error);
    const ui_path aside = former
                              ? path_of(app, LAST_RUN_NAME)
                              : folder_unused_path(campaign_folder(app->settings.data_folder).text,
                                                   "unreadable", ".yaml");
    if (former)
        keep_if_best(app, former);
    fray_run_destroy(former);
    return move_run_file(app, aside.text, error);
}

/* A run that has ended is written under its usual name first, so that no kill leaves an earlier
 * moment of it to be continued. */
static bool write_run(ui_app *app, fray_error *error)
{
    ui_campaign_game *game = &app->campaign;
    if (!lock_folder(app, error) || (!game->owns_file && !put_saved_run_aside(app, error)))
        return false;
    game->owns_file = true;
    if (fray_run_save(game->run, path_of(app, RUN_NAME).text, error) != FRAY_OK)
        return false;
    if (game->has_ended)
        keep_if_best(app, game->run);
    return !game->has_ended || move_run_file(app, path_of(app, LAST_RUN_NAME).text, error);
}

static void save(ui_app *app)
{
    ui_campaign_game *game = &app->campaign;
    game->has_ended |= fray_run_is_over(look(game->run).phase);
    fray_error error;
    if (app->settings.data_folder)
        notice_autosave(app, &game->save_failing, "Your campaign cannot be saved",
                        write_run(app, &error) ? NULL : &error);
}

static void replace_run(ui_campaign_game *game, fray_run *run)
{
    fray_run_destroy(game->run);
    *game = (ui_campaign_game){.run = run, .folder = game->folder};
}

const fray_run *campaign_game_run(const ui_app *app)
{
    return app->campaign.run;
}

bool campaign_game_act(ui_app *app, const fray_action *action, fray_error *error)
{
    if (!app->campaign.run || app->campaign.has_ended) {
        *error = error_of("No run is under way");
        return false;
    }
    if (fray_run_apply(app->campaign.run, action, error) != FRAY_OK)
        return false;
    save(app);
    return true;
}

static ui_match *match_under_way(const fray_run *run, fray_error *error)
{
    fray_run_view view;
    *error = no_memory_error();
    if (fray_run_look(run, &view) != FRAY_OK)
        return NULL;
    const int32_t number = view.battle_count;
    fray_replay *replay = fray_run_replay(run, number - 1, error);
    ui_match *match = replay ? match_open(replay, error) : NULL;
    if (!match)
        return NULL;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        match->players[side] = fray_replay_scenario(replay)->tactical.fleets[side].player;
    match->stored = false;
    match->origin.campaign_battle = number;
    SDL_memcpy(match->origin.incident_matters, view.incident_matters, sizeof view.incident_matters);
    return match;
}

static void go_to_battle(ui_app *app, bool finishes)
{
    if (look(app->campaign.run).phase != FRAY_RUN_BATTLE) {
        navigation_go(app, (ui_destination){.screen = app->campaign.has_ended ? SCREEN_CAMPAIGN_END
                                                                              : SCREEN_CAMPAIGN});
        return;
    }
    fray_error error;
    ui_match *match = match_under_way(app->campaign.run, &error);
    if (match)
        navigation_go(app, (ui_destination){SCREEN_BATTLE, .match = match, .finishes = finishes,
                                            .continues = fray_replay_length(match->replay) > 1});
    else
        notice_warn(app, app->screen_table[SCREEN_BATTLE].failure, &error);
    match_release(match);
}

void campaign_game_show(ui_app *app)
{
    if (app->campaign.has_ended)
        navigation_go(app, (ui_destination){.screen = SCREEN_CAMPAIGN_END});
    else
        go_to_battle(app, false);
}

void campaign_game_fight(ui_app *app)
{
    go_to_battle(app, false);
}

void campaign_game_auto_fight(ui_app *app)
{
    go_to_battle(app, true);
}

bool campaign_game_start(ui_app *app, const fray_campaign *campaign,
                         const fray_run_options *options, fray_error *error)
{
    if (is_in_another_window(app) && !lock_folder(app, error))
        return false;
    fray_run *run = fray_run_create(campaign, options, error);
    if (!run)
        return false;
    replace_run(&app->campaign, run);
    save(app);
    return true;
}

bool campaign_game_is_under_way(const ui_app *app)
{
    return (app->campaign.run && !app->campaign.has_ended) || exists(app, RUN_NAME);
}

bool campaign_game_open(ui_app *app, fray_error *error)
{
    ui_campaign_game *game = &app->campaign;
    if (game->run && !game->has_ended)
        return true;
    fray_run *run =
        lock_folder(app, error) ? fray_run_load(path_of(app, RUN_NAME).text, error) : NULL;
    if (!run) {
        locked_folder_close(&game->folder);
        return false;
    }
    replace_run(game, run);
    game->owns_file = true;
    if (fray_run_is_over(look(run).phase))
        save(app);
    return true;
}

void campaign_game_continue(ui_app *app)
{
    fray_error error;
    if (campaign_game_open(app, &error))
        campaign_game_show(app);
    else
        notice_warn(app, "The campaign cannot be continued", &error);
}

bool campaign_game_give_up(ui_app *app, fray_error *error)
{
    if (!campaign_game_open(app, error))
        return false;
    if (!app->campaign.has_ended) {
        app->campaign.has_ended = true;
        save(app);
    }
    return true;
}

bool campaign_game_has_ended(const ui_app *app)
{
    return app->campaign.has_ended;
}

bool campaign_game_has_last_run(const ui_app *app)
{
    return app->campaign.has_ended || exists(app, LAST_RUN_NAME);
}

bool campaign_game_open_last_run(ui_app *app, fray_error *error)
{
    if (app->campaign.has_ended)
        return true;
    if (campaign_game_would_be_lost(app)) {
        *error = error_of("The run under way is not saved, and would be lost");
        return false;
    }
    fray_run *run = fray_run_load(path_of(app, LAST_RUN_NAME).text, error);
    if (!run)
        return false;
    replace_run(&app->campaign, run);
    locked_folder_close(&app->campaign.folder);
    app->campaign.has_ended = true;
    return true;
}

void campaign_game_record(ui_app *app, ui_match *match)
{
    ui_campaign_game *game = &app->campaign;
    const fray_run_view view = look(game->run);
    if (view.phase != FRAY_RUN_BATTLE || view.battle_count != match->origin.campaign_battle ||
        game->has_ended)
        return;
    fray_error error;
    const bool recorded = fray_run_record(game->run, match->replay, &error) == FRAY_OK;
    notice_autosave(app, &match->save_failing, "This battle cannot be saved",
                    recorded ? NULL : &error);
    if (recorded)
        save(app);
}

bool campaign_game_would_be_lost(const ui_app *app)
{
    const ui_campaign_game *game = &app->campaign;
    return game->run && !game->has_ended && (game->save_failing || !app->settings.data_folder);
}

void campaign_game_close(ui_app *app)
{
    ui_campaign_game *game = &app->campaign;
    if (game->save_failing)
        save(app);
    if (campaign_game_would_be_lost(app) && !app->closing)
        return;
    replace_run(game, NULL);
    locked_folder_close(&game->folder);
}
