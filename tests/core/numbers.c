#include "core/cases.h"

#include "core/dice.h"
#include "core/numbers.h"

START_TEST(dividing_up_rounds_only_a_remainder)
{
    ck_assert_int_eq(divide_up(0, 3), 0);
    ck_assert_int_eq(divide_up(6, 3), 2);
    ck_assert_int_eq(divide_up(7, 3), 3);
}
END_TEST

START_TEST(halves_round_up)
{
    ck_assert_int_eq(nearest_whole(0.49), 0);
    ck_assert_int_eq(nearest_whole(0.5), 1);
    ck_assert_int_eq(nearest_whole(2.5), 3);
    ck_assert_int_eq(nearest_whole(3.49), 3);
}
END_TEST

START_TEST(bits_are_counted_as_one_by_one)
{
    ck_assert_int_eq(count_bits(0), 0);
    ck_assert_int_eq(count_bits(UINT64_MAX), 64);
    dice source = dice_seeded(1);
    for (int32_t trial = trials(200); trial > 0; trial--) {
        const uint64_t bits = dice_bits(&source);
        int32_t count = 0;
        for (uint64_t rest = bits; rest; rest >>= 1)
            count += (int32_t)(rest & 1);
        ck_assert_int_eq(count_bits(bits), count);
    }
}
END_TEST

START_TEST(a_hash_depends_on_the_order_of_its_values)
{
    ck_assert_uint_ne(hash_add(hash_add(0, 1), 2), hash_add(hash_add(0, 2), 1));
}
END_TEST

void add_number_cases(Suite *suite)
{
    ADD_CASE(suite, "numbers", dividing_up_rounds_only_a_remainder, halves_round_up,
             bits_are_counted_as_one_by_one, a_hash_depends_on_the_order_of_its_values);
}
