/* The admiral in the window: its background job, its hints, and the win chance. */
#include "cases.h"
#include "driver.h"
#include "shared/analysis/win_history.h"

#include <starfray/review.h>

#include <string.h>

#define LANCER "design: {name: Lancer, hull: medium, weapons: [{type: laser, count: 3}]}"
#define DART "design: {name: Dart, hull: small, weapons: [{type: laser, count: 1}]}"

enum { FAR = 9, NEAR = 2 };

static ui_string fight(int column)
{
    return string_format("attacker: {retreat: never, stacks: [{count: 4, at: [0, 3], " LANCER
                         "}]}\n"
                         "defender: {retreat: never, player: admiral,"
                         " stacks: [{count: 12, at: [%d, 3], " DART "}]}\n",
                         column);
}

static ui_app *in_seeded_battle(const char *text, uint64_t seed)
{
    ui_app *app = at_menu((ui_settings){.has_seed = true, .seed = seed, .speed = SPEED_INSTANT});
    fray_error error;
    fray_scenario *scenario = fray_scenario_parse(text, strlen(text), "test", NULL, &error);
    ck_assert_msg(scenario, "%d: %s", error.line, error.message);
    launch_battle(app, scenario, (ui_battle_origin){.player_mode = PLAYERS_AS_NAMED},
                  TRANSITION_REPLACE);
    fray_scenario_destroy(scenario);
    wait_for(app, 0);
    return app;
}

static uint64_t latest_hash(const ui_app *app)
{
    return match_last_step(battle_in(app)->match)->hash;
}

static void finish_thinking(ui_app *app)
{
    jobs_finish(app->jobs);
    wait_for(app, 0);
}

/* The human has just ended a turn, and the admiral has yet to answer. */
static ui_app *with_admiral_thinking(ui_job_timing timing)
{
    ui_app *app = in_battle(fight(FAR).text);
    jobs_set_timing(app->jobs, timing);
    click(app, "End turn");
    return app;
}

START_TEST(the_window_goes_on_while_the_admiral_thinks)
{
    ui_app *app = with_admiral_thinking(JOBS_HELD);
    const int32_t before = orders_given(app);
    wait_for(app, 5);
    press_key(app, SDLK_p);
    ck_assert(playback_is_paused(&battle_in(app)->playback));
    finish_thinking(app);
    ck_assert_int_eq(orders_given(app), before);
    press_key(app, SDLK_PERIOD);
    ck_assert_int_eq(orders_given(app), before + 1);
    app_destroy(app);
}
END_TEST

START_TEST(a_single_step_waits_for_the_admiral)
{
    ui_app *app = with_admiral_thinking(JOBS_HELD);
    const int32_t before = orders_given(app);
    press_key(app, SDLK_PERIOD);
    wait_for(app, 5);
    ck_assert_int_eq(orders_given(app), before);
    finish_thinking(app);
    settle(app);
    ck_assert_int_eq(orders_given(app), before + 1);
    app_destroy(app);
}
END_TEST

START_TEST(an_undo_while_the_admiral_thinks_leaves_no_trace)
{
    ui_app *direct = in_battle(fight(FAR).text);
    ui_app *app = with_admiral_thinking(JOBS_HELD);
    press_key(app, SDLK_z);
    finish_thinking(app);
    ck_assert_uint_eq(latest_hash(app), latest_hash(direct));
    click_square(direct, 1, 4);
    click_square(app, 1, 4);
    while (!human_may_order(&battle_in(app)->orders))
        finish_thinking(app);
    ck_assert_uint_eq(latest_hash(app), latest_hash(direct));
    app_destroy(direct);
    app_destroy(app);
}
END_TEST

START_TEST(a_side_taken_over_while_the_admiral_thinks_is_the_humans)
{
    ui_app *app = with_admiral_thinking(JOBS_HELD);
    const int32_t before = orders_given(app);
    click(app, "Take over");
    click(app, "Both sides");
    finish_thinking(app);
    ck_assert_int_eq(orders_given(app), before);
    ck_assert(human_may_order(&battle_in(app)->orders));
    app_destroy(app);
}
END_TEST

