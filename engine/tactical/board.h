/* Squares, and sets of squares as bits: a byte for each column. */
#ifndef TACTICAL_BOARD_H
#define TACTICAL_BOARD_H

#include "core/numbers.h"

#include <starfray/scenario.h>

#include <stdlib.h>

/* A square's index: x * FRAY_ROWS + y. */
typedef int32_t square;
#define SQUARE_COUNT (FRAY_COLUMNS * FRAY_ROWS)
#define LONGEST_DISTANCE (FRAY_COLUMNS - 1)

__extension__ typedef unsigned __int128 square_set;

#define COLUMNS_BEFORE(x) (((square_set)1 << ((x)*FRAY_ROWS)) - 1)
#define ALL_SQUARES COLUMNS_BEFORE(FRAY_COLUMNS)
#define TOP_ROW (ALL_SQUARES / 0xff)
#define BOTTOM_ROW (TOP_ROW << (FRAY_ROWS - 1))

/* board_tables.py generates these tables, because the captain reads them in its inner loops. */
extern const uint8_t distance_table[SQUARE_COUNT][SQUARE_COUNT];
extern const square_set neighbourhood_table[LONGEST_DISTANCE + 1][SQUARE_COUNT];

static inline square square_at(int32_t x, int32_t y)
{
    return x * FRAY_ROWS + y;
}

static inline int32_t column_of(square place)
{
    return (int32_t)((uint32_t)place / FRAY_ROWS);
}

static inline int32_t row_of(square place)
{
    return (int32_t)((uint32_t)place % FRAY_ROWS);
}

static inline bool on_board(fray_square place)
{
    return place.x >= 0 && place.x < FRAY_COLUMNS && place.y >= 0 && place.y < FRAY_ROWS;
}

static inline square square_from(fray_square place)
{
    return square_at(place.x, place.y);
}

static inline fray_square coordinates_of(square place)
{
    return (fray_square){column_of(place), row_of(place)};
}

static inline int32_t distance_between(square a, square b)
{
    return distance_table[a][b];
}

static inline int32_t squared_line_between(square a, square b)
{
    const int32_t dx = column_of(a) - column_of(b);
    const int32_t dy = row_of(a) - row_of(b);
    return dx * dx + dy * dy;
}

static inline int32_t sign_of(int32_t value)
{
    return (value > 0) - (value < 0);
}

/* The neighbour of `from` that is nearest to `to`. */
static inline square step_towards(square from, square to)
{
    return from +
           square_at(sign_of(column_of(to) - column_of(from)), sign_of(row_of(to) - row_of(from)));
}

static inline square_set set_of_square(square place)
{
    return (square_set)1 << place;
}

static inline square_set squares_of_column(int32_t x)
{
    return COLUMNS_BEFORE(x + 1) & ~COLUMNS_BEFORE(x);
}

static inline bool includes(square_set set, square place)
{
    return (set >> place) & 1;
}

/* The square with the lowest index, of a set that is not empty. */
static inline square first_square(square_set set)
{
    const uint64_t low = (uint64_t)set;
    return low ? lowest_bit(low) : 64 + lowest_bit((uint64_t)(set >> 64));
}

static inline square take_square(square_set *set)
{
    const square first = first_square(*set);
    *set &= *set - 1;
    return first;
}

static inline int32_t count_squares(square_set set)
{
    return count_bits((uint64_t)set) + count_bits((uint64_t)(set >> 64));
}

static inline square_set above_and_below(square_set set)
{
    return ((set & ~TOP_ROW) >> 1) | ((set & ~BOTTOM_ROW) << 1);
}

static inline square_set left_and_right(square_set set)
{
    return ((set >> FRAY_ROWS) | (set << FRAY_ROWS)) & ALL_SQUARES;
}

/* The set and every square one king move from it. */
static inline square_set with_neighbours(square_set set)
{
    set |= above_and_below(set);
    return set | left_and_right(set);
}

/* Every square at most `distance` king moves from `centre`; `distance` is 0 or more. */
static inline square_set squares_within(square centre, int32_t distance)
{
    return neighbourhood_table[min_int(distance, LONGEST_DISTANCE)][centre];
}

/* `from` and all that `moves` steps through `open` squares can reach. */
static inline square_set squares_in_reach(square from, square_set open, int32_t moves)
{
    square_set reached = set_of_square(from);
    for (; moves > 0; moves--)
        reached |= with_neighbours(reached) & open;
    return reached;
}

/* The square nearest to `goal` by straight line, of a set that is not empty. */
square nearest_square(square_set choices, square goal);

/* The squares of a set that is not empty which are the most king moves from `centre`. */
square_set farthest_squares(square_set choices, square centre);

typedef struct route {
    int32_t length;
    square steps[FRAY_MAX_SPEED];
} route;

/* A shortest way through `open` squares, with the fewest diagonal steps among those. False if
 * there is none of 1 to `moves` steps. */
bool find_route(square from, square to, square_set open, int32_t moves, route *found);

/* The squares that the straight line between two centres passes over. */
square_set squares_on_line(square from, square to);

square_set set_from_squares(const fray_squares *squares);
void squares_from_set(square_set set, fray_squares *squares);

#endif
