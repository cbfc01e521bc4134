/* What a weapon is worth against a given enemy, for comparing weapons in a design. */
#ifndef STARFRAY_WEAPON_YIELD_H
#define STARFRAY_WEAPON_YIELD_H

#include "scenario.h"

/* Weapons are compared over this many rounds, so that a small rack and a torpedo's reloading
 * count against them. */
#define FRAY_YIELD_ROUNDS 5

/* One weapon at point-blank range, against the enemy's stacks as the battle opens. The enemy's
 * colony is a stack too. A mean over the stacks is weighted by their cost, and a colony without
 * bases counts as having one. */
typedef struct fray_weapon_yield {
    int64_t space; /* with its share of the engines */
    /* Mean hull points in a round. Misses, shields, cloaks, displacement and interception count,
     * and only a stream's hit does more than one ship's hit points. A bioweapon does none. */
    double damage;
    double damage_per_space; /* a weapon that takes no space counts as taking 1 */
    int32_t stack_count;     /* of the enemy */
    int32_t target_count;    /* of those, how many it can be fired at */
    int32_t blocked_count;   /* of those, how many have a shield or antidote that stops every hit */
} fray_weapon_yield;

/* The yield of the weapon called `weapon`, if a ship of `design` carried one in place of its own
 * weapons, and fought alone for `side` of a tactical scenario. That side's stacks and the objective
 * are passed over; its race and tech apply. Fails as fray_scenario_check does, and with
 * FRAY_INVALID if `weapon` is no weapon or `side` is no side. `yield` is then zeroed. */
FRAY_API fray_status fray_weapon_yield_against(const fray_scenario *scenario, fray_side side,
                                               const fray_design *design, const char *weapon,
                                               fray_weapon_yield *yield, fray_error *error);

#endif
