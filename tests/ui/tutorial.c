/* The tips of the first battle. */
#include "cases.h"
#include "driver.h"

#include <string.h>

#define HUNTER(weapons)                                                                            \
    "attacker: {stacks: [{count: 9, at: [1, 3], design: {name: A, hull: large,"                    \
    " engine: nuclear-engines, maneuver: maneuver-2, weapons: [" weapons "]}}]}\n"
#define PREY(x, weapons)                                                                           \
    "defender: {retreat: never, stacks: [{count: 1, at: [" #x ", 3], design: {name: D,"            \
    " hull: large, weapons: [" weapons "]}}]}\n"

static const char far_apart[] = HUNTER("laser") PREY(9, "laser");
static const char in_gun_range[] = HUNTER("laser") PREY(3, "laser");
static const char in_missile_range[] = HUNTER("nuclear-missile-2") PREY(6, "laser");
static const char under_missile_fire[] = HUNTER("laser") PREY(9, "zeon-missiles-2");
static const char walkover[] = HUNTER("{type: heavy-ion-cannon, count: 6}") PREY(3, "laser");

/* The fleets are the test's own, so that the stock ones can be retuned. */
static void start(ui_app *app, const char *text, const char *stock, ui_player_mode player_mode)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_parse(text, strlen(text), "test", NULL, &error);
    ck_assert_msg(scenario, "%d: %s", error.line, error.message);
    launch_battle(app, scenario,
                  (ui_battle_origin){.player_mode = player_mode, .stock = fray_id_of(stock)},
                  TRANSITION_REPLACE);
    fray_scenario_destroy(scenario);
    wait_for(app, 0);
}

static ui_app *in_first_battle(const char *text)
{
    ui_app *app = at_menu((ui_settings){.has_seed = true, .seed = 1, .speed = SPEED_INSTANT});
    start(app, text, fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 0), PLAYERS_AS_NAMED);
    return app;
}

static ui_lesson lesson_shown(ui_app *app)
{
    settle(app);
    app_draw(app);
    return battle_in(app)->panels.tutorial.shown;
}

static bool points_at_square(const ui_app *app, int32_t x, int32_t y)
{
    const ui_grid board = battle_board(app->gui.canvas);
    return box_contains(board_square(&board, (fray_square){x, y}),
                        box_center(battle_in(app)->panels.tutorial.subject));
}

static bool points_at_control(const ui_app *app, const char *name)
{
    return box_contains(gui_find(&app->gui, name)->box,
                        box_center(battle_in(app)->panels.tutorial.subject));
}

START_TEST(out_of_reach_the_tips_teach_moving_then_undo_then_ending_the_turn)
{
    ui_app *app = in_first_battle(far_apart);
    ck_assert_int_eq(lesson_shown(app), LESSON_MOVE);
    ck_assert(points_at_square(app, 3, 3) || points_at_square(app, 3, 4));
    click_square(app, 2, 3);
    ck_assert_int_eq(lesson_shown(app), LESSON_UNDO);
    ck_assert(points_at_control(app, "Undo"));
    click(app, "Undo");
    ck_assert_int_eq(lesson_shown(app), LESSON_END_TURN);
    ck_assert(points_at_control(app, "End turn"));
    click(app, "End turn");
    ck_assert_int_eq(lesson_shown(app), LESSON_NONE);
    app_destroy(app);
}
END_TEST

START_TEST(an_enemy_in_reach_is_first_to_be_pointed_at_and_then_fired_at)
{
    ui_app *app = in_first_battle(in_gun_range);
    ck_assert_int_eq(lesson_shown(app), LESSON_POINT);
    ck_assert(points_at_square(app, 3, 3));
    point_at(app, place_of_square(app, (fray_square){3, 3}));
    ck_assert_int_eq(lesson_shown(app), LESSON_FORECAST);
    point_at(app, place_of_square(app, (fray_square){0, 0}));
    ck_assert_int_eq(lesson_shown(app), LESSON_FIRE);
    ck_assert(points_at_square(app, 3, 3));
    click_square(app, 3, 3);
    settle(app);
    press_key(app, SDLK_SPACE);
    ck_assert_int_eq(lesson_shown(app), LESSON_DANGER);
    app_destroy(app);
}
END_TEST

START_TEST(a_stack_with_only_missiles_in_range_is_told_to_launch)
{
    ui_app *app = in_first_battle(in_missile_range);
    press_key(app, SDLK_TAB);
    ck_assert_int_eq(lesson_shown(app), LESSON_FORECAST);
    press_key(app, SDLK_UP);
    ck_assert_int_eq(lesson_shown(app), LESSON_LAUNCH);
    ck_assert(points_at_square(app, 6, 3));
    click_square(app, 6, 3);
    ck_assert_int_eq(lesson_shown(app), LESSON_MOVE);
    app_destroy(app);
}
END_TEST

START_TEST(a_stack_that_a_salvo_chases_is_warned)
{
    ui_app *app = in_first_battle(under_missile_fire);
    click_square(app, 3, 3);
    ck_assert_int_eq(lesson_shown(app), LESSON_CHASED);
    ck_assert_int_eq(shown_view(app)->salvo_count, 1);
    app_destroy(app);
}
END_TEST

