/* Orders mixed with undo, auto play and the timeline. */
#include "cases.h"
#include "driver.h"

enum { COLONY, FLAGSHIP, SCOUT, FIRST_GUARD, SECOND_GUARD };

/* The flagship acts first and the scout second. Either of its beam banks destroys a guard. */
static const char siege[] =
    "attacker:\n"
    "  stacks:\n"
    "    - count: 1\n"
    "      at: [6, 3]\n"
    "      design: {name: Flagship, hull: huge, computer: battle-computer-9,\n"
    "        engine: ion-drives, maneuver: maneuver-6, shield: deflector-shield-5,\n"
    "        weapons: [{type: ion-cannon, count: 9}, {type: ion-cannon, count: 9},\n"
    "                  {type: fusion-bomb, count: 30}],\n"
    "        specials: [ion-stream-projector]}\n"
    "    - {count: 2, at: [0, 0], design: {name: Scout, hull: small, computer: "
    "battle-computer-7}}\n"
    "defender:\n"
    "  player: human\n"
    "  stacks:\n"
    "    - {count: 1, at: [8, 2], design: &guard {name: Guard, hull: small}}\n"
    "    - {count: 1, at: [8, 4], design: *guard}\n"
    "  colony: {name: Vega, population: 100, bases: 2, at: [9, 3]}\n";

static const fray_stack_view *stack_shown(const ui_app *app, fray_stack_id id)
{
    return &shown_view(app)->stacks[id];
}

static void clear_the_guards(ui_app *app)
{
    click_square(app, 5, 5);
    click(app, "Undo");
    ck_assert_int_eq(stack_shown(app, FLAGSHIP)->at.x, 6);
    click_square(app, 7, 3);
    press_key(app, SDLK_2);
    click_square(app, 8, 2);
    ck_assert_int_eq(stack_shown(app, FIRST_GUARD)->presence, FRAY_DESTROYED);
    ck_assert(!has_control(app, "Undo"));
    click(app, "Bank 2");
    press_key(app, SDLK_TAB);
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(stack_shown(app, SECOND_GUARD)->presence, FRAY_DESTROYED);
}

static void strip_the_bases(ui_app *app)
{
    const double hull = stack_shown(app, COLONY)->condition.max_hull;
    click(app, "Bank 3");
    click(app, "Bank 4");
    click_square(app, 9, 3);
    ck_assert_double_lt(stack_shown(app, COLONY)->condition.max_hull, hull);
    ck_assert_int_eq(stack_shown(app, FLAGSHIP)->banks[2].ammunition, 10);
    press_key(app, SDLK_SPACE);
}

static void retreat_and_think_better_of_it(ui_app *app)
{
    ck_assert_int_eq(shown_view(app)->acting, SCOUT);
    click(app, "Retreat");
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(stack_shown(app, SCOUT)->presence, FRAY_RETREATED);
    press_key(app, SDLK_COMMA);
    ck_assert_int_eq(stack_shown(app, SCOUT)->presence, FRAY_ON_BOARD);
    ck_assert(!has_control(app, "End turn"));
    click(app, "Take over");
    click(app, "Attacker");
    ck_assert_int_eq(shown_view(app)->acting, SCOUT);
}

START_TEST(a_whole_siege_is_played_by_mouse_and_keys)
{
    ui_app *app = in_battle(siege);
    app->settings.quit_after_battle = true;
    clear_the_guards(app);
    strip_the_bases(app);
    retreat_and_think_better_of_it(app);
    for (settle(app); !has_control(app, "Bombard"); settle(app))
        click_at(app, shown_view(app)->acting == SCOUT ? place_of_control(app, "End turn")
                                                       : next_click(app));
    const int32_t survivors = (int32_t)stack_shown(app, COLONY)->condition.population;
    for (int32_t leave = 0; leave < survivors; leave++)
        press_key(app, SDLK_RIGHT);
    for (int32_t death = 0; death < 3; death++)
        press_key(app, SDLK_LEFT);
    click(app, "Bombard");
    settle(app);

    fray_outcome outcome;
    ck_assert_int_eq(fray_replay_outcome(app->finished->replay, &outcome), FRAY_OK);
    ck_assert_int_eq(outcome.winner, FRAY_ATTACKER_WINS);
    ck_assert_int_eq(outcome.colony.bases_lost, 2);
    ck_assert_int_eq((int32_t)outcome.colony.population, survivors - 3);
    app_destroy(app);
}
END_TEST

static int count_so_far(const ui_app *app, fray_event_type type)
{
    return count_events(battle_in(app)->match->replay, type, 1);
}

static void fire_black_hole(ui_app *app)
{
    press_key(app, SDLK_1);
    click_square(app, 3, 3);
}

START_TEST(a_black_hole_and_a_repair_come_once_a_round_whatever_comes_between)
{
    ui_app *app = in_battle(
        "attacker:\n"
        "  retreat: false\n"
        "  stacks: [{count: 1, at: [2, 3], design: {name: Maw, hull: huge, armor: neutronium,\n"
        "            specials: [black-hole-generator, automated-repair-system]}}]\n"
        "defender:\n"
        "  player: human\n"
        "  stacks: [{count: 500, at: [3, 3], design: {name: Gnat, hull: small,\n"
        "            shield: deflector-shield-5, weapons: [{type: laser, count: 1}]}}]\n");
    click_square(app, 2, 3);
    click(app, "End turn");
    ck_assert_int_eq(count_so_far(app, FRAY_EVENT_REPAIR), 1);
    const double hull = stack_shown(app, 0)->condition.hull;
    fire_black_hole(app);
    const int32_t left = stack_shown(app, 1)->condition.count;

    press_key(app, SDLK_z);
    fire_black_hole(app);
    app->settings.speed = 1;
    click_square(app, 1, 3);
    press_key(app, SDLK_a);
    press_key(app, SDLK_a);
    press_key(app, SDLK_z);
    app->settings.speed = SPEED_INSTANT;
    fire_black_hole(app);
    ck_assert_int_eq(count_so_far(app, FRAY_EVENT_DEVICE), 1);

    press_key(app, SDLK_COMMA);
    click(app, "Take over");
    click(app, "Both sides");
    ck_assert_int_eq(count_so_far(app, FRAY_EVENT_DEVICE), 0);
    fire_black_hole(app);
    fire_black_hole(app);
    ck_assert_int_eq(count_so_far(app, FRAY_EVENT_DEVICE), 1);
    ck_assert_int_eq(count_so_far(app, FRAY_EVENT_REPAIR), 1);
    ck_assert_double_eq(stack_shown(app, 0)->condition.hull, hull);
    ck_assert_int_eq(stack_shown(app, 1)->condition.count, left);
    app_destroy(app);
}
END_TEST

void add_mixed_order_cases(Suite *suite)
{
    ADD_CASE(suite, "mixed orders", a_whole_siege_is_played_by_mouse_and_keys,
             a_black_hole_and_a_repair_come_once_a_round_whatever_comes_between);
}