/* With real threads, for the sanitizers to watch. */
START_TEST(rewinding_leaving_and_quitting_are_safe_while_the_admiral_thinks)
{
    ui_app *app = with_admiral_thinking(_i ? JOBS_IN_BACKGROUND : JOBS_HELD);
    app_draw(app);
    press_key(app, SDLK_HOME);
    click(app, "Take over");
    click(app, "Both sides");
    ck_assert_int_eq(orders_given(app), 0);
    press_key(app, SDLK_h);
    app_draw(app);
    click(app, "Menu");
    click(app, "Leave");
    ck_assert(has_control(app, "Fight"));
    click(app, "Admiral");
    click(app, "Fight");
    press_key(app, SDLK_a);
    app_draw(app);
    app_destroy(app);
}
END_TEST

START_TEST(admirals_fight_the_same_battle_however_their_jobs_are_timed)
{
    const fray_player defender = _i < 2 ? FRAY_PLAYER_ADMIRAL : FRAY_PLAYER_CADET;
    ui_app *app = at_menu((ui_settings){.has_seed = true,
                                        .seed = 5,
                                        .has_player = {true, true},
                                        .players = {FRAY_PLAYER_ADMIRAL, defender},
                                        .quit_after_battle = true,
                                        .speed = SPEED_INSTANT});
    jobs_set_timing(app->jobs, _i % 2 ? JOBS_IN_BACKGROUND : JOBS_HELD);
    drop_file(app, UI_FILE("duel.yaml"));
    while (!app->finished)
        finish_thinking(app);
    fray_battle *battle = fray_battle_clone(fray_replay_battle(app->finished->replay, 0));
    fray_ai *computers[] = {fray_ai_create(FRAY_PLAYER_ADMIRAL), fray_ai_create(defender)};
    fray_battle_play(battle, computers[0], computers[1], NULL);
    ck_assert_uint_eq(match_last_step(app->finished)->hash, fray_battle_hash(battle));
    fray_ai_destroy(computers[0]);
    fray_ai_destroy(computers[1]);
    fray_battle_destroy(battle);
    app_destroy(app);
}
END_TEST

static bool is_fought_by(const ui_app *app, fray_player one, fray_player other)
{
    const fray_player *players = battle_in(app)->match->players;
    return (players[0] == one && players[1] == other) || (players[0] == other && players[1] == one);
}

START_TEST(the_menus_opponent_is_fought_but_not_watched_nor_put_in_a_file)
{
    ui_app *app = at_menu(settings_defaults());
    click(app, "Fight");
    ck_assert(is_fought_by(app, FRAY_PLAYER_HUMAN, FRAY_PLAYER_CAPTAIN));
    navigation_back(app);
    click(app, "Cadet");
    click(app, "Quick battle");
    click(app, "Fight");
    ck_assert(is_fought_by(app, FRAY_PLAYER_HUMAN, FRAY_PLAYER_CADET));
    navigation_back(app);
    click(app, "Watch");
    press_key(app, SDLK_RETURN);
    ck_assert(is_fought_by(app, FRAY_PLAYER_CAPTAIN, FRAY_PLAYER_CAPTAIN));
    drop_file(app, UI_FILE("duel.yaml"));
    ck_assert(is_fought_by(app, FRAY_PLAYER_HUMAN, FRAY_PLAYER_CAPTAIN));
    app_destroy(app);
}
END_TEST

static ui_advice hinted(ui_app *app)
{
    click(app, "Hint");
    ui_advice advice;
    ck_assert(hint_advice(&battle_in(app)->orders, &advice));
    return advice;
}

static bool same_order(fray_order a, fray_order b)
{
    return a.type == b.type && fray_distance(a.to, b.to) == 0 && a.bank == b.bank &&
           a.target == b.target;
}

