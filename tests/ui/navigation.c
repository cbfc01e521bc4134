/* Calling a screen and getting its result, and the stack of overlays. */
#include "cases.h"
#include "driver.h"
#include "shared/starting_scenarios.h"
#include "support/scratch.h"

/* Stands in for a screen that wants a battle's result. */
typedef struct caller {
    ui_screen screen;
    int resumed;
    ui_match *match;
    bool destroyed;
} caller;

static void pass(ui_screen *screen, ui_gui *gui)
{
    (void)screen;
    (void)gui;
}

static void resume(ui_screen *screen, const ui_screen_result *result)
{
    ((caller *)screen)->resumed++;
    ((caller *)screen)->match = result->match ? match_retain(result->match) : NULL;
}

static void destroy(ui_screen *screen)
{
    ((caller *)screen)->destroyed = true;
}

static ui_app *showing(caller *screen)
{
    static const ui_screen_type type = {.pass = pass, .resume = resume, .destroy = destroy};
    ui_app *app = at_menu((ui_settings){.speed = SPEED_INSTANT, .has_seed = true, .seed = 5});
    *screen = (caller){.screen = {.type = &type, .app = app}};
    app->next_screen = &screen->screen;
    wait_for(app, 0);
    return app;
}

static void call_battle(ui_app *app, ui_player_mode player_mode)
{
    fray_scenario *scenario = stock_scenario("first-contact", NULL, NULL);
    ck_assert(launch_battle(app, scenario, (ui_battle_origin){.player_mode = player_mode},
                            TRANSITION_CALL));
    fray_scenario_destroy(scenario);
    settle(app);
}

START_TEST(a_caller_gets_the_finished_battle_from_its_result_screen)
{
    caller screen;
    ui_app *app = showing(&screen);
    call_battle(app, PLAYERS_COMPUTERS);
    ck_assert(has_control(app, "Rematch") && screen.resumed == 0);
    click(app, "Back");
    ck_assert(app->screen == &screen.screen && screen.resumed == 1 && !screen.destroyed);
    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(screen.match->replay, &outcome), FRAY_OK);
    ck_assert_uint_eq(outcome.seed, 5);
    match_release(screen.match);
    app_destroy(app);
    ck_assert(screen.destroyed);
}
END_TEST

START_TEST(a_caller_gets_a_battle_that_was_left_and_nothing_from_other_screens)
{
    caller screen;
    ui_app *app = showing(&screen);
    call_battle(app, PLAYERS_AS_NAMED);
    click(app, "Back");
    click(app, "Leave");
    ck_assert(screen.resumed == 1 && match_can_go_on(screen.match));
    match_release(screen.match);
    navigation_call(app, (ui_destination){.screen = SCREEN_REPLAYS});
    click(app, "Back");
    ck_assert(screen.resumed == 2 && !screen.match);
    app_destroy(app);
}
END_TEST

START_TEST(calls_nest_up_to_a_limit_and_unwind_in_order)
{
    caller screen;
    ui_app *app = showing(&screen);
    for (int depth = 0; depth < MOST_CALLERS; depth++) {
        ck_assert(navigation_call(app, (ui_destination){.screen = SCREEN_REPLAYS}));
        wait_for(app, 0);
    }
    ck_assert(!navigation_call(app, (ui_destination){.screen = SCREEN_REPLAYS}));
    ASSERT_HOLDS(app->notice.text, "Too many screens");
    click(app, "Close");
    for (int depth = 0; depth < MOST_CALLERS; depth++) {
        ck_assert_int_eq(screen.resumed, 0);
        click(app, "Back");
    }
    ck_assert_int_eq(screen.resumed, 1);
    app_destroy(app);
}
END_TEST

static void count_keys_above(void *count, ui_gui *gui)
{
    if (gui_key(gui, SDLK_x)) {
        ++*(int *)count;
        overlay_dismiss(gui);
    }
}

static void count_keys_below(void *count, ui_gui *gui)
{
    count_keys_above(count, gui);
}

START_TEST(only_the_top_overlay_gets_an_input)
{
    caller screen;
    ui_app *app = showing(&screen);
    int below = 0;
    int above = 0;
    overlay_open(&screen.screen.overlays, count_keys_below, &below);
    overlay_open(&screen.screen.overlays, count_keys_above, &above);
    overlay_open(&screen.screen.overlays, count_keys_above, &above);
    notice_saved(app, "Saved", "somewhere");
    press_key(app, SDLK_x);
    ck_assert(below == 0 && above == 0);
    click(app, "Close");
    press_key(app, SDLK_x);
    ck_assert(below == 0 && above == 1);
    press_key(app, SDLK_x);
    ck_assert(below == 1 && above == 1 && screen.screen.overlays.count == 0);
    app_destroy(app);
}
END_TEST

void add_navigation_cases(Suite *suite)
{
    ADD_CASE(suite, "navigation", a_caller_gets_the_finished_battle_from_its_result_screen,
             a_caller_gets_a_battle_that_was_left_and_nothing_from_other_screens,
             calls_nest_up_to_a_limit_and_unwind_in_order, only_the_top_overlay_gets_an_input);
}
