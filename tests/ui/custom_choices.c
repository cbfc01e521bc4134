/* The custom battle's search for designs, its swap of sides, and the counters that it offers. */
#include "cases.h"
#include "custom_driver.h"

START_TEST(designs_are_found_by_name_part_size_and_era)
{
    ui_app *app = at_custom_battle();
    write_file("ships.yaml",
               "designs:\n"
               "- {name: Wasp, hull: small, weapons: [{type: laser, count: 1}]}\n"
               "- {name: Wasp Queen, hull: large, tech: 20, specials: [battle-scanner]}\n"
               "- {name: Hornet, hull: large, tech: 35, weapons: [{type: laser, count: 1}]}\n");
    drop_file(app, "ships.yaml");
    click(app, "Large");
    ck_assert(!has_control(app, "Wasp") && has_control(app, "Wasp Queen"));
    click(app, "Late");
    ck_assert(!has_control(app, "Wasp Queen") && has_control(app, "Hornet"));
    click(app, "Any era");
    click(app, "Any size");
    has_control(app, "");
    type_text(app, "LASER wa");
    ck_assert(has_control(app, "Wasp") && !has_control(app, "Wasp Queen") &&
              !has_control(app, "Hornet"));
    type_text(app, "x");
    press_key(app, SDLK_RETURN);
    ck_assert_int_eq(fleet_in(app, FRAY_ATTACKER)->stack_count, 0);
    has_control(app, "");
    type_text(app, "scanner");
    press_key(app, SDLK_RETURN);
    ck_assert_str_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].design.name, "Wasp Queen");
    press_key(app, SDLK_d);
    press_key(app, SDLK_ESCAPE);
    ck_assert(has_control(app, "Swap sides"));
    app_destroy(app);
}
END_TEST

START_TEST(a_swap_takes_the_players_squares_and_objective_along_and_leaves_the_colony)
{
    ui_app *app = in_custom_battle(
        "objective: {type: destroy, side: attacker, stack: Bomber}\n"
        "attacker: {player: human, bombard: false, stacks: [{design: Fighter, "
        "count: 5, at: [2, 1]}]}\n"
        "defender: {player: admiral, retreat: never, stacks: [{design: Bomber, count: 3}],"
        " colony: {population: 9}}\n");
    click(app, "Swap sides");
    const fray_tactical *tactical = tactical_of(custom_in(app));
    const fray_fleet *defender = fleet_in(app, FRAY_DEFENDER);
    ck_assert(defender->player == FRAY_PLAYER_HUMAN && defender->stacks[0].count == 5);
    ck_assert(defender->stacks[0].at.x == 7 && defender->stacks[0].at.y == 1);
    ck_assert(tactical->objective.side == FRAY_DEFENDER && tactical->has_colony);
    ck_assert(!fleet_in(app, FRAY_ATTACKER)->bombard);
    press_key(app, SDLK_s);
    assert_same_as_file(app, "data/given.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(a_swap_that_cannot_be_is_refused_in_plain_words)
{
    ui_app *app = in_custom_battle(
        "attacker: {stacks: [{design: Fighter, count: 5, at: [0, 3]}]}\n"
        "defender: {stacks: [{design: Bomber, count: 3}], colony: {population: 9, at: [9, 3]}}\n");
    press_key(app, SDLK_s);
    ck_assert_str_eq(app->notice.text, "Two stacks are on the square [9, 3].");
    assert_same_as_file(app, "data/given.yaml");
    app_destroy(app);
}
END_TEST

START_TEST(the_defender_gets_a_counter_with_its_reason_record_and_alternatives)
{
    ui_app *app = in_custom_battle("attacker: {stacks: [{design: Corsair, count: 6}]}\n"
                                   "defender: {stacks: [{design: Scout, count: 1}]}\n");
    app->settings.has_seed = true;
    click(app, "Find a counter");
    click(app, "Defender");
    const ui_counter_question *counter = &custom_in(app)->counter;
    ck_assert_int_eq(counter->budget, custom_in(app)->fleets.costs[FRAY_ATTACKER]);
    click(app, "Search");
    jobs_finish(app->jobs);
    wait_for(app, 0);
    app_draw(app);
    ck_assert_str_ne(counter->result.why, "");
    for (fray_player player = FRAY_PLAYER_CAPTAIN; player < FRAY_PLAYER_COUNT; player++)
        ck_assert_int_gt(counter->result.fleets[0].record.battles[player], 1);
    assert_same_as_file(app, "data/given.yaml");
    ck_assert(has_control(app, "Use alternative 1"));
    press_key(app, SDLK_1);
    ck_assert_int_eq(custom_in(app)->fleets.costs[FRAY_DEFENDER], counter->result.fleets[1].cost);
    ck_assert_str_eq(fleet_in(app, FRAY_ATTACKER)->stacks[0].design.name, "Corsair");
    click(app, "Undo");
    assert_same_as_file(app, "data/given.yaml");
    app_destroy(app);
}
END_TEST

void add_custom_choice_cases(Suite *suite)
{
    ADD_CASE(suite, "custom choices", designs_are_found_by_name_part_size_and_era,
             a_swap_takes_the_players_squares_and_objective_along_and_leaves_the_colony,
             a_swap_that_cannot_be_is_refused_in_plain_words,
             the_defender_gets_a_counter_with_its_reason_record_and_alternatives);
}
