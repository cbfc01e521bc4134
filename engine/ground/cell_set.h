/* Sorts cells into raster order at a cost for each member, however large the field. */
#ifndef GROUND_CELL_SET_H
#define GROUND_CELL_SET_H

#include <stdbool.h>
#include <stdint.h>

enum { CELL_SET_LEVELS = 3, CELL_SET_FAN = 64 };

/* Level 0 has a bit for each cell, and every other a bit for each word in use below it. */
typedef struct cell_set {
    uint64_t *levels[CELL_SET_LEVELS];
    int32_t top_words;
} cell_set;

/* Allocates a set for cells below `count`. Release it whether or not this succeeds. */
bool cell_set_start(cell_set *set, int32_t count);
void cell_set_release(cell_set *set);

static inline void cell_set_add(cell_set *set, int32_t cell)
{
    uint32_t bit = (uint32_t)cell;
    for (int32_t level = 0; level < CELL_SET_LEVELS; level++, bit /= CELL_SET_FAN)
        set->levels[level][bit / CELL_SET_FAN] |= UINT64_C(1) << (bit % CELL_SET_FAN);
}

/* Empties the set into `cells`, lowest first, and returns how many there were. */
int32_t cell_set_drain(cell_set *set, int32_t *cells);

#endif
