/* Draws are compared with distributions that are worked out here, by convolution. */
#include "core/cases.h"

#include "core/dice.h"
#include "core/numbers.h"

#include <math.h>

enum { MAX_OUTCOMES = 1024, DRAWS = 100000 };

typedef struct histogram {
    double of[MAX_OUTCOMES];
} histogram;

/* The chances of each sum of `count` rolls of a die whose faces 0, 1, ... have these chances. */
static histogram convolve(const histogram *die, int32_t sides, int32_t count)
{
    ck_assert_int_lt((int64_t)(sides - 1) * count, MAX_OUTCOMES);
    histogram sums = {.of = {1}};
    for (int32_t rolled = 0; rolled < count; rolled++) {
        histogram next = {.of = {0}};
        for (int32_t sum = 0; sum <= rolled * (sides - 1); sum++)
            for (int32_t face = 0; face < sides; face++)
                next.of[sum + face] += sums.of[sum] * die->of[face];
        sums = next;
    }
    return sums;
}

static histogram binomial(int32_t count, double chance)
{
    const histogram coin = {.of = {1 - chance, chance}};
    return convolve(&coin, 2, count);
}

static histogram fair_sums(int32_t count, int32_t sides)
{
    histogram die = {.of = {0}};
    for (int32_t face = 0; face < sides; face++)
        die.of[face] = 1.0 / sides;
    return convolve(&die, sides, count);
}

static void tally(histogram *seen, int64_t outcome)
{
    if (outcome < 0 || outcome >= MAX_OUTCOMES)
        ck_abort_msg("drew %lld", (long long)outcome);
    else
        seen->of[outcome]++;
}

/* Pearson's test, with rare outcomes pooled. Fair dice fail it about once in three million. */
static bool follows(const histogram *seen, const histogram *chances)
{
    double statistic = 0;
    double pools = 0;
    double expected = 0;
    double observed = 0;
    double remaining = DRAWS;
    for (int32_t outcome = 0; outcome < MAX_OUTCOMES; outcome++) {
        if (chances->of[outcome] == 0 && seen->of[outcome] > 0)
            return false;
        expected += DRAWS * chances->of[outcome];
        remaining -= DRAWS * chances->of[outcome];
        observed += seen->of[outcome];
        if ((expected >= 20 && remaining >= 20) || outcome == MAX_OUTCOMES - 1) {
            statistic += (observed - expected) * (observed - expected) / expected;
            pools++;
            expected = observed = 0;
        }
    }
    /* Five deviations out, by the Wilson-Hilferty approximation. */
    const double variance = 2 / (9 * (pools - 1));
    return cbrt(statistic / (pools - 1)) < 1 - variance + 5 * sqrt(variance);
}

static histogram draw_successes(int32_t count, int32_t numerator, int32_t denominator)
{
    dice source = dice_seeded((uint64_t)count);
    histogram seen = {.of = {0}};
    for (int32_t draw = 0; draw < DRAWS; draw++)
        tally(&seen, dice_successes(&source, count, numerator, denominator));
    return seen;
}

START_TEST(bits_are_the_published_splitmix64_sequence)
{
    dice source = {.state = 0};
    ck_assert_uint_eq(dice_bits(&source), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(dice_bits(&source), UINT64_C(0x6e789e6aa1b965f4));
    ck_assert_uint_eq(dice_bits(&source), UINT64_C(0x06c45d188009454f));
}
END_TEST

START_TEST(first_rolls_of_consecutive_seeds_are_independent)
{
    histogram seen = {.of = {0}};
    for (uint64_t pair = 0; pair < DRAWS; pair++) {
        dice first = dice_seeded(2 * pair);
        dice second = dice_seeded(2 * pair + 1);
        tally(&seen, 10 * dice_below(&first, 10) + dice_below(&second, 10));
    }
    const histogram chances = fair_sums(1, 100);
    ck_assert(follows(&seen, &chances));
}
END_TEST

START_TEST(every_face_is_as_likely_as_another)
{
    const int32_t sizes[] = {2, 3, 6, 7, 100, 801};
    dice source = dice_seeded(1);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        histogram seen = {.of = {0}};
        for (int32_t draw = 0; draw < DRAWS; draw++)
            tally(&seen, dice_below(&source, sizes[i]));
        const histogram chances = fair_sums(1, sizes[i]);
        ck_assert_msg(follows(&seen, &chances), "%d sides", sizes[i]);
    }
}
END_TEST

/* Scaling 32 bits to this size with no rejection would give the remainders odds of 3:3:2. */
START_TEST(a_huge_die_is_unbiased)
{
    dice source = dice_seeded(2);
    histogram seen = {.of = {0}};
    for (int32_t draw = 0; draw < DRAWS; draw++)
        tally(&seen, dice_below(&source, 3 << 29) % 3);
    const histogram chances = fair_sums(1, 3);
    ck_assert(follows(&seen, &chances));
}
END_TEST

