/* Random fleets with `fair`. */
#include "scenario/tactical_runner.h"
#include "support/suite.h"

#include <starfray/starfray.h>

#include <inttypes.h>
#include <stdio.h>

static fray_random_options fair_options(uint64_t seed)
{
    fray_random_options options = fray_random_defaults();
    options.seed = seed;
    options.fair = true;
    return options;
}

static fray_scenario *drawn(const fray_random_options *options)
{
    fray_error error;
    fray_scenario *scenario = fray_scenario_random(NULL, options, &error);
    ck_assert_msg(scenario, "%s", error.message);
    return scenario;
}

static bool is_close(fray_scenario *scenario)
{
    enum { BATTLES = 60 };
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        scenario->tactical.fleets[side].player = FRAY_PLAYER_COMMODORE;
    fray_setup *setup = fray_setup_create(scenario, NULL);
    tactical_runner *runner = tactical_runner_create(setup);
    int32_t wins = 0;
    for (uint64_t seed = 0; seed < BATTLES; seed++) {
        fray_outcome outcome;
        tactical_runner_fight(runner, seed, &outcome);
        wins += outcome.winner == FRAY_ATTACKER_WINS;
    }
    tactical_runner_destroy(runner);
    fray_setup_destroy(setup);
    return 4 * wins >= BATTLES && 4 * wins <= 3 * BATTLES;
}

static int64_t cost_of_ships(const fray_scenario *scenario, fray_side side)
{
    const fray_fleet *fleet = &scenario->tactical.fleets[side];
    int64_t cost = 0;
    for (int32_t stack = 0; stack < fleet->stack_count; stack++) {
        const fray_design design = fray_fleet_design(fleet, stack);
        fray_ratings ratings;
        ck_assert_int_eq(fray_design_rate(scenario->catalogue, &design, &ratings, NULL), FRAY_OK);
        ck_assert_int_gt(fleet->stacks[stack].count, 0);
        cost += ratings.cost * fleet->stacks[stack].count;
    }
    return cost;
}

static void assert_same_ships(const fray_fleet *one, const fray_fleet *other)
{
    ck_assert_int_eq(one->stack_count, other->stack_count);
    for (int32_t stack = 0; stack < one->stack_count; stack++) {
        ck_assert_int_eq(one->stacks[stack].count, other->stacks[stack].count);
        ck_assert_str_eq(one->stacks[stack].design.name, other->stacks[stack].design.name);
    }
}

START_TEST(most_fair_battles_and_sieges_are_close_on_other_dice)
{
    const int32_t count = trials(12);
    int32_t close = 0;
    for (int32_t seed = 0; seed < count; seed++) {
        fray_random_options options = fair_options((uint64_t)seed);
        options.colony = seed % 3 == 0;
        fray_scenario *scenario = drawn(&options);
        close += is_close(scenario);
        fray_scenario_destroy(scenario);
    }
    ck_assert_int_ge(close, 2 * count / 3);
}
END_TEST

START_TEST(fair_fleets_repeat_keep_to_the_options_and_state_their_costs)
{
    static const int64_t budgets[] = {200, 8000, 8000, 10000000};
    for (int32_t seed = 0; seed < trials(4); seed++) {
        fray_random_options options = fair_options((uint64_t)seed);
        options.tech = 12;
        options.budget = budgets[seed % 4];
        fray_scenario *scenario = drawn(&options);
        fray_scenario *again = drawn(&options);
        int64_t costs[FRAY_SIDE_COUNT];
        for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
            assert_same_ships(&scenario->tactical.fleets[side], &again->tactical.fleets[side]);
            costs[side] = cost_of_ships(scenario, side);
            ck_assert_int_le(costs[side], options.budget);
        }
        char expected[sizeof scenario->description];
        snprintf(expected, sizeof expected,
                 "A fleet of %" PRId64 " BC attacks one of %" PRId64 " BC at tech level 12.",
                 costs[FRAY_ATTACKER], costs[FRAY_DEFENDER]);
        ck_assert_str_eq(scenario->description, expected);
        fray_scenario_destroy(scenario);
        fray_scenario_destroy(again);
    }
}
END_TEST

START_TEST(a_fair_mirror_keeps_the_same_ships_on_both_sides)
{
    for (int32_t seed = 0; seed < trials(4); seed++) {
        fray_random_options options = fair_options((uint64_t)seed);
        options.mirror = true;
        options.colony = seed % 2;
        fray_scenario *scenario = drawn(&options);
        assert_same_ships(&scenario->tactical.fleets[FRAY_ATTACKER],
                          &scenario->tactical.fleets[FRAY_DEFENDER]);
        ck_assert_int_eq(scenario->tactical.has_colony, options.colony);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

static bool always(void *context)
{
    (void)context;
    return true;
}

START_TEST(a_search_fails_if_it_is_stopped_or_the_budget_buys_nothing)
{
    fray_random_options options = fair_options(1);
    options.budget = 5;
    fray_error error;
    ck_assert_ptr_null(fray_scenario_random(NULL, &options, &error));
    ck_assert_str_eq(error.key, "budget");

    options.budget = 0;
    const fray_stop_check before = fray_thread_stop_when((fray_stop_check){always, NULL});
    ck_assert_ptr_null(fray_scenario_random(NULL, &options, &error));
    ck_assert_int_eq(error.status, FRAY_STOPPED);
    fray_thread_stop_when(before);
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "fair", most_fair_battles_and_sieges_are_close_on_other_dice,
             fair_fleets_repeat_keep_to_the_options_and_state_their_costs,
             a_fair_mirror_keeps_the_same_ships_on_both_sides,
             a_search_fails_if_it_is_stopped_or_the_budget_buys_nothing);
}
