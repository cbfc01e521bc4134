/* The arithmetic of pixels.h on four pixels of a row at once. It uses the vector types of gcc and
 * clang, which compile for any processor.
 *
 * The last quad of a row may reach past the region that is being painted. Those lanes get a weight
 * of zero, so they are written back as they were, and image_create leaves room for them. */
#ifndef UI_KIT_DRAW_QUADS_H
#define UI_KIT_DRAW_QUADS_H

#include "kit/draw/pixels.h"

#include <string.h>

enum { QUAD = 4 };

typedef uint32_t quad __attribute__((vector_size(16))); /* pixels, weights or a mask */
typedef int32_t quad_ints __attribute__((vector_size(16)));
typedef float quad_floats __attribute__((vector_size(16)));
typedef uint16_t quad_halves __attribute__((vector_size(16)));
typedef uint8_t quad_bytes __attribute__((vector_size(16)));

static inline quad quad_load(const uint32_t *pixels)
{
    quad loaded;
    memcpy(&loaded, pixels, sizeof loaded);
    return loaded;
}

static inline void quad_store(uint32_t *pixels, quad stored)
{
    memcpy(pixels, &stored, sizeof stored);
}

static inline quad quad_of(uint32_t value)
{
    return (quad){value, value, value, value};
}

static inline quad_ints quad_columns(int x)
{
    return (quad_ints){0, 1, 2, 3} + x;
}

/* How far the middles of four pixels, from column `x` on, lie to the right of `origin`. */
static inline quad_floats quad_offsets(int x, float origin)
{
    return __builtin_convertvector(quad_columns(x), quad_floats) - (origin - 0.5F);
}

/* All ones in the lanes whose column is less than `right`. */
static inline quad quad_before(int x, int right)
{
    return (quad)(quad_columns(x) < right);
}

static inline quad quad_truncate(quad_floats values)
{
    return (quad) __builtin_convertvector(values, quad_ints);
}

static inline quad_floats quad_positive(quad_floats values)
{
    return (quad_floats)((quad_ints)values & (values > 0));
}

static inline quad_floats quad_abs(quad_floats values)
{
    return (quad_floats)((quad)values & 0x7fffffffU);
}

/* Clamps to the range from 0 to 1. */
static inline quad_floats quad_saturate(quad_floats values)
{
    return quad_positive(1 - quad_positive(1 - values));
}

static inline quad_floats quad_sqrt(quad_floats values)
{
    return (quad_floats){sqrtf(values[0]), sqrtf(values[1]), sqrtf(values[2]), sqrtf(values[3])};
}

static inline bool quad_is_zero(quad values)
{
    uint64_t pairs[2];
    memcpy(pairs, &values, sizeof pairs);
    return (pairs[0] | pairs[1]) == 0;
}

static inline quad quad_alpha_weights(quad pixels)
{
    return (pixels >> 24) + (pixels >> 31);
}

static inline quad quad_scale(quad pixels, quad weights)
{
    const quad_halves both = (quad_halves)(weights | weights << 16);
    const quad_halves channels = (quad_halves)pixels;
    return (quad)((channels & 0xff) * both >> 8 | ((channels >> 8) * both & 0xff00));
}

static inline quad quad_mix(quad from, quad to, quad weights)
{
    const quad_halves both = (quad_halves)(weights | weights << 16);
    const quad_halves rest = FULL_WEIGHT - both;
    const quad_halves even = ((quad_halves)from & 0xff) * rest + ((quad_halves)to & 0xff) * both;
    const quad_halves odd = ((quad_halves)from >> 8) * rest + ((quad_halves)to >> 8) * both;
    return (quad)(even >> 8 | (odd & 0xff00));
}

/* `source` has its alpha multiplied in. */
static inline quad quad_over(quad under, quad source)
{
    return source + quad_scale(under, FULL_WEIGHT - quad_alpha_weights(source));
}

/* Each channel stops at its greatest value. */
static inline quad quad_add(quad a, quad b)
{
    const quad_bytes sum = (quad_bytes)a + (quad_bytes)b;
    return (quad)sum | (quad)(sum < (quad_bytes)a);
}

#endif
