/* Small arithmetic that C lacks. */
#ifndef CORE_NUMBERS_H
#define CORE_NUMBERS_H

#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

static inline int32_t min_int(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t max_int(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t clamp_int(int32_t value, int32_t low, int32_t high)
{
    return min_int(max_int(value, low), high);
}

static inline int64_t min_long(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_long(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline double min_real(double a, double b)
{
    return a < b ? a : b;
}

static inline double max_real(double a, double b)
{
    return a > b ? a : b;
}

/* Divides and rounds up. The dividend is 0 or more, and the divisor positive. */
static inline int64_t divide_up(int64_t dividend, int64_t divisor)
{
    return (dividend + divisor - 1) / divisor;
}

/* Rounds a value of 0 or more; halves go up. */
static inline int64_t nearest_whole(double value)
{
    return (int64_t)(2 * value + 1) / 2;
}

/* The population count is written out, because the builtin is a library call unless the target is
 * known to have the instruction. Compilers recognise this form when it has. */
static inline int32_t count_bits(uint64_t bits)
{
    bits -= (bits >> 1) & UINT64_C(0x5555555555555555);
    bits = (bits & UINT64_C(0x3333333333333333)) + ((bits >> 2) & UINT64_C(0x3333333333333333));
    bits = (bits + (bits >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (int32_t)((bits * UINT64_C(0x0101010101010101)) >> 56);
}

/* `bits` must not be 0. */
static inline int32_t lowest_bit(uint64_t bits)
{
    return __builtin_ctzll(bits);
}

#endif
