/* The shipyard's enemy: choosing it, ranking weapons against it, and the odds. */
#include "cases.h"
#include "custom_driver.h"
#include "screens/shipyard/shipyard.h"
#include "shared/reference/reference.h"
#include "shipyard_driver.h"

static const fray_tactical *test_battle_shown(void)
{
    return &shipyard_shown()->test.battle_scenario->tactical;
}

static double row_of(const char *name)
{
    return place_of_control(shipyard_app, name).y;
}

static ui_row weapon_row(const char *id)
{
    const ui_shipyard *shipyard = shipyard_shown();
    ui_row row = {0};
    weapon_ranking_describe(&shipyard->ranking,
                            fray_catalogue_find(library_catalogue(shipyard->library), id), 0, &row);
    return row;
}

START_TEST(weapons_are_ranked_against_the_enemy_and_a_shield_shuts_a_gun_out)
{
    click(shipyard_app, "Slot 2");
    enter("Shield", "Class IV");
    enter("Enemy", "Your Fighter");
    click(shipyard_app, "Slot 6");
    click(shipyard_app, "Bank 1");
    /* A laser's 1 to 4 never passes a shield of 4, but a heavy laser's 1 to 7 does. */
    ck_assert_str_eq(weapon_row("laser").cells[0].text, "shut out");
    ASSERT_HOLDS(weapon_row("laser").note.text, "shield");
    ck_assert_str_eq(weapon_row("nuclear-bomb").cells[0].text, "no target");
    ck_assert_double_lt(row_of("Heavy Laser"), row_of("Laser"));
    click(shipyard_app, "Sort by tech");
    ck_assert_double_gt(row_of("Heavy Laser"), row_of("Laser"));
    press_key_with(shipyard_app, KMOD_LCTRL, SDLK_t);
    ck_assert_double_lt(row_of("Heavy Laser"), row_of("Laser"));
    press_key_with(shipyard_app, KMOD_LSHIFT, SDLK_TAB);
    ck_assert(has_control(shipyard_app, "Nuclear Bomb") && !has_control(shipyard_app, "Laser"));
}
END_TEST

START_TEST(a_scenarios_colony_is_met_at_equal_cost_or_on_a_budget)
{
    click(shipyard_app, "Slot 2");
    press_key(shipyard_app, SDLK_e);
    has_control(shipyard_app, "");
    type_text(shipyard_app, "Vega Garrison");
    press_key(shipyard_app, SDLK_RETURN);
    const ui_design_test *test = &shipyard_shown()->test;
    const int64_t cost = ratings_shown()->cost;
    const int64_t enemy =
        cost_of_side(test->battle_scenario->catalogue, test_battle_shown(), FRAY_DEFENDER);
    const int32_t equal = test_battle_shown()->fleets[FRAY_ATTACKER].stacks[0].count;
    ck_assert(test_battle_shown()->has_colony);
    ck_assert_int_le(llabs(equal * cost - enemy), cost / 2);
    ck_assert_int_eq(test->exchanges.count,
                     1 + test_battle_shown()->fleets[FRAY_DEFENDER].stack_count);
    fill_in(shipyard_app, "Budget", string_format("%d", (int)(4 * cost - 1)).text);
    ck_assert_int_eq(test_battle_shown()->fleets[FRAY_ATTACKER].stacks[0].count, 3);
    click(shipyard_app, "Equal");
    ck_assert_int_eq(test_battle_shown()->fleets[FRAY_ATTACKER].stacks[0].count, equal);
}
END_TEST

START_TEST(the_odds_follow_the_design)
{
    click(shipyard_app, "Slot 2");
    enter("Enemy", "Your Fighter");
    app_draw(shipyard_app);
    const fray_odds *odds = &shipyard_shown()->test.odds.latest;
    ck_assert(odds->attacker_win.p > 0.1 && odds->attacker_win.p < 0.9);
    enter("Shield", "Class IV");
    app_draw(shipyard_app);
    ck_assert_double_eq(odds->defender_win.p, odds->turn_limit);
    ck_assert_double_eq(odds->sides[FRAY_ATTACKER].cost_lost.mean, 0);
}
END_TEST

START_TEST(a_part_is_one_click_from_the_reference)
{
    click(shipyard_app, "Slot 2");
    click(shipyard_app, "About Laser");
    ck_assert_pstr_eq(reference_shown(shipyard_app), "Laser");
    press_key(shipyard_app, SDLK_ESCAPE);
    click(shipyard_app, "Armor");
    click(shipyard_app, "About Duralloy");
    ck_assert_pstr_eq(reference_shown(shipyard_app), "Duralloy");
    press_key(shipyard_app, SDLK_ESCAPE);
    has_control(shipyard_app, "");
    type_text(shipyard_app, "Zortrium");
    press_key_with(shipyard_app, KMOD_LCTRL, SDLK_r);
    ck_assert_pstr_eq(reference_shown(shipyard_app), "Zortrium");
    ck_assert_str_eq(ratings_shown()->armor.part->name, "Titanium");
}
END_TEST

START_TEST(from_a_custom_battle_the_enemy_is_the_other_side)
{
    ui_app *app = in_custom_battle(
        "nebula: true\n"
        "attacker: {stacks: [{design: Corsair, count: 9}, {design: Bomber, count: 2, arrives: "
        "3}]}\n"
        "defender: {tech: 30, stacks: [{design: Scout, count: 1}], colony: {population: 9}}\n");
    click(app, "defender Add");
    click(app, "Design a ship");
    has_control(app, "");
    jobs_finish(app->jobs);
    has_control(app, "");
    const ui_design_test *test = &shipyard_of(app->screen)->test;
    const fray_tactical *tactical = &test->battle_scenario->tactical;
    ck_assert(test_side(test) == FRAY_DEFENDER && tactical->nebula && !tactical->has_colony);
    ck_assert_int_eq(tactical->fleets[FRAY_ATTACKER].stacks[0].count, 9);
    ck_assert_double_eq(tactical->fleets[FRAY_DEFENDER].tech.level[FRAY_FIELD_WEAPONS], 30);
    ck_assert_str_eq(test->exchanges.with[1].enemy, "Bomber");
    click(app, "Test in battle");
    ck_assert_int_eq(shown_view(app)->stack_count, 3);
    app_destroy(app);
}
END_TEST

void add_shipyard_enemy_cases(Suite *suite)
{
    ADD_SHIPYARD_CASE(suite, "shipyard enemy",
                      weapons_are_ranked_against_the_enemy_and_a_shield_shuts_a_gun_out,
                      a_scenarios_colony_is_met_at_equal_cost_or_on_a_budget,
                      the_odds_follow_the_design, a_part_is_one_click_from_the_reference);
    ADD_CASE(suite, "shipyard for a battle", from_a_custom_battle_the_enemy_is_the_other_side);
}
