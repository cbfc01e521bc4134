/* The shipyard as another screen calls it, for one design. */
#include "cases.h"
#include "driver.h"
#include "screens/shipyard/state.h"

#include <string.h>

static const char battle_text[] =
    "attacker:\n"
    "  {race: alkari, tech: 10, lacks: [ion-cannon], stacks: [{design: Gnat, count: 9},\n"
    "                                                         {design: Needle, count: 7}]}\n"
    "defender: {stacks: [{design: Bulwark, count: 1}]}\n";

static ui_app *app;
static ui_screen_type caller_type;
static int resumes;
static bool has_answer;
static fray_design answer;
static int32_t ships;

static void take_answer(ui_screen *screen, const ui_screen_result *result)
{
    (void)screen;
    resumes++;
    has_answer = result->design != NULL;
    if (has_answer)
        answer = *result->design;
    ships = result->ships;
}

/* The menu stands in for the caller. */
static void ask_for(ui_design_request request)
{
    app = at_menu(settings_defaults());
    resumes = 0;
    caller_type = *app->screen->type;
    caller_type.resume = take_answer;
    app->screen->type = &caller_type;
    fray_scenario *battle = fray_scenario_parse(battle_text, strlen(battle_text), "", NULL, NULL);
    ck_assert(navigation_call(
        app, (ui_destination){SCREEN_SHIPYARD, .battle = battle, .request = &request}));
    fray_scenario_destroy(battle);
    navigation_apply(app);
    app_draw(app);
}

static const fray_fleet *trial_fleet(void)
{
    return &shipyard_of(app->screen)->test.battle_scenario->tactical.fleets[FRAY_ATTACKER];
}

START_TEST(a_new_design_comes_back_with_the_sides_race_and_tech)
{
    ask_for((ui_design_request){.stack = -1, .budget = 1000, .taken_names = {"Neutron frigate"}});
    click(app, "Bank 1");
    ck_assert(has_control(app, "Neutron Pellet Gun"));
    type_text(app, "cannon");
    ck_assert(!has_control(app, "Ion Cannon") && !has_control(app, "Plasma Cannon"));
    fill_in(app, "Search", "pellet");
    app_draw(app);
    ck_assert_int_eq(trial_fleet()->stack_count, 3);
    const int64_t cost = shipyard_of(app->screen)->ratings.cost;
    click(app, "Use this design");
    ck_assert(resumes == 1 && has_answer);
    ck_assert_str_eq(answer.name, "Neutron frigate 2");
    ck_assert_str_eq(answer.weapons[0].type.text, "neutron-pellet-gun");
    ck_assert_str_eq(answer.race.text, "alkari");
    ck_assert(answer.tech.level[FRAY_FIELD_WEAPONS] == 10);
    ck_assert_int_eq(ships, 1000 / cost);
    ck_assert_ptr_null(app->library);
    app_destroy(app);
}
END_TEST

START_TEST(an_overfull_design_or_a_taken_name_is_not_accepted)
{
    ask_for((ui_design_request){.stack = 0});
    ck_assert_int_eq(trial_fleet()->stack_count, 2);
    fill_in(app, "Count 1", "50");
    press_key(app, SDLK_u);
    app_draw(app);
    ck_assert_ptr_nonnull(strstr(app->gui.tip.text, "over-full"));
    press_key_with(app, KMOD_CTRL, SDLK_z);
    fill_in(app, "Name", "needle");
    press_key(app, SDLK_u);
    ck_assert_int_eq(resumes, 0);
    fill_in(app, "Name", "Midge");
    press_key(app, SDLK_u);
    ck_assert(has_answer);
    ck_assert_str_eq(answer.name, "Midge");
    ck_assert_int_eq(answer.weapons[0].count, 1);
    app_destroy(app);
}
END_TEST

START_TEST(only_stock_designs_that_can_be_built_are_offered_and_cancel_gives_none)
{
    ask_for((ui_design_request){.stack = -1});
    click(app, "Start from");
    type_text(app, "Corsair");
    ck_assert(!has_control(app, "Corsair"));
    fill_in(app, "Search", "Flail");
    app_draw(app);
    ck_assert_str_eq(trial_fleet()->stacks[0].design.name, "Flail");
    press_key(app, SDLK_ESCAPE);
    ck_assert_int_eq(resumes, 0);
    click(app, "Discard");
    ck_assert(resumes == 1 && !has_answer);
    app_destroy(app);
}
END_TEST

void add_shipyard_request_cases(Suite *suite)
{
    ADD_CASE(suite, "shipyard request", a_new_design_comes_back_with_the_sides_race_and_tech,
             an_overfull_design_or_a_taken_name_is_not_accepted,
             only_stock_designs_that_can_be_built_are_offered_and_cancel_gives_none);
}
