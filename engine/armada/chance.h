/* Exact chances from 16 bits, so that one word of the dice can serve a whole shot. */
#ifndef ARMADA_CHANCE_H
#define ARMADA_CHANCE_H

#include "core/dice.h"

enum { DIGIT_BITS = 16, DIGIT_BASE = 1 << DIGIT_BITS };

/* Whether a random fraction is below numerator / denominator, which is at most 1 and has terms
 * below 2^47. `digit` is the fraction's first digit in base 65,536. Only when it ties with the
 * chance's own, once in 65,536 times, are more rolled. */
static inline bool fraction_below(dice *source, uint32_t digit, int64_t numerator,
                                  int64_t denominator)
{
    int64_t gap = numerator * DIGIT_BASE - digit * denominator;
    while (__builtin_expect((uint64_t)(gap - 1) < (uint64_t)(denominator - 1), 0))
        gap = gap * DIGIT_BASE - (int64_t)(dice_bits(source) % DIGIT_BASE) * denominator;
    return gap > 0;
}

#endif
