/* What one stack can expect to do to another. Estimates roll nothing and change nothing. */
#ifndef AI_ESTIMATE_H
#define AI_ESTIMATE_H

#include "tactical/shot.h"

/* For a target or a weapon that the setup's table does not cover. */
double unusual_kills_per_hit(const fray_battle *battle, const aim *firing, int32_t distance);

double device_kills(const fray_battle *battle, fray_stack_id user, const bank *special,
                    fray_stack_id target);

/* Ships or bases destroyed by one shot from `distance`. */
static inline double kills_per_shot(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                                    fray_stack_id target, int32_t distance)
{
    const bank *weapon = bank_of(battle, shooter, index);
    const int32_t advantage = advantage_over(battle, shooter, weapon, target, distance);
    double per_hit = weapon->kills_per_hit[target];
    if (weapon->varies ||
        battle->stacks[target].condition.ceiling != unit_of(battle, target)->hull) {
        const aim firing = aim_from_here(battle, shooter, index, target);
        per_hit = unusual_kills_per_hit(battle, &firing, distance);
    }
    return per_hit * hit_percent(advantage) * 0.01;
}

/* Ships or bases destroyed by one firing of a bank, however few the target has left. */
static inline double bank_kills(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                                fray_stack_id target, int32_t distance)
{
    const bank *weapon = bank_of(battle, shooter, index);
    if (!(weapon->targets & bit_of(target)) || weapon->kind == BANK_BIOWEAPON)
        return 0;
    if (weapon->kind == BANK_DEVICE)
        return device_kills(battle, shooter, weapon, target);
    return kills_per_shot(battle, shooter, index, target, distance) *
           (double)(weapon->shots_per_ship * battle->stacks[shooter].condition.count);
}

/* The same for those of `banks` that carry as far as `distance`. */
double volley_kills(const fray_battle *battle, fray_stack_id shooter, bank_set banks,
                    fray_stack_id target, int32_t distance);

/* Population killed by one ship's firing of a bank, with the bases standing or gone. */
double population_toll(const fray_battle *battle, fray_stack_id shooter, int32_t index, bool bases);

double salvo_kills(const fray_battle *battle, const salvo *flying);

/* As if every missile hit; in POINT. */
double salvo_worst_damage(const fray_battle *battle, const salvo *flying);

/* The loaded banks that can do anything at all to the target. */
static inline bank_set useful_banks(const fray_battle *battle, fray_stack_id shooter,
                                    fray_stack_id target)
{
    const unit *built = unit_of(battle, shooter);
    const bank_set useful = battle->stacks[target].condition.count > 0 ? built->harms[target]
                                                                       : built->harms_bare_colony;
    return battle->stacks[shooter].condition.count > 0 ? useful & battle->stacks[shooter].loaded
                                                       : 0;
}

/* The longest range among `banks`; 0 if there are none. */
static inline int32_t longest_range(const unit *built, bank_set banks)
{
    int32_t range = 0;
    while (banks)
        range = max_int(range, built->banks[take_bit(&banks)].range);
    return min_int(range, LONGEST_DISTANCE);
}

static inline int32_t reach_against(const fray_battle *battle, fray_stack_id shooter,
                                    fray_stack_id target)
{
    return longest_range(unit_of(battle, shooter), useful_banks(battle, shooter, target));
}

/* From how far away a stack could hurt the target in its next turn; 0 if it cannot. */
static inline int32_t threat_range(const fray_battle *battle, fray_stack_id shooter,
                                   fray_stack_id target)
{
    const int32_t reach = reach_against(battle, shooter, target);
    if (reach == 0 || battle->stacks[shooter].retreating)
        return 0;
    return can_teleport(battle, shooter) ? LONGEST_DISTANCE
                                         : reach + battle->stacks[shooter].levels.combat_speed;
}

/* The farthest from which a salvo lands however the target runs. */
int32_t sure_launch_range(const fray_battle *battle, fray_stack_id shooter, const bank *launcher,
                          fray_stack_id target);

/* The distance at which the strongest of `banks` is best used. */
int32_t preferred_range(const fray_battle *battle, fray_stack_id shooter, bank_set banks,
                        fray_stack_id target);

#endif
