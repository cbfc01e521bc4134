/* Seeded dice. Every draw has exactly its stated distribution and uses integers only. */
#ifndef CORE_DICE_H
#define CORE_DICE_H

#include "core/hash.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct dice {
    uint64_t state;
} dice;

/* The seed is scrambled, so that neighbouring seeds give unrelated streams. */
static inline dice dice_seeded(uint64_t seed)
{
    return (dice){scramble(seed)};
}

/* 64 fair bits, by SplitMix64. */
static inline uint64_t dice_bits(dice *source)
{
    source->state += UINT64_C(0x9e3779b97f4a7c15);
    return scramble(source->state);
}

/* Rolls 0 to sides - 1. It scales instead of dividing, and rejects the few values that would bias
 * the roll. */
static inline int32_t dice_below(dice *source, int32_t sides)
{
    const uint32_t range = (uint32_t)sides;
    uint64_t scaled = (dice_bits(source) >> 32) * range;
    while ((uint32_t)scaled < range && (uint32_t)scaled < -range % range)
        scaled = (dice_bits(source) >> 32) * range;
    return (int32_t)(scaled >> 32);
}

/* Several rolls of one die from each word, as its digits in that base. */
typedef struct dice_batch {
    uint64_t fraction;
    uint64_t outcomes; /* of a whole word's rolls */
    int32_t rolls_per_word;
    int32_t rolls_left;
    uint32_t sides;
} dice_batch;

static inline dice_batch dice_batch_of(int32_t sides)
{
    const uint64_t two = (uint64_t)sides * (uint64_t)sides;
    const uint64_t four = two * two;
    if (sides <= 128)
        return (dice_batch){.outcomes = four * four, .rolls_per_word = 8, .sides = (uint32_t)sides};
    return (dice_batch){.outcomes = two, .rolls_per_word = 2, .sides = (uint32_t)sides};
}

/* Rolls as dice_below does. The test for bias is made once for each word, and covers all its rolls.
 */
static inline int32_t dice_from_batch(dice *source, dice_batch *batch)
{
    if (batch->rolls_left-- == 0) {
        uint64_t remainder = 0;
        do {
            batch->fraction = dice_bits(source);
            remainder = batch->fraction * batch->outcomes;
        } while (remainder < batch->outcomes && remainder < -batch->outcomes % batch->outcomes);
        batch->rolls_left = batch->rolls_per_word - 1;
    }
    __extension__ const unsigned __int128 scaled =
        (unsigned __int128)batch->fraction * batch->sides;
    batch->fraction = (uint64_t)scaled;
    return (int32_t)(scaled >> 64);
}

static inline int32_t dice_between(dice *source, int32_t low, int32_t high)
{
    return low + dice_below(source, high - low + 1);
}

/* Whether a chance in percent comes up. It rolls nothing when the answer is certain. */
static inline bool dice_percent(dice *source, int32_t percent)
{
    return percent >= 100 || (percent > 0 && dice_below(source, 100) < percent);
}

/* How many of `trials` succeed, each with chance numerator / denominator. It draws about one word
 * for every 32 trials. */
int64_t dice_successes(dice *source, int64_t trials, int32_t numerator, int32_t denominator);

/* The sum of `count` rolls of 0 to sides - 1, at a similar cost for each bit of `sides`. */
int64_t dice_sum(dice *source, int64_t count, int32_t sides);

#endif
