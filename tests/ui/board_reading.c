/* What the board and its cards tell the player: danger, strength, pinned cards and the turn order.
 */
#include "cases.h"
#include "driver.h"
#include "screens/battle/panels/log_lines.h"
#include "screens/battle/panels/stack_labels.h"
#include "shared/reference/reference.h"

#include <string.h>

enum { OURS, GUARD, JUMPER };

/* The guards act first and stay put. Each shot of theirs hits, and destroys a ship. */
#define GUARDED_BATTLE                                                                             \
    "attacker:\n"                                                                                  \
    "  player: human\n"                                                                            \
    "  stacks:\n"                                                                                  \
    "    - {count: 9, at: [2, 3], design: {name: Dart, hull: small, engine: fusion-drives,\n"      \
    "       maneuver: maneuver-4, weapons: [{type: laser, count: 1}]}}\n"                          \
    "defender:\n"                                                                                  \
    "  player: human\n"                                                                            \
    "  stacks:\n"                                                                                  \
    "    - {count: 2, at: [6, 3], design: {name: Guard, hull: huge, computer: "                    \
    "battle-computer-11,\n"                                                                        \
    "       weapons: [{type: hard-beam, count: 1}], specials: [battle-scanner]}}\n"

static ui_app *at_our_turn(void)
{
    ui_app *app = in_battle(GUARDED_BATTLE);
    press_key(app, SDLK_SPACE);
    settle(app);
    ck_assert_int_eq(shown_view(app)->acting, OURS);
    app_draw(app);
    return app;
}

static void point_at_square(ui_app *app, int32_t x, int32_t y)
{
    point_at(app, place_of_square(app, (fray_square){x, y}));
    app_draw(app);
}

static void right_click(ui_app *app, SDL_Point place)
{
    app_handle(app, &(SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                            .button = SDL_BUTTON_RIGHT,
                                            .x = place.x,
                                            .y = place.y}});
}

static const char *tip_of(ui_app *app, const char *control)
{
    point_at(app, place_of_control(app, control));
    app_draw(app);
    return app->gui.tip.text;
}

/* How much redder than blue a square is, near its lower left corner. */
static int redness(const ui_app *app, int32_t x, int32_t y)
{
    const SDL_Point at = place_of_square(app, (fray_square){x, y});
    const ui_image *frame = &app->gui.canvas->frame;
    const uint32_t pixel = frame->pixels[(at.y + 20) * frame->width + at.x - 25];
    return (int)(pixel >> 16 & 0xff) - (int)(pixel & 0xff);
}

START_TEST(each_square_shows_its_losses_and_who_would_cause_them)
{
    ui_app *app = at_our_turn();
    const ui_danger_map *map = &battle_in(app)->panels.dangers;
    const fray_stack_view *ours = &shown_view(app)->stacks[OURS];
    ck_assert_double_eq(danger_on(map, (fray_square){3, 3}, false)->total.damage, 0);
    ck_assert_str_eq(
        danger_amount(map, ours, danger_on(map, (fray_square){4, 3}, false)->total).text, "−2");
    ck_assert_str_eq(
        danger_amount(map, ours, danger_on(map, (fray_square){5, 3}, false)->total).text, "−4");
    ck_assert_ptr_null(danger_on(map, (fray_square){9, 0}, false));
    ck_assert_int_gt(redness(app, 5, 3), redness(app, 3, 3) + 20);

    point_at_square(app, 3, 3);
    ck_assert(!has_control(app, "Danger: Guard attacks"));
    point_at_square(app, 4, 3);
    ck_assert(has_control(app, "Danger: Guard attacks"));
    ck_assert(!has_control(app, "Danger: Guard reacts"));
    point_at_square(app, 5, 3);
    ck_assert(has_control(app, "Danger: Guard reacts"));
    app_destroy(app);
}
END_TEST

START_TEST(the_figures_of_an_earlier_position_are_never_shown)
{
    ui_app *app = at_our_turn();
    const ui_danger_map *map = &battle_in(app)->panels.dangers;
    jobs_set_timing(app->jobs, JOBS_HELD);
    click_square(app, 3, 3);
    wait_for(app, 0.1);
    app_draw(app);
    ck_assert_ptr_null(danger_on(map, (fray_square){4, 3}, false));
    jobs_finish(app->jobs);
    app_draw(app);
    ck_assert_double_eq(danger_on(map, (fray_square){4, 3}, false)->total.kills, 2);
    app_destroy(app);
}
END_TEST

