/* The table of matchups, and the forecast of a bombardment. */
#include "support/position.h"
#include "tactical/cases.h"

#include <math.h>

enum { COLONY, REAL_BOMBARDMENTS = 1500 };

static fray_matchup matchup_of(fray_stack_id shooter, fray_stack_id target)
{
    fray_matchups matchups;
    fray_battle_matchups(fight.battle, &matchups);
    return matchups.of[shooter][target];
}

START_TEST(a_matchup_is_one_firing_from_the_next_square)
{
    const fray_stack_id guns = ATTACKERS(.count = 10, .at = {0, 0}, .weapons = {"gun"});
    const fray_stack_id friend = ATTACKERS(.at = {0, 1});
    const fray_stack_id many = DEFENDERS(.count = 20, .at = {9, 0}, .hull = 4, .cost = 3);
    const fray_stack_id few = DEFENDERS(.count = 2, .at = {9, 1}, .hull = 4);
    const fray_stack_id shielded = DEFENDERS(.at = {9, 2}, .shield = 4);
    fight.tactical->fleets[FRAY_DEFENDER].stacks[1].arrives = 5;
    start();
    const uint64_t hash = fray_battle_hash(fight.battle);
    ck_assert_near(matchup_of(guns, many).kills, 5);
    ck_assert_near(matchup_of(guns, many).share, 0.25);
    ck_assert_near(matchup_of(guns, many).cost, 15);
    ck_assert_near(matchup_of(guns, few).kills, 2);
    ck_assert_near(matchup_of(guns, few).share, 1);
    ck_assert_near(matchup_of(guns, shielded).share, 0);
    ck_assert_near(matchup_of(guns, friend).share, 0);
    ck_assert_near(matchup_of(many, guns).share, 0);
    ck_assert_uint_eq(fray_battle_useful_banks(fight.battle, guns, many), 1);
    ck_assert_uint_eq(fray_battle_useful_banks(fight.battle, guns, shielded), 0);
    ck_assert_uint_eq(fray_battle_useful_banks(fight.battle, guns, FRAY_NO_STACK), 0);
    ck_assert_uint_eq(fray_battle_hash(fight.battle), hash);
}
END_TEST

START_TEST(a_matchup_against_a_bare_colony_counts_its_people)
{
    add_colony((fray_square){9, 3}, 0, 100);
    const fray_stack_id bombers =
        ATTACKERS(.count = 200, .at = {8, 3}, .weapons = {"nuclear-bomb"});
    DEFENDERS(.at = {0, 0});
    start();
    const double expected = forecast_of(bombers, 0, COLONY)->population;
    ck_assert_double_gt(expected, 1);
    ck_assert_double_eq_tol(matchup_of(bombers, COLONY).population, expected, expected / 50);
    ck_assert_double_eq_tol(matchup_of(bombers, COLONY).share, expected / 100, expected / 5000);
}
END_TEST

static void enter_orbit(uint64_t seed)
{
    fray_battle_destroy(fight.battle);
    fight.battle = fray_battle_create_bombardment(fight.setup, seed, NULL);
}

static fray_bombardment_forecast forecast_down_to(int32_t leave_population)
{
    fray_bombardment_forecast forecast;
    ck_assert_int_eq(fray_battle_forecast_bombardment(fight.battle, leave_population, &forecast),
                     FRAY_OK);
    return forecast;
}

/* Means must agree within five standard errors. */
static void compare_with_real_bombardments(double population, int32_t leave_population)
{
    enter_orbit(0);
    const fray_bombardment_forecast forecast = forecast_down_to(leave_population);
    double sum = 0;
    double squares = 0;
    int within = 0;
    int destroyed = 0;
    for (uint64_t seed = 1; seed <= REAL_BOMBARDMENTS; seed++) {
        enter_orbit(seed);
        const fray_order order = {.type = FRAY_ORDER_BOMBARD, .leave_population = leave_population};
        fray_battle_apply(fight.battle, &order, NULL);
        const fray_stack_view colony = seen(COLONY);
        const double deaths = population - colony.condition.population;
        sum += deaths;
        squares += deaths * deaths;
        within += deaths > forecast.low - 1e-9 && deaths < forecast.high + 1e-9;
        destroyed += colony.presence == FRAY_DESTROYED;
    }
    const double mean = sum / REAL_BOMBARDMENTS;
    const double variance = fmax(squares / REAL_BOMBARDMENTS - mean * mean, 0);
    const double error = sqrt(variance / REAL_BOMBARDMENTS + variance / forecast.samples);
    ck_assert_double_eq_tol(forecast.population, mean, 5 * error + 0.01);
    ck_assert_double_gt((double)within / REAL_BOMBARDMENTS, 0.73);
    ck_assert_double_le(forecast.high - forecast.low, 2 * sqrt(10 * variance) + 0.01);
    ck_assert_double_eq_tol(forecast.destroy_chance, (double)destroyed / REAL_BOMBARDMENTS, 0.09);
    ck_assert_double_le(forecast.most, population - leave_population);
}

START_TEST(a_bombardments_forecast_agrees_with_real_bombardments)
{
    static const char *const weapons[] = {"nuclear-bomb", "fusion-bomb", "death-spores",
                                          "nuclear-missile-2", "laser"};
    for (int32_t trial = 0; trial < trials(15); trial++) {
        const int32_t population = 2 + trial * 7 % 31;
        clear_position();
        add_colony((fray_square){9, 3}, trial % 3, population);
        ATTACKERS(.count = 1 + trial * 5 % 17, .weapons = {weapons[trial % 5]}, .mounts = 2);
        start();
        compare_with_real_bombardments(population, trial % 4 == 3 ? population - 1 : 0);
    }
}
END_TEST

START_TEST(a_bombardments_forecast_reads_no_dice_and_needs_an_orbit)
{
    add_colony((fray_square){9, 3}, 1, 500);
    ATTACKERS(.count = 5, .weapons = {"nuclear-bomb", "death-spores"});
    start();
    fray_bombardment_forecast refused;
    ck_assert_int_eq(fray_battle_forecast_bombardment(fight.battle, 0, &refused), FRAY_WRONG_PHASE);
    enter_orbit(1);
    const uint64_t hash = fray_battle_hash(fight.battle);
    const fray_bombardment_forecast first = forecast_down_to(0);
    ck_assert(first.uses_bioweapons && !forecast_down_to(500).uses_bioweapons);
    ck_assert_int_eq(fray_battle_forecast_bombardment(fight.battle, -1, &refused), FRAY_INVALID);
    ck_assert_uint_eq(fray_battle_hash(fight.battle), hash);
    enter_orbit(2);
    ck_assert_double_eq(forecast_down_to(0).population, first.population);
}
END_TEST

void add_estimate_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "estimates", a_matchup_is_one_firing_from_the_next_square,
                      a_matchup_against_a_bare_colony_counts_its_people,
                      a_bombardments_forecast_agrees_with_real_bombardments,
                      a_bombardments_forecast_reads_no_dice_and_needs_an_orbit);
}