START_TEST(a_square_in_the_enemys_reach_teaches_danger_and_then_pinning)
{
    ui_app *app = in_first_battle(HUNTER("laser") PREY(6, "{type: laser, count: 9}"));
    click_square(app, 2, 3);
    ck_assert_int_eq(lesson_shown(app), LESSON_UNDO);
    click(app, "End turn");
    ck_assert_int_eq(lesson_shown(app), LESSON_DANGER);
    const ui_tutorial *tutorial = &battle_in(app)->panels.tutorial;
    const ui_grid board = battle_board(app->gui.canvas);
    fray_square square;
    ck_assert(board_pick(&board, box_center(tutorial->subject), &square));
    ck_assert_int_le(fray_distance(square, shown_view(app)->stacks[1].at), 2);
    click_square(app, 1, 3);
    for (int turn = 0; turn < 4 && lesson_shown(app) != LESSON_PIN; turn++)
        click_at(app, next_click(app));
    ck_assert_int_eq(lesson_shown(app), LESSON_PIN);
    press_key(app, SDLK_i);
    ck_assert_int_eq(lesson_shown(app), LESSON_NONE);
    app_destroy(app);
}
END_TEST

START_TEST(a_stack_that_could_launch_or_close_in_is_shown_the_switch)
{
    ui_app *app = in_first_battle(HUNTER("laser, nuclear-missile-2") PREY(4, "laser"));
    press_key(app, SDLK_TAB);
    ck_assert_int_eq(lesson_shown(app), LESSON_FORECAST);
    battle_in(app)->panels.tutorial.learned[LESSON_FORECAST] = true;
    ck_assert_int_eq(lesson_shown(app), LESSON_CLOSE_IN);
    ck_assert(points_at_control(app, "Close in"));
    press_key(app, SDLK_c);
    ck_assert_int_ne(lesson_shown(app), LESSON_CLOSE_IN);
    app_destroy(app);
}
END_TEST

static void assert_hides_nothing(const ui_app *app)
{
    const ui_battle *battle = battle_in(app);
    const ui_box bubble = battle->panels.tutorial.bubble;
    const ui_grid board = battle_board(app->gui.canvas);
    for (int32_t index = 0; index < SQUARE_COUNT; index++) {
        const fray_square square = square_at(index);
        const ui_click_plan plan = click_plan_for(match_battle(battle->match), shown_view(app),
                                                  &battle->orders.selection, square);
        if (plan.type != PLAN_NONE || stack_on(shown_view(app), square) != FRAY_NO_STACK)
            ck_assert_double_eq(box_overlap(bubble, board_square(&board, square)), 0);
    }
    for (const ui_control *control = app->gui.controls;
         control < app->gui.controls + app->gui.control_count; control++)
        ck_assert_msg(box_overlap(bubble, control->box) == 0 ||
                          strcmp(control->name, "Hide tips") == 0,
                      "a tip hides %s", control->name);
}

START_TEST(no_tip_of_the_stock_battle_hides_a_stack_a_lit_square_or_a_button)
{
    static const SDL_Point sizes[] = {{1024, 640}, {1280, 800}};
    for (size_t size = 0; size < SDL_arraysize(sizes); size++) {
        ui_app *app =
            in_file(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 0),
                    (ui_settings){.has_seed = true, .seed = size, .speed = SPEED_INSTANT});
        ck_assert(app_resize(app, sizes[size].x, sizes[size].y, 1));
        int tips = 0;
        for (settle(app); battle_of(app->screen); settle(app)) {
            if (lesson_shown(app) != LESSON_NONE) {
                assert_hides_nothing(app);
                tips++;
            }
            click_at(app, next_click(app));
        }
        ck_assert_int_gt(tips, 0);
        app_destroy(app);
    }
}
END_TEST

START_TEST(the_cross_or_its_key_hides_the_tips_and_gives_no_order)
{
    for (int by_key = 0; by_key < 2; by_key++) {
        ui_app *app = in_first_battle(far_apart);
        ck_assert_int_eq(lesson_shown(app), LESSON_MOVE);
        if (by_key)
            press_key(app, SDLK_g);
        else
            click(app, "Hide tips");
        ck_assert_int_eq(lesson_shown(app), LESSON_NONE);
        ck_assert_int_eq(orders_given(app), 0);
        click_square(app, 2, 3);
        ck_assert_int_eq(lesson_shown(app), LESSON_NONE);
        app_destroy(app);
    }
}
END_TEST

START_TEST(there_are_no_tips_in_other_battles_for_two_players_or_after_a_win)
{
    ui_app *app = in_first_battle(far_apart);
    start(app, far_apart, fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 1), PLAYERS_AS_NAMED);
    ck_assert_int_eq(lesson_shown(app), LESSON_NONE);
    start(app, far_apart, fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 0), PLAYERS_HUMANS);
    ck_assert_int_eq(lesson_shown(app), LESSON_NONE);

    start(app, walkover, fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 0), PLAYERS_AS_NAMED);
    ck_assert_int_eq(lesson_shown(app), LESSON_POINT);
    for (; battle_of(app->screen); settle(app))
        click_at(app, next_click(app));
    start(app, far_apart, fray_stock_scenario_id(FRAY_MODEL_TACTICAL, 0), PLAYERS_AS_NAMED);
    ck_assert_int_eq(lesson_shown(app), LESSON_NONE);
    app_destroy(app);
}
END_TEST

void add_tutorial_cases(Suite *suite)
{
    ADD_CASE(suite, "tutorial", out_of_reach_the_tips_teach_moving_then_undo_then_ending_the_turn,
             an_enemy_in_reach_is_first_to_be_pointed_at_and_then_fired_at,
             a_stack_with_only_missiles_in_range_is_told_to_launch,
             a_stack_that_a_salvo_chases_is_warned,
             a_square_in_the_enemys_reach_teaches_danger_and_then_pinning,
             a_stack_that_could_launch_or_close_in_is_shown_the_switch,
             no_tip_of_the_stock_battle_hides_a_stack_a_lit_square_or_a_button,
             the_cross_or_its_key_hides_the_tips_and_gives_no_order,
             there_are_no_tips_in_other_battles_for_two_players_or_after_a_win);
}