START_TEST(a_hint_changes_nothing_until_it_is_played_and_then_plays_as_the_admiral)
{
    ui_app *app = in_battle(fight(NEAR).text);
    const fray_replay *replay = battle_in(app)->match->replay;
    const int32_t before = orders_given(app);
    const uint64_t hash = latest_hash(app);
    const ui_advice advice = hinted(app);
    app_draw(app);
    ck_assert_uint_eq(latest_hash(app), hash);
    click(app, "Play it");
    for (int index = 0; index < advice.count; index++) {
        fray_decision expected;
        ai_decide(FRAY_PLAYER_ADMIRAL, fray_replay_battle(replay, before + index), true, &expected);
        ck_assert(same_order(fray_replay_step(replay, before + index + 1)->order, expected.order));
    }
    ck_assert(!has_control(app, "Play it"));
    app_destroy(app);
}
END_TEST

START_TEST(a_late_hint_is_not_shown_for_a_position_that_has_passed)
{
    ui_app *app = in_battle(fight(FAR).text);
    jobs_set_timing(app->jobs, JOBS_HELD);
    press_key(app, SDLK_h);
    ck_assert(has_control(app, "Close the hint") && !has_control(app, "Play it"));
    click_square(app, 1, 3);
    while (!human_may_order(&battle_in(app)->orders))
        finish_thinking(app);
    ck_assert(!has_control(app, "Close the hint"));
    press_key(app, SDLK_h);
    finish_thinking(app);
    ck_assert(has_control(app, "Play it"));
    press_key(app, SDLK_ESCAPE);
    ck_assert(!has_control(app, "Play it") && battle_in(app)->screen.overlays.count == 0);
    app_destroy(app);
}
END_TEST

static double chance_shown(ui_app *app)
{
    app_draw(app);
    return tween_value(&battle_in(app)->panels.chance_bar.shares[FRAY_ATTACKER], app->now);
}

/* The scouts can close in and fire in one turn, so their hint has two parts. */
static const char dash[] =
    "attacker: {retreat: never, stacks: [{count: 3, at: [0, 3], design: {name: Scout, hull: small,"
    " engine: ion-drives, maneuver: maneuver-6, weapons: [{type: laser, count: 1}]}}]}\n"
    "defender: {retreat: never, stacks: [{count: 2, at: [3, 3], " DART "}]}\n";

START_TEST(neither_hint_nor_win_chance_depends_on_the_battles_dice)
{
    ui_app *first = in_seeded_battle(dash, 0);
    const ui_advice expected = hinted(first);
    ck_assert_int_eq(expected.count, 2);
    for (uint64_t seed = 1; seed < 5; seed++) {
        ui_app *app = in_seeded_battle(dash, seed);
        ck_assert_uint_ne(latest_hash(app), latest_hash(first));
        const ui_advice advice = hinted(app);
        ck_assert_int_eq(advice.count, expected.count);
        for (int index = 0; index < advice.count; index++)
            ck_assert(same_order(advice.choices[index].order, expected.choices[index].order));
        ck_assert_double_eq(chance_shown(app), chance_shown(first));
        app_destroy(app);
    }
    app_destroy(first);
}
END_TEST

START_TEST(a_hint_stops_at_a_move_that_draws_fire)
{
    ui_app *app = in_battle(
        "attacker: {retreat: never, stacks: [{count: 40, at: [0, 3], " LANCER "}]}\n"
        "defender: {retreat: never, player: human, stacks: [{count: 9, at: [2, 3], design: {name:"
        " Picket, hull: medium, computer: battle-computer-3, weapons: [{type: laser, count: "
        "1}]}}]}\n");
    click(app, "End turn");
    const fray_replay *replay = battle_in(app)->match->replay;
    const int32_t step = orders_given(app) + 1;
    const ui_advice advice = hinted(app);
    press_key(app, SDLK_RETURN);
    ck_assert(advice.choices[0].order.type == FRAY_ORDER_MOVE &&
              fray_replay_step(replay, step)->rolled_dice);
    ck_assert_int_eq(advice.count, 1);
    app_destroy(app);
}
END_TEST

