/* The commodore's maps of the board, against the same things worked out square by square. */
#include "ai/cases.h"
#include "ai/commodore/square_map.h"

static square_map random_map(dice *source)
{
    square_map map;
    for (square place = 0; place < SQUARE_COUNT; place++)
        map.at[place] = (int16_t)dice_between(source, -9000, 9000);
    return map;
}

START_TEST(spreading_gives_each_square_the_greatest_around_it)
{
    for (int32_t seed = 0; seed < trials(50); seed++) {
        dice source = dice_seeded((uint64_t)seed);
        const square_map before = random_map(&source);
        square_map after = before;
        map_spread(&after);
        for (square place = 0; place < SQUARE_COUNT; place++) {
            int32_t greatest = INT16_MIN;
            for (square_set around = squares_within(place, 1); around;)
                greatest = max_int(greatest, before.at[take_square(&around)]);
            REQUIRE(after.at[place] == greatest, "a square took the wrong neighbour");
        }
    }
}
END_TEST

START_TEST(adding_on_a_set_of_squares_is_adding_within_its_range)
{
    for (int32_t seed = 0; seed < trials(50); seed++) {
        dice source = dice_seeded((uint64_t)seed);
        const square centre = dice_below(&source, SQUARE_COUNT);
        const int32_t range = dice_below(&source, FRAY_COLUMNS);
        const square_map before = random_map(&source);
        square_map by_set = before;
        square_map by_range = before;
        square_map distances;
        map_distances(&distances, centre);
        map_add_on(&by_set, squares_within(centre, range), -7);
        map_add_within(&by_range, &distances, range, -7);
        for (square place = 0; place < SQUARE_COUNT; place++) {
            const int32_t wanted =
                before.at[place] - 7 * (distance_between(centre, place) <= range);
            REQUIRE(by_set.at[place] == wanted && by_range.at[place] == wanted, "a wrong sum");
        }
    }
}
END_TEST

void add_square_map_cases(Suite *suite)
{
    ADD_CASE(suite, "maps", spreading_gives_each_square_the_greatest_around_it,
             adding_on_a_set_of_squares_is_adding_within_its_range);
}
