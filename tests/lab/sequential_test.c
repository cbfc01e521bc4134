/* The arena's sequential test. */
#include "core/dice.h"
#include "lab/cases.h"

#include <math.h>
#include <stdio.h>

static fray_sprt_options test_of(double elo0, double elo1)
{
    fray_sprt_options test = fray_arena_defaults().sprt;
    test.enabled = true;
    test.elo0 = elo0;
    test.elo1 = elo1;
    return test;
}

static double score_of(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* With only sweeps the pairs are coin tosses, for which Wald's ratio is exact. */
START_TEST(the_ratio_of_pairs_that_are_all_swept_is_walds)
{
    const fray_sprt_options options = test_of(0, 30);
    const fray_sprt test = fray_sprt_judge(&options, (int64_t[]){400, 0, 0, 0, 500});
    const double win = score_of(30);
    ck_assert_double_eq_tol(test.llr, 500 * log(win / 0.5) + 400 * log((1 - win) / 0.5), 1e-3);
    ck_assert_double_eq_tol(test.upper, log(19), 1e-12);
    ck_assert_double_eq_tol(test.lower, -log(19), 1e-12);
    ck_assert_int_eq(test.verdict, FRAY_SPRT_H1);
}
END_TEST

/* So large a share of the pairs is split whoever plays, as when one fleet is far stronger. In the
 * rest each battle is fought by itself, and one in twenty is a draw. */
static int32_t draw_pair(dice *source, double elo, int32_t lopsided_percent)
{
    if (dice_percent(source, lopsided_percent))
        return 2;
    const double score = 0.5 + (score_of(elo) - 0.5) * 100 / (100 - lopsided_percent);
    int32_t half_points = 0;
    for (int32_t battle = 0; battle < 2; battle++) {
        const double roll = dice_below(source, 1000000) / 1e6;
        half_points += (roll < score - 0.025) + (roll < score + 0.025);
    }
    return half_points;
}

static fray_sprt_verdict simulate(const fray_sprt_options *options, dice *source, double elo,
                                  int32_t lopsided_percent)
{
    int64_t pair_scores[FRAY_PAIR_SCORES] = {0};
    fray_sprt_verdict verdict = FRAY_SPRT_UNDECIDED;
    while (verdict == FRAY_SPRT_UNDECIDED) {
        pair_scores[draw_pair(source, elo, lopsided_percent)]++;
        verdict = fray_sprt_judge(options, pair_scores).verdict;
    }
    return verdict;
}

/* A test overshoots its bound, so it errs a little less often than it may. */
START_TEST(the_test_errs_about_as_often_as_it_says)
{
    const fray_sprt_options options = test_of(0, 50);
    const int32_t runs = trials(1000);
    dice source = dice_seeded(1);
    for (int32_t lopsided = 0; lopsided <= 60; lopsided += 60) {
        int32_t false_gains = 0;
        int32_t missed_gains = 0;
        for (int32_t run = 0; run < runs; run++) {
            false_gains += simulate(&options, &source, options.elo0, lopsided) == FRAY_SPRT_H1;
            missed_gains += simulate(&options, &source, options.elo1, lopsided) == FRAY_SPRT_H0;
        }
        printf("%d%% lopsided, %d tests each: %d false gains, %d missed gains\n", lopsided, runs,
               false_gains, missed_gains);
        const double allowed = 0.01 + 2.5 * sqrt(0.05 * 0.95 / runs);
        ck_assert_double_eq_tol((double)false_gains / runs, 0.05, allowed);
        ck_assert_double_eq_tol((double)missed_gains / runs, 0.05, allowed);
    }
}
END_TEST

static fray_arena arena_of(fray_arena_options *options, int64_t pairs, int32_t threads)
{
    fray_arena arena;
    options->lab = lab_of(3, pairs, threads);
    ck_assert_int_eq(fray_arena_run(options, &arena, NULL), FRAY_OK);
    return arena;
}

START_TEST(the_arena_ends_with_the_pair_that_decides_on_any_number_of_threads)
{
    fray_arena_options options = fray_arena_defaults();
    options.players[0] = FRAY_PLAYER_CAPTAIN;
    options.players[1] = FRAY_PLAYER_CADET;
    options.sprt = test_of(0, 40);
    const fray_arena alone = arena_of(&options, FRAY_MAX_BATTLES, 1);
    ck_assert(alone.sprt.verdict == FRAY_SPRT_H1 && !alone.stopped);
    const fray_arena shared = arena_of(&options, 5000, 7);
    assert_same_json(fray_arena_json(&options, &alone), fray_arena_json(&options, &shared));
    const fray_arena shorter = arena_of(&options, alone.pairs - 1, 2);
    ck_assert(shorter.sprt.verdict == FRAY_SPRT_UNDECIDED && !shorter.stopped);
    options.players[1] = FRAY_PLAYER_CAPTAIN;
    ck_assert_int_eq(arena_of(&options, 5000, 2).sprt.verdict, FRAY_SPRT_H0);
}
END_TEST

void add_sequential_test_cases(Suite *suite)
{
    ADD_CASE(suite, "sequential", the_ratio_of_pairs_that_are_all_swept_is_walds,
             the_test_errs_about_as_often_as_it_says,
             the_arena_ends_with_the_pair_that_decides_on_any_number_of_threads);
}
