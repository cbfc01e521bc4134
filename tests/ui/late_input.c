/* A turn is not lost to a key or click that was meant for the turn before, nor a shot to a pass. */
#include "cases.h"
#include "driver.h"

/* Each moves one square a turn. First acts before Second, and both before the enemy. */
#define PAIR(weapon, enemy_x)                                                                      \
    "attacker:\n"                                                                                  \
    "  stacks:\n"                                                                                  \
    "    - {count: 1, at: [2, 2], design: {name: First, hull: large,\n"                            \
    "       computer: battle-computer-5, weapons: [" weapon "]}}\n"                                \
    "    - {count: 1, at: [2, 5], design: {name: Second, hull: large,\n"                           \
    "       computer: battle-computer-3, weapons: [laser]}}\n"                                     \
    "defender: {player: human, stacks: [{count: 9, at: [" #enemy_x ", 2],\n"                       \
    "           design: {name: Hulk, hull: huge, shield: deflector-shield-4}}]}\n"

enum { FIRST, SECOND, HULK };

static void be_hasty(void)
{
    player_habits = (ui_player_habits){.is_hasty = true, .reads_question = true};
}

static void run_frames(ui_app *app, double seconds)
{
    for (int frame = 0; frame < seconds * 50; frame++)
        wait_for(app, 0.02);
}

static bool has_dialog(const ui_app *app)
{
    return app->screen->overlays.count > 0;
}

typedef enum late_act { LATE_SPACE, LATE_CLICK, LATE_RETREAT, LATE_ACTS } late_act;

START_TEST(input_up_to_a_second_after_a_full_move_leaves_the_next_turn_alone)
{
    static const double speeds[] = {1, 4, SPEED_INSTANT};
    ui_app *app = in_battle(PAIR("laser", 9));
    const SDL_Point end_turn = place_of_control(app, "End turn");
    for (int trial = 0; trial < 3 * LATE_ACTS * 6; trial++) {
        app->settings.speed = speeds[trial % 3];
        const late_act act = (late_act)(trial / 3 % LATE_ACTS);
        const int fifths = trial / (3 * LATE_ACTS);
        click_square(app, 3, 2);
        run_frames(app, 0.2 * fifths);
        if (act == LATE_CLICK)
            click_at(app, end_turn);
        else
            press_key(app, act == LATE_SPACE ? SDLK_SPACE : SDLK_r);
        settle(app);
        REQUIRE(shown_view(app)->acting == SECOND && !has_dialog(app), "trial %d", trial);
        press_key(app, SDLK_z);
    }
    app_destroy(app);
}
END_TEST

START_TEST(a_late_key_says_why_it_did_nothing_and_a_later_one_works)
{
    ui_app *app = in_battle(PAIR("laser", 9));
    click_square(app, 3, 2);
    press_key(app, SDLK_SPACE);
    ck_assert_str_eq(app->gui.tip.text, "The last turn is over already. This one is Second's");
    settle(app);
    press_key(app, SDLK_SPACE);
    ck_assert_int_eq(shown_view(app)->acting, HULK);
    app_destroy(app);
}
END_TEST

START_TEST(a_press_that_outlasts_its_turn_does_not_end_the_next)
{
    ui_app *app = in_battle(PAIR("ion-cannon", 4));
    click_square(app, 4, 2);
    const SDL_Point end_turn = place_of_control(app, "End turn");
    press_button(app, end_turn, true);
    while (shown_view(app)->acting == FIRST)
        wait_for(app, 0.1);
    app_draw(app);
    settle(app);
    press_button(app, end_turn, false);
    ck_assert_int_eq(shown_view(app)->acting, SECOND);
    app_destroy(app);
}
END_TEST

