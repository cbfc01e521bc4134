/* What one stack can expect to do to another. Estimates roll nothing and change nothing. */
#ifndef AI_CAPTAIN_DAMAGE_ESTIMATE_H
#define AI_CAPTAIN_DAMAGE_ESTIMATE_H

#include "tactical/shot.h"

/* As volley_kills, but computed without the setup's tables. */
double compute_volley_kills(const fray_battle *battle, fray_stack_id shooter, bank_set banks,
                            fray_stack_id target, int32_t distance);

/* Ships or bases destroyed by one firing of those of `banks` that carry as far as `distance`,
 * however few the target has left. Most questions are about stacks as built, at point blank, and
 * the setup has their answers. */
static inline double volley_kills(const fray_battle *battle, fray_stack_id shooter, bank_set banks,
                                  fray_stack_id target, int32_t distance)
{
    const stack_spec *spec = spec_of(battle, shooter);
    if (distance > 1 || (banks & ~spec->tabulated_banks) || spec->is_colony ||
        (battle->altered & (bit_of(shooter) | bit_of(target))))
        return compute_volley_kills(battle, shooter, banks, target, distance);
    double per_ship = 0;
    while (banks)
        per_ship += spec->banks[take_bit(&banks)].kills_per_ship[target];
    return per_ship * battle->stacks[shooter].condition.count;
}

/* The most ships that `banks` could destroy of a target that has a wound limit; else infinite. */
double most_kills_now(const fray_battle *battle, fray_stack_id shooter, bank_set banks,
                      fray_stack_id target);

/* Population killed by one ship's firing of a bank, with the bases standing or gone. */
double population_killed(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                         bool bases);

double salvo_kills(const fray_battle *battle, const salvo *flying);

/* The most damage that a salvo could do, if every missile hit; in POINT. */
double salvo_worst_damage(const fray_battle *battle, const salvo *flying);

/* The loaded banks that can do anything at all to the target. */
static inline bank_set useful_banks(const fray_battle *battle, fray_stack_id shooter,
                                    fray_stack_id target)
{
    return spec_of(battle, shooter)->harmful_banks[battle->stacks[target].harm_index] &
           battle->stacks[shooter].loaded;
}

/* The longest range among `banks`; 0 if there are none. */
static inline int32_t longest_range(const stack_spec *spec, bank_set banks)
{
    return spec->longest_range[banks];
}

static inline int32_t reach_against(const fray_battle *battle, fray_stack_id shooter,
                                    fray_stack_id target)
{
    return longest_range(spec_of(battle, shooter), useful_banks(battle, shooter, target));
}

/* From how far away a stack could hurt the target in its next turn; 0 if it cannot. */
static inline int32_t threat_range(const fray_battle *battle, fray_stack_id shooter,
                                   fray_stack_id target)
{
    const int32_t reach = reach_against(battle, shooter, target);
    if (reach == 0 || battle->stacks[shooter].retreating)
        return 0;
    return can_teleport(battle, shooter) ? LONGEST_DISTANCE
                                         : reach + battle->stacks[shooter].levels.combat_speed -
                                               spec_of(battle, shooter)->moves_to_fire;
}

/* The farthest from which a salvo lands however the target runs. */
int32_t sure_launch_range(const fray_battle *battle, fray_stack_id shooter, const bank *launcher,
                          fray_stack_id target);

/* The distance at which the strongest of `banks` is best used. */
int32_t preferred_range(const fray_battle *battle, fray_stack_id shooter, bank_set banks,
                        fray_stack_id target);

#endif
