/* Seeded dice. Every draw has exactly its stated distribution and uses integers only. */
#ifndef CORE_DICE_H
#define CORE_DICE_H

#include "core/hash.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct dice {
    uint64_t state;
} dice;

/* Scrambled, so that the streams of neighbouring seeds are unrelated. */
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

/* 0 to sides - 1. Scales instead of dividing, and rejects the few values that would bias it. */
static inline int32_t dice_below(dice *source, int32_t sides)
{
    const uint32_t range = (uint32_t)sides;
    uint64_t scaled = (dice_bits(source) >> 32) * range;
    while ((uint32_t)scaled < range && (uint32_t)scaled < -range % range)
        scaled = (dice_bits(source) >> 32) * range;
    return (int32_t)(scaled >> 32);
}

static inline int32_t dice_between(dice *source, int32_t low, int32_t high)
{
    return low + dice_below(source, high - low + 1);
}

/* Rolls nothing when the answer is certain. */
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
