/* How much of its fire a stack loses to enemies that keep out of its range. */
#ifndef AI_CAPTAIN_KITING_ESTIMATE_H
#define AI_CAPTAIN_KITING_ESTIMATE_H

#include "ai/captain/damage_estimate.h"

/* The share of its shots that a stack gets in against one that outruns and outranges it, when
 * other stacks crowd the board. Alone it gets none. */
#define KITED_IN_A_CROWD 0.5

static inline bool outruns(const fray_battle *battle, fray_stack_id id, fray_stack_id other)
{
    return battle->stacks[id].levels.combat_speed > battle->stacks[other].levels.combat_speed;
}

static inline bool can_slow(const fray_battle *battle, fray_stack_id id, fray_stack_id other)
{
    return has_device(spec_of(battle, id), FRAY_DEVICE_DISSIPATOR) &&
           !spec_of(battle, other)->monster;
}

/* Those of `stacks` with a beam that carries past the next square. */
static inline stack_set long_ranged_among(const fray_battle *battle, stack_set stacks)
{
    stack_set found = 0;
    while (stacks) {
        const fray_stack_id id = take_bit(&stacks);
        if (longest_range(spec_of(battle, id), spec_of(battle, id)->beam_banks) > 1)
            found |= bit_of(id);
    }
    return found;
}

/* Those of a shooter's long-ranged enemies against which access_to may be under 1. There are few,
 * which spares most calls. */
static inline stack_set possible_kiters(const fray_battle *battle, fray_stack_id shooter,
                                        stack_set long_ranged)
{
    stack_set kiters = long_ranged & battle->setup->repulsors;
    while (long_ranged) {
        const fray_stack_id enemy = take_bit(&long_ranged);
        if (outruns(battle, enemy, shooter) || can_slow(battle, enemy, shooter))
            kiters |= bit_of(enemy);
    }
    return kiters;
}

/* The share of its firings that a bank gets in the long run, given a target that may keep out of
 * its range. */
static inline double access_to(const fray_battle *battle, fray_stack_id shooter, const bank *weapon,
                               fray_stack_id target)
{
    const stack_spec *spec = spec_of(battle, target);
    const bank_set beams = useful_banks(battle, target, shooter) & spec->beam_banks;
    if (longest_range(spec, beams) <= weapon->range || can_teleport(battle, shooter))
        return 1;
    if (spec->has_repulsor && weapon->range == 1 && !spec_of(battle, shooter)->has_cloak)
        return 0;
    if (!outruns(battle, target, shooter) && !can_slow(battle, target, shooter))
        return 1;
    return count_bits(all_present(battle)) == 2 ? 0 : KITED_IN_A_CROWD;
}

#endif
