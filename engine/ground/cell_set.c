#include "ground/cell_set.h"

#include "core/numbers.h"

#include <stdlib.h>

bool cell_set_start(cell_set *set, int32_t count)
{
    bool allocated = true;
    for (int32_t level = 0; level < CELL_SET_LEVELS; level++) {
        count = (int32_t)divide_up(count, CELL_SET_FAN);
        set->levels[level] = calloc((size_t)count, sizeof(uint64_t));
        allocated &= set->levels[level] != NULL;
    }
    set->top_words = count;
    return allocated;
}

void cell_set_release(cell_set *set)
{
    for (int32_t level = 0; level < CELL_SET_LEVELS; level++)
        free(set->levels[level]);
}

static int32_t *drain_word(cell_set *set, int32_t level, int32_t word, int32_t *end)
{
    uint64_t bits = set->levels[level][word];
    set->levels[level][word] = 0;
    for (; bits; bits &= bits - 1) {
        const int32_t member = word * CELL_SET_FAN + lowest_bit(bits);
        if (level == 0)
            *end++ = member;
        else
            end = drain_word(set, level - 1, member, end);
    }
    return end;
}

int32_t cell_set_drain(cell_set *set, int32_t *cells)
{
    int32_t *end = cells;
    for (int32_t word = 0; word < set->top_words; word++)
        end = drain_word(set, CELL_SET_LEVELS - 1, word, end);
    return (int32_t)(end - cells);
}