START_TEST(a_right_click_pins_a_card_and_gives_no_order)
{
    ui_app *app = at_our_turn();
    const int32_t given = orders_given(app);
    right_click(app, place_of_square(app, (fray_square){6, 3}));
    point_at_square(app, 2, 3);
    ck_assert(has_control(app, "Look up Hard Beam"));
    click(app, "Unpin the card");
    ck_assert(has_control(app, "Look up Laser"));

    right_click(app, place_of_square(app, (fray_square){6, 3}));
    right_click(app, place_of_square(app, (fray_square){3, 3}));
    ck_assert(has_control(app, "Pin the card"));
    ck_assert_int_eq(orders_given(app), given);
    app_destroy(app);
}
END_TEST

START_TEST(a_key_pins_each_card_in_turn_and_another_looks_up_its_weapon)
{
    ui_app *app = at_our_turn();
    const ui_panels *panels = &battle_in(app)->panels;
    const fray_stack_id expected[] = {OURS, GUARD, FRAY_NO_STACK};
    for (size_t press = 0; press < SDL_arraysize(expected); press++) {
        press_key(app, SDLK_i);
        ck_assert_int_eq(stack_card_pinned(panels), expected[press]);
    }
    press_key(app, SDLK_TAB);
    press_key(app, SDLK_i);
    ck_assert_int_eq(stack_card_pinned(panels), GUARD);
    press_key(app, SDLK_j);
    ck_assert_str_eq(reference_shown(app), "Hard Beam");
    app_destroy(app);
}
END_TEST

START_TEST(a_special_has_a_tooltip_and_a_click_looks_it_up)
{
    ui_app *app = at_our_turn();
    right_click(app, place_of_square(app, (fray_square){6, 3}));
    ck_assert_ptr_nonnull(strstr(tip_of(app, "Look up Battle Scanner"), "initiative +3"));
    click(app, "Look up Battle Scanner");
    ck_assert_str_eq(reference_shown(app), "Battle Scanner");
    app_destroy(app);
}
END_TEST

START_TEST(the_turn_order_says_why_a_teleporter_goes_first)
{
    ui_app *app = in_battle(GUARDED_BATTLE "    - {count: 1, design: {name: Jumper, hull: large,\n"
                                           "       specials: [sub-space-teleporter]}}\n");
    ck_assert_int_eq(shown_view(app)->acting, JUMPER);
    ck_assert_ptr_nonnull(strstr(tip_of(app, "Turn of Jumper"), "teleporter"));
    ck_assert_ptr_nonnull(strstr(tip_of(app, "Turn of Guard"), "higher initiative"));
    app_destroy(app);
}
END_TEST

START_TEST(the_win_chance_is_not_even_worked_out_while_it_is_hidden)
{
    ui_app *app = in_battle(GUARDED_BATTLE);
    const ui_chance_bar *bar = &battle_in(app)->panels.chance_bar;
    app->settings.hides_win_chance = true;
    app_draw(app);
    ck_assert(!bar->filled && !bar->chances.any);
    app->settings.hides_win_chance = false;
    app_draw(app);
    ck_assert(bar->filled);
    app_destroy(app);
}
END_TEST

START_TEST(the_bar_shows_the_whole_stack_with_its_damage_inside)
{
    const fray_ratings design = {.hit_points = 10};
    const ui_strength strength = strength_of(&(fray_stack_view){
        .design = &design, .start = 23, .condition = {.count = 3, .hull = 5, .max_hull = 10}});
    ck_assert_double_eq_tol(strength.ships, 3.0 / 23, 1e-9);
    ck_assert_double_eq_tol(strength.hull, 2.5 / 23, 1e-9);
}
END_TEST

START_TEST(the_log_adds_the_side_to_a_name_that_both_use)
{
    const fray_view view = {.stack_count = 3,
                            .stacks = {{.name = "Dart", .side = FRAY_ATTACKER},
                                       {.name = "Dart", .side = FRAY_DEFENDER},
                                       {.name = "Guard", .side = FRAY_DEFENDER}}};
    ck_assert_str_eq(log_side_suffix(&view, 0, false).text, "(A)");
    ck_assert_str_eq(log_side_suffix(&view, 1, true).text, "(defender)");
    ck_assert_str_eq(log_side_suffix(&view, 2, true).text, "");
}
END_TEST

void add_board_reading_cases(Suite *suite)
{
    ADD_CASE(suite, "board-reading", each_square_shows_its_losses_and_who_would_cause_them,
             the_figures_of_an_earlier_position_are_never_shown,
             a_right_click_pins_a_card_and_gives_no_order,
             a_key_pins_each_card_in_turn_and_another_looks_up_its_weapon,
             a_special_has_a_tooltip_and_a_click_looks_it_up,
             the_turn_order_says_why_a_teleporter_goes_first,
             the_win_chance_is_not_even_worked_out_while_it_is_hidden,
             the_bar_shows_the_whole_stack_with_its_damage_inside,
             the_log_adds_the_side_to_a_name_that_both_use);
}
