/* Bots as players in the window. */
#include "cases.h"
#include "driver.h"
#include "shared/opponent_choice.h"

#define ENDS_EVERY_TURN "while echo '{\"cmd\": \"end\"}' && read -r answer; do :; done"

static ui_settings with_bot(fray_side side, const char *command)
{
    ui_settings settings = settings_defaults();
    settings.speed = SPEED_INSTANT;
    settings.has_seed = true;
    settings.has_player[side] = true;
    settings.players[side] = FRAY_PLAYER_CAPTAIN;
    settings.bots[side] = command;
    return settings;
}

START_TEST(a_bot_gives_the_orders_of_its_side_against_an_admiral)
{
    ui_settings settings = with_bot(FRAY_ATTACKER, ENDS_EVERY_TURN);
    settings.has_player[FRAY_DEFENDER] = true;
    settings.players[FRAY_DEFENDER] = FRAY_PLAYER_ADMIRAL;
    settings.efforts[FRAY_DEFENDER] = 0.05;
    settings.quit_after_battle = true;
    ui_app *app = in_file("first-contact", settings);
    settle(app);
    const fray_replay *replay = app->finished->replay;
    for (int32_t step = 1; step < fray_replay_length(replay); step++)
        if (fray_battle_side_to_act(fray_replay_battle(replay, step - 1)) == FRAY_ATTACKER)
            ck_assert_int_eq(fray_replay_step(replay, step)->order.type, FRAY_ORDER_END);
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(replay, &outcome), FRAY_OK);
    ck_assert_int_eq(outcome.winner, FRAY_DEFENDER_WINS);
    ck_assert_int_eq(outcome.forfeit, FRAY_FORFEIT_NONE);
    app_destroy(app);
}
END_TEST

START_TEST(a_bot_that_exits_forfeits_to_the_human)
{
    ui_app *app = in_file("first-contact", with_bot(FRAY_DEFENDER, "exit 1"));
    ui_match *match = match_retain(battle_in(app)->match);
    while (match_can_go_on(match)) {
        press_key(app, SDLK_SPACE);
        settle(app);
    }
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(match->replay, &outcome), FRAY_OK);
    ck_assert_int_eq(outcome.winner, FRAY_ATTACKER_WINS);
    ck_assert_int_eq(outcome.forfeit, FRAY_FORFEIT_EXITED);
    match_release(match);
    app_destroy(app);
}
END_TEST

START_TEST(the_window_takes_input_while_a_bot_thinks_and_can_close)
{
    ui_settings settings = with_bot(FRAY_DEFENDER, "sleep 600");
    settings.turn_time = FRAY_MAX_TURN_TIME;
    ui_app *app = in_file("first-contact", settings);
    jobs_set_timing(app->jobs, JOBS_IN_BACKGROUND);
    while (match_awaits_human(battle_in(app)->match)) {
        press_key(app, SDLK_SPACE);
        wait_for(app, 0.1);
    }
    wait_for(app, 2);
    ck_assert(match_awaits_bot(battle_in(app)->match));
    press_key(app, SDLK_p);
    ck_assert(playback_is_paused(&battle_in(app)->playback));
    app_destroy(app);
}
END_TEST

START_TEST(the_menu_marks_no_computer_for_a_bot_until_one_is_chosen_in_its_place)
{
    ui_app *app = at_menu(with_bot(FRAY_DEFENDER, "exit 1"));
    app_draw(app);
    ck_assert_int_eq(commander_marked(&app->settings, FRAY_DEFENDER, FRAY_PLAYER_CAPTAIN),
                     FRAY_PLAYER_HUMAN);
    click(app, "Fight");
    ck_assert_ptr_nonnull(match_bot_of(battle_in(app)->match, FRAY_DEFENDER));
    navigation_back(app);
    click(app, "Cadet");
    click(app, "Fight");
    ck_assert_ptr_null(match_bot_of(battle_in(app)->match, FRAY_DEFENDER));
    ck_assert_int_eq(battle_in(app)->match->players[FRAY_DEFENDER], FRAY_PLAYER_CADET);
    app_destroy(app);
}
END_TEST

void add_bot_cases(Suite *suite)
{
    ADD_CASE(suite, "bots", a_bot_gives_the_orders_of_its_side_against_an_admiral,
             a_bot_that_exits_forfeits_to_the_human,
             the_menu_marks_no_computer_for_a_bot_until_one_is_chosen_in_its_place,
             the_window_takes_input_while_a_bot_thinks_and_can_close);
}
