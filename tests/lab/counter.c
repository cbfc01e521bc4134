#include "lab/cases.h"

static fray_scenario *random_battle(uint64_t seed, int32_t tech)
{
    fray_random_options options = fray_random_defaults();
    options.seed = seed;
    options.tech = tech;
    options.colony = seed % 3 == 0;
    fray_scenario *scenario = fray_scenario_random(NULL, &options, NULL);
    ck_assert_ptr_nonnull(scenario);
    return scenario;
}

static fray_counter_options options_of(double effort, int32_t threads)
{
    fray_counter_options options = fray_counter_defaults();
    options.lab = lab_of(11, 100, threads);
    options.effort = effort;
    return options;
}

static fray_counter counter_to(const fray_scenario *scenario, fray_counter_options options)
{
    fray_counter found;
    fray_error error;
    ck_assert_msg(fray_counter_search(scenario, &options, &found, &error) == FRAY_OK, "%s",
                  error.message);
    return found;
}

static void assert_within_tech(const fray_fitting *fittings, size_t count, int32_t tech)
{
    for (const fray_fitting *fitting = fittings; fitting < fittings + count; fitting++)
        REQUIRE(!fitting->part || (fitting->part->level <= tech && !fitting->part->restricted),
                "%s at tech %d", fitting->part->name, tech);
}

static void assert_within_limits(const fray_counter *found, int32_t tech)
{
    const fray_fleet *fleet = &found->scenario->tactical.fleets[FRAY_ATTACKER];
    int64_t cost = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        fray_ratings rated;
        ck_assert_int_eq(fray_design_rate(found->scenario->catalogue, &design, &rated, NULL),
                         FRAY_OK);
        ck_assert(rated.valid);
        const fray_fitting fixed[] = {rated.hull, rated.engine, rated.computer, rated.deflector,
                                      rated.ecm,  rated.armor,  rated.maneuver};
        assert_within_tech(fixed, COUNT_OF(fixed), tech);
        assert_within_tech(rated.weapons, FRAY_MAX_WEAPONS, tech);
        assert_within_tech(rated.specials, FRAY_MAX_SPECIALS, tech);
        cost += rated.cost * fleet->stacks[index].count;
    }
    ck_assert_int_gt(cost, 0);
    ck_assert_int_eq(cost, found->cost);
    ck_assert_int_le(cost, found->budget);
}

static void assert_loads_with_its_odds(const fray_counter *found)
{
    char *text = fray_scenario_text(found->scenario, NULL);
    ck_assert_ptr_nonnull(text);
    fray_scenario *loaded = scenario_of(text, NULL);
    const fray_lab_options options = lab_of(found->odds.seed, found->odds.battles, 1);
    fray_odds odds;
    ck_assert_int_eq(fray_odds_run(loaded, &options, &odds, NULL), FRAY_OK);
    assert_same_json(fray_odds_json(&odds), fray_odds_json(&found->odds));
    fray_scenario_destroy(loaded);
    fray_text_destroy(text);
}

START_TEST(a_counter_keeps_its_limits_loads_back_and_beats_random_fleets)
{
    const int32_t fleets = trials(4);
    double wins = 0;
    for (int32_t index = 0; index < fleets; index++) {
        const int32_t tech = 1 + (4 + 13 * index) % 50;
        fray_scenario *scenario = random_battle((uint64_t)index, tech);
        const fray_counter found = counter_to(scenario, options_of(0.02, 2));
        assert_within_limits(&found, tech);
        assert_loads_with_its_odds(&found);
        wins += found.odds.attacker_win.p;
        fray_scenario_destroy(found.scenario);
        fray_scenario_destroy(scenario);
    }
    ck_assert_double_ge(wins / fleets, 0.8);
}
END_TEST

START_TEST(a_counter_is_the_same_on_any_number_of_threads)
{
    fray_scenario *scenario = random_battle(1, 20);
    const fray_counter alone = counter_to(scenario, options_of(0.008, 1));
    const fray_counter shared = counter_to(scenario, options_of(0.008, 7));
    assert_same_json(fray_counter_json(&alone), fray_counter_json(&shared));
    fray_scenario_destroy(alone.scenario);
    fray_scenario_destroy(shared.scenario);
    fray_scenario_destroy(scenario);
}
END_TEST

static const char picket[] = "attacker: {tech: 8, stacks: [{design: Scout, count: 1}]}\n"
                             "defender: {stacks: [{count: 7, design: {name: Picket, hull: medium,\n"
                             "  weapons: [{type: laser, count: 2}]}}]}\n";

START_TEST(the_budget_is_the_defenders_cost_unless_one_is_given)
{
    fray_scenario *scenario = scenario_of(picket, NULL);
    const fray_design design = fray_fleet_design(&scenario->tactical.fleets[FRAY_DEFENDER], 0);
    fray_ratings rated;
    ck_assert_int_eq(fray_design_rate(scenario->catalogue, &design, &rated, NULL), FRAY_OK);
    fray_counter_options options = options_of(0.001, 2);
    for (options.budget = 0; options.budget <= 90; options.budget += 90) {
        const fray_counter found = counter_to(scenario, options);
        ck_assert_int_eq(found.budget, options.budget ? options.budget : 7 * rated.cost);
        assert_within_limits(&found, 8);
        fray_scenario_destroy(found.scenario);
    }
    options.budget = 1;
    fray_counter found;
    fray_error error;
    ck_assert_int_eq(fray_counter_search(scenario, &options, &found, &error), FRAY_INVALID);
    ASSERT_HOLDS(error.message, "buys no warship");
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_stopped_search_gives_its_best_so_far)
{
    fray_scenario *scenario = scenario_of(picket, NULL);
    for (int64_t call = 1; call <= 200; call += 49) {
        fray_counter_options options = options_of(FRAY_MAX_EFFORT, 2);
        stopper stop = {.stop_at = call};
        attach_stopper(&options.lab, &stop);
        const fray_counter found = counter_to(scenario, options);
        ck_assert(found.odds.stopped && found.odds.battles > 0);
        assert_within_limits(&found, 8);
        fray_scenario_destroy(found.scenario);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

void add_counter_cases(Suite *suite)
{
    ADD_CASE(suite, "counter", a_counter_keeps_its_limits_loads_back_and_beats_random_fleets,
             a_counter_is_the_same_on_any_number_of_threads,
             the_budget_is_the_defenders_cost_unless_one_is_given,
             a_stopped_search_gives_its_best_so_far);
}
