#include "shared/battle_launch.h"

#include "shared/app_state.h"
#include "shared/random_battle.h"
#include "shared/starting_scenarios.h"
#include "shared/unfinished_battle.h"

#include <starfray/challenge.h>
#include <string.h>

/* Releases the match. If that is NULL, `error` says why. */
static bool start(ui_app *app, ui_match *match, ui_transition transition, fray_error *error)
{
    const bool shown = match && navigation_try(app, (ui_destination){SCREEN_BATTLE, .match = match},
                                               transition, error);
    if (!shown)
        notice_warn(app, app->screen_table[SCREEN_BATTLE].failure, error);
    match_release(match);
    return shown;
}

/* No flag changes the daily battle or a challenge, which are the same for everyone. */
static bool is_flagged(const ui_settings *settings, const ui_battle_origin *origin, int side)
{
    return settings->has_player[side] && !origin->day && !origin->challenge.text[0];
}

fray_player player_of_side(const ui_settings *settings, const fray_scenario *scenario,
                           const ui_battle_origin *origin, int side)
{
    const bool flagged = is_flagged(settings, origin, side);
    const fray_player usual =
        flagged ? settings->players[side] : scenario->tactical.fleets[side].player;
    if (origin->player_mode == PLAYERS_HUMANS ||
        (origin->player_mode == PLAYERS_AS_NAMED && usual == FRAY_PLAYER_HUMAN))
        return FRAY_PLAYER_HUMAN;
    if (flagged && usual != FRAY_PLAYER_HUMAN)
        return usual;
    return computer_or_captain(
        origin->commanders[side] != FRAY_PLAYER_HUMAN ? origin->commanders[side] : usual);
}

/* The opponent chosen on the menu plays the menu's own battles against one human, unless a flag
 * names that side's player. */
static void apply_opponent_choice(const ui_settings *settings, const ui_battle_origin *origin,
                                  fray_player players[FRAY_SIDE_COUNT])
{
    const int side = players[FRAY_ATTACKER] == FRAY_PLAYER_HUMAN ? FRAY_DEFENDER : FRAY_ATTACKER;
    if (players[side] == FRAY_PLAYER_HUMAN || players[!side] != FRAY_PLAYER_HUMAN ||
        is_flagged(settings, origin, side))
        return;
    if (origin->day)
        players[side] = FRAY_PLAYER_COMMODORE;
    else if (origin->stock.text[0] || origin->quick || origin->of_pack[0])
        players[side] = settings_opponent(settings);
}

/* Releases the match and returns NULL on failure, as it does for a match that is NULL. */
static ui_match *with_bots(ui_match *match, const ui_settings *settings,
                           const ui_battle_origin *origin, fray_error *error)
{
    if (match)
        match->origin = *origin;
    for (int side = 0; match && side < FRAY_SIDE_COUNT; side++) {
        if (!settings->bots[side] || !is_flagged(settings, origin, side) ||
            match->players[side] == FRAY_PLAYER_HUMAN)
            continue;
        match->bots[side] =
            match_bot_create(settings->bots[side], settings->turn_time, match->replay, error);
        if (!match->bots[side]) {
            match_release(match);
            return NULL;
        }
    }
    return match;
}

ui_match *match_for_settings(const ui_settings *settings, const fray_scenario *scenario,
                             ui_battle_origin origin, uint64_t seed, fray_error *error)
{
    fray_player players[FRAY_SIDE_COUNT];
    /* An effort goes into the battle's own scenario, so that a save and a rematch keep it. */
    fray_scenario fought = *scenario;
    for (int side = 0; side < FRAY_SIDE_COUNT; side++) {
        players[side] = player_of_side(settings, scenario, &origin, side);
        if (is_flagged(settings, &origin, side))
            fought.tactical.fleets[side].effort = settings->efforts[side];
    }
    apply_opponent_choice(settings, &origin, players);
    return with_bots(match_create(&fought, seed, players, error), settings, &origin, error);
}

bool launch_battle(ui_app *app, const fray_scenario *scenario, ui_battle_origin origin,
                   ui_transition transition)
{
    fray_error error;
    const uint64_t seed = origin.challenge.text[0] ? fray_challenge_seed(scenario)
                          : origin.day             ? scenario->seed
                                                   : settings_seed(&app->settings, scenario);
    return start(app, match_for_settings(&app->settings, scenario, origin, seed, &error),
                 transition, &error);
}

/* Destroys the scenario. If that is NULL, `error` says why. */
static void start_and_destroy(ui_app *app, fray_scenario *scenario, ui_battle_origin origin,
                              fray_error *error)
{
    if (scenario)
        launch_battle(app, scenario, origin, TRANSITION_REPLACE);
    else
        start(app, NULL, TRANSITION_REPLACE, error);
    fray_scenario_destroy(scenario);
}

/* The place of the stock scenario after this one; -1 if this is not a stock one. */
static int32_t place_after(const char *id)
{
    for (int32_t index = 0; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index); index++)
        if (strcmp(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index), id) == 0)
            return index + 1;
    return -1;
}

static const char *stock_after(const char *id)
{
    return place_after(id) < 0 ? NULL
                               : fray_stock_scenario_id(FRAY_MODEL_TACTICAL, place_after(id));
}

bool has_next_battle(const ui_match *match)
{
    return match->origin.quick || stock_after(match->origin.stock.text);
}

void launch_next_battle(ui_app *app, const ui_match *match)
{
    ui_battle_origin origin = match->origin;
    const char *id = stock_after(origin.stock.text);
    const ui_battle_draw draw = {.seed = fray_fresh_seed(), .choices = app->settings.quick};
    if (id)
        app->menu_scenario = place_after(origin.stock.text);
    origin.stock = fray_id_of(id);
    fray_error error;
    start_and_destroy(app,
                      id ? stock_scenario(id, &app->settings.loading, &error)
                         : random_battle(&app->settings, draw, &error),
                      origin, &error);
}

/* A rematch of a stored replay has the players that its scenario names. Any other has the players
 * that finished the match. */
void launch_rematch(ui_app *app, const ui_match *match)
{
    const fray_scenario *scenario = fray_replay_scenario(match->replay);
    if (match->origin.challenge.text[0]) {
        launch_battle(app, scenario, match->origin, TRANSITION_REPLACE);
        return;
    }
    const uint64_t seed = fray_fresh_seed();
    fray_error error;
    ui_match *again =
        match->stored ? match_for_settings(&app->settings, scenario, match->origin, seed, &error)
                      : with_bots(match_create(scenario, seed, match->players, &error),
                                  &app->settings, &match->origin, &error);
    start(app, again, TRANSITION_REPLACE, &error);
}

void launch_unfinished_battle(ui_app *app, const char *replay_path)
{
    fray_error error;
    ui_match *match = unfinished_battle_open(replay_path, &error);
    if (!match) {
        notice_warn(app, "This battle cannot be continued", &error);
        return;
    }
    if (navigation_go(
            app, (ui_destination){SCREEN_BATTLE, .match = match, .continues = !match->stored}) &&
        match->stored) {
        error = error_of("Another release of Starfray saved it, and its orders give another battle "
                         "in this one.");
        notice_warn(app, "This battle can only be watched", &error);
    }
    match_release(match);
}
