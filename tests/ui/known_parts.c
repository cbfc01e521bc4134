/* A side's known parts, and its `max` banks, in the custom battle. */
#include "cases.h"

#include "custom_driver.h"
#include "screens/shipyard/state.h"

static const char siege[] =
    "attacker: {tech: 20, stacks: [{count: 5, design: {name: Pike, hull: medium,\n"
    "  weapons: [{type: laser, count: max}]}}]}\n"
    "defender: {tech: 20, stacks: [{design: Corsair, count: 9}], colony: {population: 9, bases: "
    "2}}\n";

static bool knows(const ui_app *app, fray_side side, const char *name)
{
    const fray_catalogue *catalogue = custom_in(app)->editor.scenario->catalogue;
    const fray_fleet *fleet = fleet_in(app, side);
    return fray_part_is_known(catalogue, &fleet->known, &fleet->tech,
                              fray_catalogue_find(catalogue, name));
}

START_TEST(a_part_that_is_switched_off_leaves_that_sides_colony_and_is_saved)
{
    ui_app *app = in_custom_battle(siege);
    click(app, "The defender's known parts");
    click(app, "Construction");
    click(app, "Zortrium");
    click(app, "Done");
    ck_assert(!knows(app, FRAY_DEFENDER, "zortrium-2") && knows(app, FRAY_ATTACKER, "zortrium"));
    ck_assert_str_eq(custom_in(app)->fleets.base.armor->id.text, "duralloy");
    browse_to(app, "Save as", "lacking");
    fray_scenario *saved = fray_scenario_load("data/lacking.yaml", NULL, NULL);
    ck_assert(saved && saved->tactical.fleets[FRAY_DEFENDER].known.count == 1);
    fray_scenario_destroy(saved);
    click(app, "The defender's known parts");
    click(app, "Zortrium");
    ck_assert(!fray_known_parts_given(&fleet_in(app, FRAY_DEFENDER)->known));
    app_destroy(app);
}
END_TEST

START_TEST(chosen_parts_start_from_the_tech_and_may_go_above_it)
{
    ui_app *app = in_custom_battle(siege);
    click(app, "The attacker's known parts");
    click(app, "Only chosen parts");
    ck_assert(knows(app, FRAY_ATTACKER, "heavy-fusion-beam") &&
              !knows(app, FRAY_ATTACKER, "andrium"));
    click(app, "Construction");
    click(app, "Andrium");
    click(app, "Duralloy");
    ck_assert(knows(app, FRAY_ATTACKER, "andrium") && !knows(app, FRAY_ATTACKER, "duralloy"));
    click(app, "Reset");
    ck_assert(!fray_known_parts_given(&fleet_in(app, FRAY_ATTACKER)->known));
    app_destroy(app);
}
END_TEST

static void assert_starting_engines(const fray_fleet *fleet)
{
    ck_assert(fleet->stack_count > 0 && fleet->known.only_listed);
    for (int32_t stack = 0; stack < fleet->stack_count; stack++)
        ck_assert_str_eq(fleet->stacks[stack].design.engine.text, "retro-engines");
}

START_TEST(random_fleets_a_counter_and_the_shipyard_keep_to_the_known_parts)
{
    ui_app *app = in_custom_battle(
        "attacker: {tech: 30, knows: [phasor], stacks: {design: Scout, count: 1}}\n"
        "defender: {stacks: [{design: Corsair, count: 9}]}\n");
    click(app, "Find a counter");
    click(app, "Quick");
    click(app, "Search");
    jobs_finish(app->jobs);
    wait_for(app, 0.1);
    click(app, "Use this fleet");
    assert_starting_engines(fleet_in(app, FRAY_ATTACKER));
    click(app, "Random fleets");
    fill_in(app, "Tech", "30");
    click(app, "Roll");
    assert_starting_engines(fleet_in(app, FRAY_ATTACKER));
    ck_assert_str_ne(fleet_in(app, FRAY_ATTACKER)->stacks[0].design.name, "Riposte");
    click(app, "attacker Add");
    click(app, "Design a ship");
    app_draw(app);
    ck_assert(shipyard_of(app->screen)->known.only_listed);
    app_destroy(app);
}
END_TEST

START_TEST(a_max_bank_follows_the_fleets_tech)
{
    ui_app *app = in_custom_battle(siege);
    pick(app, "attacker Tech", "Tech 1");
    /* A medium hull holds 204 at tech 1. Its manoeuvre class takes 15, and a laser 35. */
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].design.weapons[0].count, 5);
    app_destroy(app);
}
END_TEST

void add_known_part_cases(Suite *suite)
{
    ADD_CASE(suite, "known parts",
             a_part_that_is_switched_off_leaves_that_sides_colony_and_is_saved,
             chosen_parts_start_from_the_tech_and_may_go_above_it,
             random_fleets_a_counter_and_the_shipyard_keep_to_the_known_parts,
             a_max_bank_follows_the_fleets_tech);
}