static ui_app *after_a_battle(void)
{
    ui_app *app = in_seeded_battle(fight(FAR).text, 3);
    press_key(app, SDLK_a);
    settle(app);
    return app;
}

START_TEST(the_bar_eases_after_the_timeline_and_then_lets_the_window_sleep)
{
    ui_app *app = after_a_battle();
    click(app, "Watch again");
    const double opening = chance_shown(app);
    fray_outcome outcome;
    fray_replay_outcome(battle_in(app)->match->replay, &outcome);
    const double ending = outcome.winner == FRAY_ATTACKER_WINS;
    ck_assert(opening > 0 && opening < 1);
    press_key(app, SDLK_END);
    ck_assert_double_eq(chance_shown(app), opening);
    wait_for(app, 0.25);
    ck_assert_double_eq_tol(chance_shown(app), (opening + ending) / 2, 1e-9);
    ck_assert(app_is_animating(app));
    settle(app);
    ck_assert_double_eq_tol(chance_shown(app), ending, 1e-9);
    press_key(app, SDLK_HOME);
    app_draw(app);
    settle(app);
    ck_assert_double_eq_tol(chance_shown(app), opening, 1e-9);
    app_destroy(app);
}
END_TEST

START_TEST(a_swing_is_one_click_from_its_moment)
{
    ui_app *app = after_a_battle();
    jobs_set_timing(app->jobs, JOBS_IN_BACKGROUND);
    app_draw(app);
    finish_thinking(app);
    click(app, _i ? "Mark 1" : "Swing 1");
    settle(app);
    ui_battle *battle = battle_in(app);
    const ui_job *job = win_history_start(app->jobs, battle->match);
    jobs_finish(app->jobs);
    ui_win_history history;
    ui_swing swings[MOST_SWINGS];
    ck_assert(job_read(job, &history) &&
              win_history_swings(&history, battle->match->replay, swings) > 0);
    ck_assert(playback_is_paused(&battle->playback));
    ck_assert_int_eq(playback_moment(&battle->playback), swings[0].cause.step);
    app_destroy(app);
}
END_TEST

/* Each chance holds for so many points. */
static int swings_of(const double *chances, int count, int hold, ui_swing swings[MOST_SWINGS])
{
    ui_app *app = in_seeded_battle(fight(FAR).text, 3);
    ui_match *match = match_retain(battle_in(app)->match);
    press_key(app, SDLK_a);
    settle(app);
    ui_win_history history = {.count = count * hold};
    ck_assert_int_lt(history.count, fray_replay_length(match->replay));
    for (int point = 0; point < history.count; point++) {
        history.steps[point] = point;
        history.chances[point] = chances[point / hold];
    }
    const int found = win_history_swings(&history, match->replay, swings);
    match_release(match);
    app_destroy(app);
    return found;
}

START_TEST(the_biggest_lasting_swings_are_told_in_order_and_spikes_are_not)
{
    ui_swing swings[MOST_SWINGS];
    ck_assert_int_eq(swings_of((double[]){0.5, 0.55, 0.5}, 3, 3, swings), 0);
    ck_assert_int_eq(swings_of((double[]){0.5, 0.5, 0.5, 0.7, 0.5, 0.5, 0.5}, 7, 1, swings), 0);
    ck_assert_int_eq(swings_of((double[]){0.5, 0.7, 0.6, 0.2, 0.5}, 5, 3, swings), 3);
    ck_assert(swings[0].point == 3 && swings[1].point == 9 && swings[2].point == 12);
}
END_TEST