START_TEST(mashing_space_through_an_animation_ends_one_turn)
{
    ui_app *app = in_battle(PAIR("laser", 9));
    app->settings.speed = 1;
    press_key(app, SDLK_SPACE);
    while (!human_may_order(&battle_in(app)->orders)) {
        wait_for(app, 0.02);
        press_key(app, SDLK_SPACE);
    }
    wait_for(app, 0.1);
    press_key(app, SDLK_SPACE);
    ck_assert_int_eq(orders_given(app), 1);
    app_destroy(app);
}
END_TEST

START_TEST(a_turn_that_is_kept_open_waits_for_the_player)
{
    ui_app *app = in_battle(PAIR("laser", 9));
    app->settings.keeps_turns_open = true;
    click_square(app, 3, 2);
    wait_for(app, 60);
    ck_assert_int_eq(shown_view(app)->acting, FIRST);
    ck_assert(!app_is_animating(app));
    press_key(app, SDLK_SPACE);
    ck_assert_int_eq(shown_view(app)->acting, SECOND);
    app_destroy(app);
}
END_TEST

START_TEST(passing_with_a_shot_in_hand_asks_once)
{
    ui_app *app = in_battle(PAIR("ion-cannon", 3));
    click(app, "End turn");
    click(app, "Go back");
    press_key(app, SDLK_SPACE);
    wait_for(app, 0.1);
    press_key(app, SDLK_SPACE);
    ck_assert_int_eq(orders_given(app), 0);
    wait_for(app, 1);
    press_key(app, SDLK_SPACE);
    ck_assert_int_eq(shown_view(app)->acting, SECOND);
    ck_assert(!has_dialog(app));
    app_destroy(app);
}
END_TEST

START_TEST(a_held_bank_or_one_that_the_shield_stops_is_no_shot_in_hand)
{
    ui_app *blocked = in_battle(PAIR("laser", 3));
    press_key(blocked, SDLK_SPACE);
    ck_assert_int_eq(shown_view(blocked)->acting, SECOND);
    app_destroy(blocked);

    ui_app *held = in_battle(PAIR("ion-cannon", 3));
    press_key(held, SDLK_1);
    press_key(held, SDLK_SPACE);
    ck_assert_int_eq(shown_view(held)->acting, SECOND);
    app_destroy(held);
}
END_TEST

START_TEST(missiles_that_were_passed_up_are_not_asked_about_again)
{
    ui_app *app = in_battle(PAIR("hyper-x-rockets-2", 6));
    click(app, "End turn");
    ck_assert(has_dialog(app));
    for (int clicks = 0; clicks < 4; clicks++)
        click(app, "End turn");
    ck_assert_int_eq(shown_view(app)->round, 2);
    ck_assert_int_eq(shown_view(app)->acting, SECOND);
    app_destroy(app);
}
END_TEST

START_TEST(a_late_return_does_not_bombard)
{
    ui_app *app = in_battle("attacker: {stacks: [{count: 2, design: {name: Bomber, hull: large,\n"
                            "            weapons: [nuclear-bomb]}}]}\n"
                            "defender: {colony: {name: Vega, population: 80}}\n");
    press_key(app, SDLK_RETURN);
    ck_assert(has_control(app, "Spare it"));
    wait_for(app, 1);
    press_key(app, SDLK_RETURN);
    ck_assert(!has_control(app, "Spare it"));
    app_destroy(app);
}
END_TEST

void add_late_input_cases(Suite *suite)
{
    TCase *late = ADD_CASE(
        suite, "late input", input_up_to_a_second_after_a_full_move_leaves_the_next_turn_alone,
        a_late_key_says_why_it_did_nothing_and_a_later_one_works,
        a_press_that_outlasts_its_turn_does_not_end_the_next,
        mashing_space_through_an_animation_ends_one_turn,
        a_turn_that_is_kept_open_waits_for_the_player, passing_with_a_shot_in_hand_asks_once,
        a_held_bank_or_one_that_the_shield_stops_is_no_shot_in_hand,
        missiles_that_were_passed_up_are_not_asked_about_again, a_late_return_does_not_bombard);
    tcase_add_checked_fixture(late, be_hasty, reset_player_habits);
}
