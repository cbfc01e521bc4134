/* A side's units: at the start, and from one round to the next. */
#include "armada/state.h"
#include "core/numbers.h"
#include "core/stopping.h"

/* A group may have millions of units, so it is gone through in slices, between which a stopped
 * thread gives up. */
enum { SLICE = MANY_DICE };

static bool stops_before_slice(int32_t left)
{
    return left > SLICE && should_stop(SLICE);
}

void create_units(fray_armada_battle *battle, fray_side side)
{
    const fray_armada_side_report *own = &battle->report.sides[side];
    armada_unit *next = battle->forces[side].units;
    for (int32_t index = 0; index < own->group_count; index++) {
        const fray_armada_group *group = &own->groups[index];
        const armada_unit unit =
            fresh_unit(index, &group->strength, battle->armada.rules.exact_shields);
        for (int32_t left = group->left[0]; left > 0 && !stops_before_slice(left); left -= SLICE)
            for (int32_t count = min_int(left, SLICE); count > 0; count--)
                *next++ = unit;
    }
    battle->forces[side].unit_count = (int32_t)(next - battle->forces[side].units);
}

static void explode_damaged(fray_armada_battle *battle, armada_unit *units, int32_t count,
                            armada_unit fresh)
{
    const bool exact_shields = battle->armada.rules.exact_shields;
    const int64_t full_hull = hull_of(fresh, exact_shields);
    dice source = battle->dice;
    for (armada_unit *unit = units; unit < units + count; unit++) {
        const uint32_t digit = dice_bits(&source) % DIGIT_BASE;
        *unit *= survives_explosion_roll(&source, digit, hull_of(*unit, exact_shields), full_hull);
    }
    battle->dice = source;
}

void remove_wrecks(fray_armada_battle *battle, fray_side side)
{
    const fray_armada_rules *rules = &battle->armada.rules;
    const armada_unit hull_bits = -one_hull(rules->exact_shields);
    const int32_t round = battle->report.rounds;
    fray_armada_side_report *own = &battle->report.sides[side];
    armada_unit *next = battle->forces[side].units;
    armada_unit *kept = next;
    for (int32_t index = 0; index < own->group_count; index++) {
        fray_armada_group *group = &own->groups[index];
        const armada_unit fresh = fresh_unit(index, &group->strength, rules->exact_shields);
        const armada_unit *first = kept;
        for (int32_t left = group->left[round - 1]; left > 0; left -= SLICE) {
            if (stops_before_slice(left))
                return;
            const int32_t count = min_int(left, SLICE);
            if (rules->late_explosions)
                explode_damaged(battle, next, count, fresh);
            for (const armada_unit *end = next + count; next < end; next++) {
                const armada_unit hull = *next & hull_bits;
                *kept = hull | (fresh & ~hull_bits);
                kept += hull != 0;
            }
        }
        group->left[round] = (int32_t)(kept - first);
    }
    battle->forces[side].unit_count = (int32_t)(kept - battle->forces[side].units);
}
