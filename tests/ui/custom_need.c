/* "How many do I need?" on the custom battle screen. */
#include "cases.h"
#include "custom_driver.h"

static const char question[] = "How many do I need?";
static const char take[] = "Use these numbers";

static const char outnumbered[] =
    "attacker: {retreat: never, stacks: [{design: Fighter, count: 4}, {design: Corsair, count: "
    "2}]}\n"
    "defender: {retreat: never, stacks: [{design: Corsair, count: 6}]}\n";

static void await_answer(ui_app *app)
{
    jobs_finish(app->jobs);
    wait_for(app, 0);
    app_draw(app);
}

static int32_t count_of(const ui_app *app, fray_side side, int32_t stack)
{
    return fleet_in(app, side)->stacks[stack].count;
}

static fray_odds odds_on_screen(ui_app *app)
{
    await_answer(app);
    return custom_in(app)->odds.latest;
}

START_TEST(the_answer_grows_the_whole_fleet_until_undone)
{
    ui_app *app = in_custom_battle(outnumbered);
    ck_assert_double_lt(odds_on_screen(app).attacker_win.high, 0.5);
    click(app, question);
    await_answer(app);
    click(app, take);
    ck_assert_int_gt(count_of(app, FRAY_ATTACKER, 0), 4);
    ck_assert_int_eq(count_of(app, FRAY_ATTACKER, 1), (count_of(app, FRAY_ATTACKER, 0) + 1) / 2);
    ck_assert_double_gt(odds_on_screen(app).attacker_win.p, 0.88);
    click(app, "Undo");
    assert_same_as_file(app, "data/given.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(one_stack_can_be_varied_alone)
{
    ui_app *app = in_custom_battle(outnumbered);
    press_key(app, SDLK_n);
    pick(app, "Vary", "Corsair");
    click(app, "99%");
    await_answer(app);
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(count_of(app, FRAY_ATTACKER, 0), 4);
    ck_assert_double_gt(odds_on_screen(app).attacker_win.p, 0.98);
    app_destroy(app);
}
END_TEST

START_TEST(the_defender_may_need_fewer_than_it_has)
{
    ui_app *app = in_custom_battle(outnumbered);
    click(app, question);
    click(app, "Defender");
    click(app, "50%");
    await_answer(app);
    click(app, take);
    ck_assert_int_lt(count_of(app, FRAY_DEFENDER, 0), 6);
    ck_assert_int_eq(count_of(app, FRAY_ATTACKER, 0), 4);
    ck_assert_double_gt(odds_on_screen(app).defender_win.p, 0.48);
    app_destroy(app);
}
END_TEST

START_TEST(a_search_gives_nothing_before_its_end_and_can_be_cancelled)
{
    ui_app *app = in_custom_battle(outnumbered);
    click(app, question);
    app_draw(app);
    press_key(app, SDLK_RETURN);
    click(app, "Cancel");
    await_answer(app);
    ck_assert_ptr_null(custom_in(app)->need.job);
    ck_assert(has_control(app, "Fight"));
    assert_same_as_file(app, "data/given.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(a_side_without_ships_is_told_so)
{
    ui_app *app = in_custom_battle("attacker: {stacks: [{design: Fighter, count: 4}]}\n"
                                   "defender: {colony: {population: 10, bases: 1}}\n");
    click(app, question);
    click(app, "Defender");
    await_answer(app);
    ASSERT_HOLDS(custom_in(app)->need.result.error.message, "the defender has no ships");
    press_key(app, SDLK_RETURN);
    click(app, "Close");
    assert_same_as_file(app, "data/given.yaml");
    app_destroy(app);
}
END_TEST

void add_custom_need_cases(Suite *suite)
{
    ADD_CASE(suite, "custom-need", the_answer_grows_the_whole_fleet_until_undone,
             one_stack_can_be_varied_alone, the_defender_may_need_fewer_than_it_has,
             a_search_gives_nothing_before_its_end_and_can_be_cancelled,
             a_side_without_ships_is_told_so);
}
