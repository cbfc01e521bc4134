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

/* Several rolls of one die from each word, as its digits in that base. */
typedef struct dice_cup {
    uint64_t fraction;
    uint64_t outcomes; /* of a whole word's rolls */
    int32_t rolls_a_word;
    int32_t rolls_left;
    uint32_t sides;
} dice_cup;

static inline dice_cup dice_cup_of(int32_t sides)
{
    const uint64_t two = (uint64_t)sides * (uint64_t)sides;
    const uint64_t four = two * two;
    if (sides <= 128)
        return (dice_cup){.outcomes = four * four, .rolls_a_word = 8, .sides = (uint32_t)sides};
    return (dice_cup){.outcomes = two, .rolls_a_word = 2, .sides = (uint32_t)sides};
}

/* As dice_below. A word is judged for bias once, for all of its rolls. */
static inline int32_t dice_from_cup(dice *source, dice_cup *cup)
{
    if (cup->rolls_left-- == 0) {
        uint64_t remainder = 0;
        do {
            cup->fraction = dice_bits(source);
            remainder = cup->fraction * cup->outcomes;
        } while (remainder < cup->outcomes && remainder < -cup->outcomes % cup->outcomes);
        cup->rolls_left = cup->rolls_a_word - 1;
    }
    __extension__ const unsigned __int128 scaled = (unsigned __int128)cup->fraction * cup->sides;
    cup->fraction = (uint64_t)scaled;
    return (int32_t)(scaled >> 64);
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
