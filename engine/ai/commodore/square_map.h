/* A small number for each square. The loops have a fixed length and no branch, so that a compiler
 * does a column of the board in one vector instruction. */
#ifndef AI_COMMODORE_SQUARE_MAP_H
#define AI_COMMODORE_SQUARE_MAP_H

#include "tactical/board.h"

typedef struct square_map {
    _Alignas(16) int16_t at[SQUARE_COUNT];
} square_map;

#define FOR_EACH_SQUARE(place)                                                                     \
    _Pragma("GCC unroll 10") for (square place = 0; (place) < SQUARE_COUNT; (place)++)

static inline int16_t greater_of(int16_t a, int16_t b)
{
    return (int16_t)(a > b ? a : b);
}

static inline int16_t lesser_of(int16_t a, int16_t b)
{
    return (int16_t)(a < b ? a : b);
}

static inline void map_fill(square_map *map, int16_t value)
{
    FOR_EACH_SQUARE (place)
        map->at[place] = value;
}

static inline void map_distances(square_map *restrict map, square centre)
{
    FOR_EACH_SQUARE (place)
        map->at[place] = distance_table[centre][place];
}

static inline void map_add_within(square_map *restrict map, const square_map *restrict distances,
                                  int32_t range, int16_t value)
{
    const int16_t beyond = (int16_t)(range + 1);
    FOR_EACH_SQUARE (place)
        map->at[place] = (int16_t)(map->at[place] + (distances->at[place] < beyond ? value : 0));
}

/* Raises the squares within `range` to `value`, in a map that is nowhere below 0. */
static inline void map_raise_within(square_map *restrict map, const square_map *restrict distances,
                                    int32_t range, int16_t value)
{
    const int16_t beyond = (int16_t)(range + 1);
    FOR_EACH_SQUARE (place)
        map->at[place] =
            greater_of(map->at[place], (int16_t)(distances->at[place] < beyond ? value : 0));
}

/* Adds `value` for each step by which a square is farther than `range`. */
static inline void map_add_by_distance(square_map *restrict map,
                                       const square_map *restrict distances, int32_t range,
                                       int16_t value)
{
    const int16_t free_steps = (int16_t)range;
    FOR_EACH_SQUARE (place)
        map->at[place] =
            (int16_t)(map->at[place] +
                      value * greater_of((int16_t)(distances->at[place] - free_steps), 0));
}

static inline void map_mark(square_map *map, square_set squares, int16_t inside, int16_t outside)
{
    static const int16_t row_bits[FRAY_ROWS] = {1, 2, 4, 8, 16, 32, 64, 128};
#pragma GCC unroll 10
    for (int32_t x = 0; x < FRAY_COLUMNS; x++) {
        const int16_t column = (int16_t)(squares >> (x * FRAY_ROWS) & 0xff);
        for (int32_t y = 0; y < FRAY_ROWS; y++)
            map->at[square_at(x, y)] = (int16_t)(column & row_bits[y] ? inside : outside);
    }
}

static inline void map_add_on(square_map *map, square_set squares, int16_t value)
{
    square_map added;
    map_mark(&added, squares, value, 0);
    FOR_EACH_SQUARE (place)
        map->at[place] = (int16_t)(map->at[place] + added.at[place]);
}

static inline int16_t map_greatest(const square_map *map)
{
    int16_t greatest = INT16_MIN;
    FOR_EACH_SQUARE (place)
        greatest = greater_of(greatest, map->at[place]);
    return greatest;
}

/* Gives each square the greatest value of itself and its eight neighbours. */
static inline void map_spread(square_map *map)
{
    static const int16_t from_above[FRAY_ROWS] = {INT16_MIN, INT16_MAX, INT16_MAX, INT16_MAX,
                                                  INT16_MAX, INT16_MAX, INT16_MAX, INT16_MAX};
    static const int16_t from_below[FRAY_ROWS] = {INT16_MAX, INT16_MAX, INT16_MAX, INT16_MAX,
                                                  INT16_MAX, INT16_MAX, INT16_MAX, INT16_MIN};
    /* This has a spare number at each end, for the first and last squares to read. */
    int16_t across[1 + SQUARE_COUNT + 1];
    across[0] = across[SQUARE_COUNT + 1] = INT16_MIN;
#pragma GCC unroll 10
    for (int32_t x = 0; x < FRAY_COLUMNS; x++)
        for (int32_t y = 0; y < FRAY_ROWS; y++)
            across[1 + square_at(x, y)] =
                greater_of(map->at[square_at(x, y)],
                           greater_of(map->at[square_at(max_int(x - 1, 0), y)],
                                      map->at[square_at(min_int(x + 1, FRAY_COLUMNS - 1), y)]));
#pragma GCC unroll 10
    for (int32_t x = 0; x < FRAY_COLUMNS; x++)
        for (int32_t y = 0; y < FRAY_ROWS; y++) {
            const int16_t *middle = &across[1 + square_at(x, y)];
            map->at[square_at(x, y)] =
                greater_of(*middle, greater_of(lesser_of(middle[-1], from_above[y]),
                                               lesser_of(middle[1], from_below[y])));
        }
}

#endif
