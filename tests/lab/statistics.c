#include "lab/statistics.h"
#include "core/dice.h"
#include "lab/cases.h"
#include "lab/totals.h"

/* The worked examples of R. G. Newcombe, "Two-sided confidence intervals for the single
 * proportion", Statistics in Medicine 17 (1998), for the score method. */
START_TEST(wilson_intervals_match_the_published_ones)
{
    static const struct {
        int32_t successes;
        int32_t trials;
        double low;
        double high;
    } published[] = {{81, 263, 0.2553, 0.3662},
                     {15, 148, 0.0624, 0.1605},
                     {0, 20, 0, 0.1611},
                     {1, 29, 0.0061, 0.1718}};
    for (size_t index = 0; index < COUNT_OF(published); index++) {
        const int32_t count = published[index].trials;
        const fray_chance chance = wilson_chance(published[index].successes, count);
        const fray_chance opposite = wilson_chance(count - published[index].successes, count);
        ck_assert_double_eq_tol(chance.low, published[index].low, 0.00005);
        ck_assert_double_eq_tol(chance.high, published[index].high, 0.00005);
        ck_assert_double_eq_tol(opposite.high, 1 - published[index].low, 0.00005);
    }
}
END_TEST

START_TEST(no_trials_rule_nothing_out)
{
    ck_assert_double_eq(wilson_chance(0, 0).low, 0);
    ck_assert_double_eq(wilson_chance(0, 0).high, 1);
}
END_TEST

START_TEST(a_small_spread_about_a_large_mean_is_kept)
{
    series values = {0};
    for (int32_t offset = -1; offset <= 1; offset++)
        series_add(&values, 1e15 + offset);
    ck_assert_double_eq(series_spread(&values).mean, 1e15);
    ck_assert_double_eq(series_spread(&values).sd, 1);
}
END_TEST

START_TEST(the_interval_of_a_difference_holds_the_truth_nineteen_times_in_twenty)
{
    enum { STUDIES = 2000, PAIRS = 200 };
    dice source = dice_seeded(1);
    int32_t run_tournament = 0;
    for (int32_t study = 0; study < STUDIES; study++) {
        series differences = {0};
        for (int32_t pair = 0; pair < PAIRS; pair++) {
            const bool before = dice_percent(&source, 40);
            series_add(&differences, dice_percent(&source, 50) - before);
        }
        const fray_estimate difference = series_share_difference(&differences);
        run_tournament += difference.low <= 0.1 && difference.high >= 0.1;
    }
    ck_assert_double_eq_tol((double)run_tournament / STUDIES, 0.95, 0.02);
}
END_TEST

START_TEST(losses_go_by_cost_or_else_by_number)
{
    fray_side_outcome side = {.stack_count = 2,
                              .stacks = {{.start = 1, .lost = 1}, {.start = 3, .survived = 3}}};
    ck_assert_double_eq(share_lost(&side), 0.25);
    side.stacks[0].cost = 90;
    side.stacks[1].cost = 10;
    ck_assert_double_eq(share_lost(&side), 0.75);
}
END_TEST

void add_statistics_cases(Suite *suite)
{
    ADD_CASE(suite, "statistics", wilson_intervals_match_the_published_ones,
             no_trials_rule_nothing_out, a_small_spread_about_a_large_mean_is_kept,
             the_interval_of_a_difference_holds_the_truth_nineteen_times_in_twenty,
             losses_go_by_cost_or_else_by_number);
}