START_TEST(a_swing_says_who_did_what)
{
    ui_app *app = in_battle("attacker: {stacks: [{count: 90, at: [0, 3], " LANCER "}]}\n"
                            "defender: {retreat: never, player: human, stacks: [{count: 1, at: [1, "
                            "3], design: {name: Barge, hull: huge}},"
                            " {count: 1, at: [1, 4], design: {name: Skiff, hull: small}}]}\n");
    ui_match *match = match_retain(battle_in(app)->match);
    while (shown_view(app)->stacks[shown_view(app)->acting].side != FRAY_ATTACKER)
        click(app, "End turn");
    const int32_t step = orders_given(app) + 1;
    click_square(app, 1, 4);
    const ui_swing_cause cause = swing_cause(match->replay, 1, step, FRAY_DEFENDER);
    ck_assert_str_eq(cause.words.text, "Lancer wiped out Skiff");
    ck_assert_int_eq(cause.step, step);
    /* A kill that cost its side ground must not read as a triumph. */
    const ui_swing_cause waste = swing_cause(match->replay, step, step, FRAY_ATTACKER);
    ck_assert_str_eq(waste.words.text, "Lancer spent its turn on Skiff");
    match_release(match);
    app_destroy(app);
}
END_TEST

START_TEST(another_engines_replay_has_no_win_chance)
{
    ui_app *app = after_a_battle();
    click(app, "Watch again");
    fray_error error;
    char *text = fray_replay_text(battle_in(app)->match->replay, &error);
    char *engine = strstr(text, "\"engine\":") + strlen("\"engine\":");
    *engine = *engine == '9' ? '8' : '9';
    char *hash = strstr(text, "\"hash\":\"") + strlen("\"hash\":\"");
    *hash = *hash == '0' ? '1' : '0';
    fray_replay *replay = fray_replay_parse(text, strlen(text), "other.fray", &error);
    fray_text_destroy(text);
    ck_assert_msg(replay, "%s", error.message);
    ui_match *match = match_open(replay, &error);
    navigation_go(app, (ui_destination){SCREEN_BATTLE, .match = match});
    match_release(match);
    app_draw(app);
    ck_assert(has_control(app, "Resume") && !battle_in(app)->panels.chance_bar.filled);
    click(app, "Resume");
    settle(app);
    app_draw(app);
    ck_assert(has_control(app, "Strength by round") && !has_control(app, "Win chance"));
    ck_assert(!has_control(app, "Review"));
    ck_assert_ptr_null(fray_review_create(replay, FRAY_ATTACKER, &error));
    ck_assert_int_eq(error.status, FRAY_WRONG_PHASE);
    app_destroy(app);
}
END_TEST

void add_analysis_cases(Suite *suite)
{
    TCase *analysis = ADD_CASE(
        suite, "analysis", a_hint_stops_at_a_move_that_draws_fire, a_swing_says_who_did_what,
        another_engines_replay_has_no_win_chance, the_window_goes_on_while_the_admiral_thinks,
        a_single_step_waits_for_the_admiral, an_undo_while_the_admiral_thinks_leaves_no_trace,
        a_side_taken_over_while_the_admiral_thinks_is_the_humans,
        the_menus_opponent_is_fought_but_not_watched_nor_put_in_a_file,
        a_hint_changes_nothing_until_it_is_played_and_then_plays_as_the_admiral,
        a_late_hint_is_not_shown_for_a_position_that_has_passed,
        neither_hint_nor_win_chance_depends_on_the_battles_dice,
        the_bar_eases_after_the_timeline_and_then_lets_the_window_sleep,
        the_biggest_lasting_swings_are_told_in_order_and_spikes_are_not);
    tcase_add_loop_test(analysis, rewinding_leaving_and_quitting_are_safe_while_the_admiral_thinks,
                        0, 2);
    tcase_add_loop_test(analysis, admirals_fight_the_same_battle_however_their_jobs_are_timed, 0,
                        4);
    tcase_add_loop_test(analysis, a_swing_is_one_click_from_its_moment, 0, 2);
}
