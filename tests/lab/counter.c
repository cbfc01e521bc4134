#include "design/slots.h"
#include "lab/cases.h"
#include "scenario/trial_battles.h"
#include "tactical/setup.h"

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

static void assert_no_design_twice(const fray_fleet *fleet)
{
    for (int32_t index = 0; index < fleet->stack_count; index++)
        for (int32_t earlier = 0; earlier < index; earlier++) {
            fray_design renamed = fleet->stacks[earlier].design;
            fray_text_copy(renamed.name, sizeof renamed.name, fleet->stacks[index].design.name);
            ck_assert(!designs_equal(&renamed, &fleet->stacks[index].design));
        }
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
        assert_no_design_twice(&found.scenario->tactical.fleets[FRAY_ATTACKER]);
        wins += found.record.against[FRAY_PLAYER_COMMODORE].p;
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

static bool is_fitted(const fray_counter *found, const fray_fleet *fleet,
                      bool (*is_sought)(const fray_part *part))
{
    bool fitted = false;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        fray_ratings rated;
        ck_assert_int_eq(fray_design_rate(found->scenario->catalogue, &design, &rated, NULL),
                         FRAY_OK);
        for (int32_t bank = 0; bank < FRAY_MAX_WEAPONS; bank++)
            fitted |= rated.weapons[bank].part && is_sought(rated.weapons[bank].part);
        for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
            fitted |= rated.specials[slot].part && is_sought(rated.specials[slot].part);
    }
    return fitted;
}

static bool is_a_bomb(const fray_part *part)
{
    return part->family == FRAY_FAMILY_BOMB;
}

static bool is_idle_against_the_guardian(const fray_part *part)
{
    return is_a_bomb(part) || part->device == FRAY_DEVICE_STASIS;
}

