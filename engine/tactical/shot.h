/* The hit chance and the damage of one shot. Battles, forecasts and the captain all use these
 * functions. */
#ifndef TACTICAL_SHOT_H
#define TACTICAL_SHOT_H

#include "tactical/state.h"

/* A hit has the strength lowest + step * (0 to sides - 1), of which the shield takes its part.
 * All are in POINT; for a bioweapon they are population, and the shield is the antidote. */
typedef struct shot {
    int32_t hit_percent;
    int32_t lowest;
    int32_t step;
    int32_t sides;
    int32_t shield;
    bool streaming;
} shot;

/* A firing: one that is being resolved, or one that a forecast or a player considers. */
typedef struct aim {
    fray_stack_id shooter;
    square from;
    int32_t bank;
    fray_stack_id target;
    int32_t decay;       /* what a torpedo has lost on the way, in POINT */
    int32_t attack_kept; /* as a salvo's */
    bool point_blank;    /* whatever `from` says: no distance and no cover, as from orbit */
} aim;

static inline aim aim_from_here(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                                fray_stack_id target)
{
    return (aim){
        .shooter = shooter, .from = battle->stacks[shooter].at, .bank = index, .target = target};
}

static inline int32_t hit_percent(int32_t advantage)
{
    return clamp_int(50 + 10 * advantage, 5, 100);
}

static inline int32_t defense_against(const bank *weapon, const fray_levels *levels)
{
    if (weapon->kind == BANK_BEAM)
        return levels->beam_defense;
    return weapon->kind == BANK_SALVO ? levels->missile_defense : levels->bomb_defense;
}

static inline int32_t cloak_bonus(const fray_battle *battle, fray_stack_id target)
{
    return battle->stacks[target].cloaked ? spec_of(battle, target)->cloak_defense : 0;
}

static inline int32_t range_penalty(const bank *weapon, int32_t distance)
{
    return weapon->kind == BANK_BEAM ? distance - 1 : 0;
}

/* Levels in the shooter's favour, before cloak and distance and then with them. */
static inline int32_t base_advantage(const bank *weapon, const fray_levels *shooter,
                                     const fray_levels *target)
{
    return shooter->attack + weapon->computer_bonus - defense_against(weapon, target);
}

static inline int32_t advantage_over(const fray_battle *battle, fray_stack_id shooter,
                                     const bank *weapon, fray_stack_id target, int32_t distance)
{
    return base_advantage(weapon, &battle->stacks[shooter].levels, &battle->stacks[target].levels) -
           cloak_bonus(battle, target) - range_penalty(weapon, distance);
}

static inline int32_t strongest_hit(const shot *fired)
{
    return fired->lowest + fired->step * (fired->sides - 1) - fired->shield;
}

/* How many of the lowest rolls the shield stops entirely. */
static inline int32_t blocked_sides(const shot *fired)
{
    if (fired->lowest > fired->shield)
        return 0;
    return min_int((fired->shield - fired->lowest) / fired->step + 1, fired->sides);
}

/* A shot at a given shield level, before accuracy, cover and decay. It has no hit chance. */
shot base_shot(const fray_setup *setup, const bank *weapon, const stack_spec *target,
               int32_t shield);

/* A shot of any bank but a fired special, as things stand. */
shot aimed_shot(const fray_battle *battle, const aim *firing);

int32_t displacement_percent(const bank *weapon, const stack_spec *target);
int32_t interception_percent(const bank *weapon, const stack_spec *target);

/* The chance, from 0 to 1, that neither displacement nor interception cancels a firing. */
double chance_not_evaded(const bank *weapon, const stack_spec *target);

/* The mean of what gets through the shield, taking no hit as more than `cap`; in POINT. */
double mean_damage(const shot *fired, int32_t cap);

/* The mean kills for each hit of a long volley at ships of this hull, allowing for overkill. */
double kills_per_hit(const shot *fired, int32_t hull);

#endif
