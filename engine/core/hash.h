/* Hashes are built from values, never from bytes, so padding and byte order play no part. */
#ifndef CORE_HASH_H
#define CORE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* The SplitMix64 finaliser: a bijection in which every input bit affects every output bit. */
static inline uint64_t scramble(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

/* Mixes a value into a hash. The step is reversible, so a change to one value always shows. Finish
 * with scramble(). */
static inline uint64_t hash_add(uint64_t hash, int64_t value)
{
    return (((hash << 23) | (hash >> 41)) ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
}

static inline uint64_t hash_values(uint64_t hash, const int64_t *values, size_t count)
{
    for (size_t index = 0; index < count; index++)
        hash = hash_add(hash, values[index]);
    return hash;
}

static inline uint64_t hash_text(const char *text)
{
    uint64_t hash = 0;
    for (; *text; text++)
        hash = hash_add(hash, (unsigned char)*text);
    return scramble(hash);
}

#endif