/* Shields of 15 and more stop every beam and missile of tech 10, and no fusion bomb whole. */
START_TEST(a_siege_that_needs_bombs_gets_them_on_every_seed)
{
    fray_scenario *scenario = scenario_of("attacker: {tech: 10}\n"
                                          "defender: {tech: 1, colony: {population: 50, bases: 3,\n"
                                          "  planetary_shield: planetary-shield-10}}\n",
                                          NULL);
    fray_counter_options options = options_of(0.003, 2);
    options.budget = 3000;
    options.against = FRAY_PLAYER_COMMODORE;
    for (options.lab.seed = 1; options.lab.seed <= 4; options.lab.seed++) {
        const fray_counter found = counter_to(scenario, options);
        ck_assert(is_fitted(&found, &found.scenario->tactical.fleets[FRAY_ATTACKER], is_a_bomb));
        ck_assert_double_ge(found.record.against[FRAY_PLAYER_COMMODORE].p, 0.9);
        fray_scenario_destroy(found.scenario);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(no_fleet_carries_a_part_that_cannot_work_on_its_enemy)
{
    fray_scenario *scenario = scenario_of(
        "attacker: {tech: 50}\ndefender: {stacks: [{design: Orion Guardian, count: 1}]}\n", NULL);
    fray_counter_options options = options_of(0.003, 2);
    options.budget = 20000;
    for (options.lab.seed = 1; options.lab.seed <= 3; options.lab.seed++) {
        const fray_counter found = counter_to(scenario, options);
        ck_assert(!is_fitted(&found, &found.scenario->tactical.fleets[FRAY_ATTACKER],
                             is_idle_against_the_guardian));
        for (int32_t index = 0; index < found.alternative_count; index++)
            ck_assert(
                !is_fitted(&found, &found.alternatives[index].fleet, is_idle_against_the_guardian));
        fray_scenario_destroy(found.scenario);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

/* The design that takes the most of the budget, without its name. */
static fray_design main_design(const fray_counter *found, const fray_fleet *fleet)
{
    fray_design main = {0};
    int64_t most = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        fray_ratings rated;
        ck_assert_int_eq(fray_design_rate(found->scenario->catalogue, &design, &rated, NULL),
                         FRAY_OK);
        if (rated.cost * fleet->stacks[index].count > most) {
            most = rated.cost * fleet->stacks[index].count;
            main = design;
        }
    }
    main.name[0] = '\0';
    return main;
}

START_TEST(the_report_has_every_player_a_reason_and_two_other_fleets)
{
    fray_scenario *scenario = scenario_of(picket, NULL);
    scenario->tactical.fleets[FRAY_DEFENDER].retreat_from_round = FRAY_RETREAT_NEVER;
    const fray_counter found = counter_to(scenario, options_of(0.005, 2));
    for (fray_player player = FRAY_PLAYER_CAPTAIN; player < FRAY_PLAYER_COUNT; player++)
        ck_assert_int_gt(found.record.battles[player], 0);
    const fray_fleet *answer = &found.scenario->tactical.fleets[FRAY_ATTACKER];
    ASSERT_HOLDS(found.why, "of the damage with its");
    ck_assert_int_eq(found.alternative_count, 2);
    const fray_design mains[] = {main_design(&found, answer),
                                 main_design(&found, &found.alternatives[0].fleet),
                                 main_design(&found, &found.alternatives[1].fleet)};
    for (size_t index = 0; index < COUNT_OF(mains); index++)
        ck_assert(!designs_equal(&mains[index], &mains[(index + 1) % COUNT_OF(mains)]));
    ck_assert_int_le(found.alternatives[0].cost, found.budget);
    ck_assert_int_le(found.alternatives[1].cost, found.budget);
    fray_scenario_destroy(found.scenario);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(the_reason_says_so_if_the_enemy_will_not_fight)
{
    fray_scenario *scenario = scenario_of(picket, NULL);
    fray_counter_options options = options_of(0.001, 2);
    options.budget = 100000;
    const fray_counter found = counter_to(scenario, options);
    ASSERT_HOLDS(found.why, "The enemy retreats");
    fray_scenario_destroy(found.scenario);
    fray_scenario_destroy(scenario);
}
END_TEST

static const char raid[] = "attacker: {tech: 8, stacks: [{count: 20, design: {name: Raider,\n"
                           "  hull: medium, weapons: [{type: laser, count: 2}]}}]}\n"
                           "defender: {tech: 8, stacks: [{count: 3, design: {name: Guard,\n"
                           "  hull: small, weapons: laser}}]}\n";

START_TEST(a_defender_keeps_its_ships_and_buys_more)
{
    fray_scenario *scenario = scenario_of(raid, NULL);
    fray_counter_options options = options_of(0.005, 2);
    options.side = FRAY_DEFENDER;
    options.keep = true;
    options.against = FRAY_PLAYER_CAPTAIN;
    const fray_counter found = counter_to(scenario, options);
    const fray_fleet *before = scenario->tactical.fleets;
    const fray_fleet *after = found.scenario->tactical.fleets;
    ck_assert_int_eq(after[FRAY_ATTACKER].stack_count, 1);
    ck_assert_int_eq(after[FRAY_ATTACKER].stacks[0].count, 20);
    ck_assert(designs_equal(&after[FRAY_DEFENDER].stacks[0].design,
                            &before[FRAY_DEFENDER].stacks[0].design));
    ck_assert_int_ge(after[FRAY_DEFENDER].stacks[0].count, 3);
    ck_assert_int_le(found.cost, found.budget);
    ck_assert_double_ge(found.record.against[FRAY_PLAYER_CAPTAIN].p, 0.9);
    fray_scenario_destroy(found.scenario);
    fray_scenario_destroy(scenario);
}
END_TEST

/* The Hulk has no weapon, so every BC should go on Gunboats. */
START_TEST(only_the_designs_that_are_given_are_built)
{
    fray_scenario *scenario = scenario_of(picket, NULL);
    fray_design_file *file =
        designs_of("designs: [{name: Hulk, hull: small},\n"
                   "  {name: Gunboat, hull: medium, weapons: [{type: laser, count: 3}]}]\n",
                   NULL);
    fray_counter_options options = options_of(0.002, 2);
    options.designs = file->designs;
    options.design_count = file->design_count;
    const fray_counter found = counter_to(scenario, options);
    const fray_fleet *fleet = &found.scenario->tactical.fleets[FRAY_ATTACKER];
    ck_assert_int_eq(fleet->stack_count, 1);
    ck_assert(designs_equal(&fleet->stacks[0].design, &file->designs[1]));
    assert_within_limits(&found, 8);
    fray_scenario_destroy(found.scenario);
    fray_design_file_destroy(file);
    fray_scenario_destroy(scenario);
}
END_TEST

/* The later stages of the search report progress in this range, and nothing else does. */
static bool count_late_reports(void *count, double done)
{
    *(int32_t *)count += done > 0.45 && done < 0.7;
    return true;
}

/* Any fleet for 30,000 BC beats seven pickets, and none for 30 BC does. */
START_TEST(a_search_ends_once_a_fleet_is_safe)
{
    fray_scenario *scenario = scenario_of(picket, NULL);
    fray_counter_options options = options_of(0.06, 2);
    options.against = FRAY_PLAYER_CAPTAIN;
    options.lab.progress = count_late_reports;
    for (options.budget = 30; options.budget <= 30000; options.budget *= 1000) {
        int32_t late_reports = 0;
        options.lab.context = &late_reports;
        const fray_counter found = counter_to(scenario, options);
        const bool easy = options.budget > 30;
        ck_assert(easy == (found.record.against[FRAY_PLAYER_CAPTAIN].p == 1));
        ck_assert(easy == (late_reports == 0));
        fray_scenario_destroy(found.scenario);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

/* Sets `left` to the counts that a trial has of so many titans against 20,000 gnats. */
static void scale_titans(int32_t titans, int32_t left[FRAY_SIDE_COUNT])
{
    fray_scenario *scenario = scenario_of(
        "attacker: {stacks: [{count: 1, design: {name: Titan, hull: huge, weapons: laser}}]}\n"
        "defender: {stacks: [{count: 20000, design: {name: Gnat, hull: small, weapons: laser}}]}\n",
        NULL);
    scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].count = titans;
    fray_setup *setup = fray_setup_create(scenario, NULL);
    scale_down(setup);
    for (fray_stack_id id = 0; id < setup->stack_count; id++)
        left[setup->specs[id].side] = setup->specs[id].start_count;
    fray_setup_destroy(setup);
    fray_scenario_destroy(scenario);
}

START_TEST(a_scaled_down_trial_keeps_the_ratio_of_the_fleets)
{
    int32_t left[FRAY_SIDE_COUNT] = {0};
    for (int32_t titans = 1; titans <= 100; titans++) {
        scale_titans(titans, left);
        ck_assert_double_eq_tol(20000.0 * left[FRAY_ATTACKER] / titans / left[FRAY_DEFENDER], 1,
                                0.1);
    }
    ck_assert_int_lt(left[FRAY_DEFENDER], 10000);
}
END_TEST

void add_counter_cases(Suite *suite)
{
    ADD_CASE(suite, "counter", a_counter_keeps_its_limits_loads_back_and_beats_random_fleets,
             a_counter_is_the_same_on_any_number_of_threads,
             the_budget_is_the_defenders_cost_unless_one_is_given,
             a_stopped_search_gives_its_best_so_far,
             a_siege_that_needs_bombs_gets_them_on_every_seed,
             no_fleet_carries_a_part_that_cannot_work_on_its_enemy,
             the_report_has_every_player_a_reason_and_two_other_fleets,
             the_reason_says_so_if_the_enemy_will_not_fight,
             a_defender_keeps_its_ships_and_buys_more, only_the_designs_that_are_given_are_built,
             a_search_ends_once_a_fleet_is_safe, a_scaled_down_trial_keeps_the_ratio_of_the_fleets);
}