START_TEST(a_range_includes_both_its_ends)
{
    dice source = dice_seeded(3);
    histogram seen = {.of = {0}};
    for (int32_t draw = 0; draw < DRAWS; draw++)
        tally(&seen, dice_between(&source, -2, 5) + 2);
    const histogram chances = fair_sums(1, 8);
    ck_assert(follows(&seen, &chances));
}
END_TEST

START_TEST(a_percentage_comes_up_that_often)
{
    const int32_t percents[] = {1, 33, 99};
    dice source = dice_seeded(4);
    for (size_t i = 0; i < COUNT_OF(percents); i++) {
        histogram seen = {.of = {0}};
        for (int32_t draw = 0; draw < DRAWS; draw++)
            tally(&seen, dice_percent(&source, percents[i]));
        const histogram chances = binomial(1, percents[i] / 100.0);
        ck_assert_msg(follows(&seen, &chances), "%d percent", percents[i]);
    }
}
END_TEST

START_TEST(certainties_roll_nothing)
{
    dice source = dice_seeded(5);
    ck_assert(dice_percent(&source, 100));
    ck_assert(!dice_percent(&source, 0));
    ck_assert_int_eq(dice_successes(&source, 70, 20, 20), 70);
    ck_assert_int_eq(dice_successes(&source, 70, 0, 20), 0);
    ck_assert_int_eq(dice_successes(&source, 0, 1, 2), 0);
    ck_assert_int_eq(dice_sum(&source, 70, 1), 0);
    ck_assert_int_eq(dice_sum(&source, 0, 6), 0);
    ck_assert_uint_eq(source.state, dice_seeded(5).state);
}
END_TEST

/* The counts lie on both sides of the 64 coins that one word holds. */
START_TEST(successes_are_binomial)
{
    const int32_t cases[][3] = {
        {1, 1, 3},  {2, 1, 2},      {10, 5, 100}, {63, 7, 10},  {64, 1, 2},
        {65, 3, 8}, {128, 95, 100}, {129, 1, 7},  {1000, 2, 3}, {40, INT32_MAX / 3 * 2, INT32_MAX}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const int32_t *c = cases[i];
        const histogram seen = draw_successes(c[0], c[1], c[2]);
        const histogram chances = binomial(c[0], (double)c[1] / c[2]);
        ck_assert_msg(follows(&seen, &chances), "%d trials at %d/%d", c[0], c[1], c[2]);
    }
}
END_TEST

START_TEST(the_comparison_notices_a_chance_that_is_off_by_one_in_a_thousand)
{
    const histogram seen = draw_successes(1000, 501, 1000);
    const histogram chances = binomial(1000, 0.5);
    ck_assert(!follows(&seen, &chances));
}
END_TEST

START_TEST(sums_are_those_of_separate_rolls)
{
    const int32_t cases[][2] = {{1, 2},  {1, 13}, {1, 801}, {2, 6},  {3, 7},
                                {5, 31}, {64, 4}, {65, 15}, {200, 3}};
    dice source = dice_seeded(6);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const int32_t count = cases[i][0];
        const int32_t sides = cases[i][1];
        histogram seen = {.of = {0}};
        for (int32_t draw = 0; draw < DRAWS; draw++)
            tally(&seen, dice_sum(&source, count, sides));
        const histogram chances = fair_sums(count, sides);
        ck_assert_msg(follows(&seen, &chances), "%d rolls of %d sides", count, sides);
    }
}
END_TEST

START_TEST(a_sum_past_32_bits_lies_near_its_mean)
{
    const double count = 2e7;
    const double sides = 801;
    dice source = dice_seeded(7);
    const int64_t sum = dice_sum(&source, (int64_t)count, (int32_t)sides);
    const double deviation = sqrt(count * (sides * sides - 1) / 12);
    ck_assert_double_eq_tol((double)sum, count * (sides - 1) / 2, 5 * deviation);
}
END_TEST

void add_dice_cases(Suite *suite)
{
    ADD_CASE(suite, "dice", bits_are_the_published_splitmix64_sequence,
             first_rolls_of_consecutive_seeds_are_independent, every_face_is_as_likely_as_another,
             a_huge_die_is_unbiased, a_range_includes_both_its_ends,
             a_percentage_comes_up_that_often, certainties_roll_nothing, successes_are_binomial,
             the_comparison_notices_a_chance_that_is_off_by_one_in_a_thousand,
             sums_are_those_of_separate_rolls, a_sum_past_32_bits_lies_near_its_mean);
}
