/* A unit is one word: its group in the low bits, then its shield, then its hull. Where shields lose
 * whole percents, the shield is a percentage and the hull is in hundredths of a point. Otherwise
 * both are in points. A wreck keeps only its group, until the round ends. */
#ifndef ARMADA_PACKED_UNIT_H
#define ARMADA_PACKED_UNIT_H

#include "armada/chance.h"

#include <starfray/armada.h>

typedef int64_t armada_unit;

enum { GROUP_BITS = 9, PERCENT_BITS = 7, POINT_BITS = 27 };

_Static_assert(FRAY_ARMADA_MAX_GROUPS <= 1 << GROUP_BITS, "a group fits its bits");
_Static_assert(FRAY_ARMADA_MAX_SHIELD / 10 * (10 + FRAY_ARMADA_MAX_LEVEL) < 1 << POINT_BITS,
               "a shield in points fits its bits");
_Static_assert(FRAY_ARMADA_MAX_STRUCTURE / 100 * (10 + FRAY_ARMADA_MAX_LEVEL) <
                   1 << (63 - GROUP_BITS - POINT_BITS),
               "a hull in points fits its bits");

/* For code that is compiled once for each setting of the switches. */
#define SPECIALISED static inline __attribute__((always_inline))

#define ONE_SHIELD ((armada_unit)1 << GROUP_BITS)

SPECIALISED int32_t hull_shift(bool exact_shields)
{
    return GROUP_BITS + (exact_shields ? POINT_BITS : PERCENT_BITS);
}

SPECIALISED armada_unit one_hull(bool exact_shields)
{
    return (armada_unit)1 << hull_shift(exact_shields);
}

SPECIALISED armada_unit group_bits(armada_unit unit)
{
    return unit & (ONE_SHIELD - 1);
}

SPECIALISED armada_unit shield_bits(armada_unit unit, bool exact_shields)
{
    return unit & (one_hull(exact_shields) - ONE_SHIELD);
}

SPECIALISED int64_t hull_of(armada_unit unit, bool exact_shields)
{
    return unit >> hull_shift(exact_shields);
}

static inline armada_unit fresh_unit(int32_t group, const fray_armada_strength *strength,
                                     bool exact_shields)
{
    return exact_shields ? group + strength->shield * ONE_SHIELD + strength->hull * one_hull(true)
                         : group + 100 * ONE_SHIELD + 100 * (strength->hull * one_hull(false));
}

/* The explosion roll: a unit with under 70% of its hull survives with a chance of the share that is
 * left. */
static inline bool survives_explosion_roll(dice *source, uint32_t digit, int64_t hull,
                                           int64_t full_hull)
{
    const int64_t exposed = 10 * hull < 7 * full_hull;
    return fraction_below(source, digit, full_hull - exposed * (full_hull - hull), full_hull);
}

#endif
