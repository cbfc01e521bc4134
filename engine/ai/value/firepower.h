/* What every stack can do to every other in a round, and what that makes each of them worth. The
 * commodore and the learned value both start from it. */
#ifndef AI_VALUE_FIREPOWER_H
#define AI_VALUE_FIREPOWER_H

#include "ai/captain/damage_estimate.h"

typedef struct stack_power {
    /* The share of each enemy that a round of its fire destroys at point blank, at most 1. */
    double destroys[FRAY_MAX_STACKS];
    double exposure; /* the sum of the enemies' `destroys` for this stack */
    double one_ship; /* the share of the stack that a ship as built would be */
    /* These three are shares of its side's total: of the cost, of the harm that the side does, and
     * of the time that the enemy needs to destroy the side. */
    double cost;
    double threat;
    double endurance;
    int32_t reach; /* from how far it can strike in its next turn */
    int32_t wait;  /* turns until it acts; 0 for the acting stack */
} stack_power;

/* Only the stacks of `fighting` have entries. */
typedef struct firepower {
    stack_set fighting[FRAY_SIDE_COUNT];    /* those with ships or bases, in stasis or not */
    double rounds_to_fall[FRAY_SIDE_COUNT]; /* under all of the enemy's present fire */
    stack_power stacks[FRAY_MAX_STACKS];
} firepower;

void measure_firepower(const fray_battle *battle, firepower *power);

/* From -1 if the side would fall at once, to 1 if the enemy would. */
static inline double lead_of(const firepower *power, fray_side side)
{
    const double ours = power->rounds_to_fall[side];
    const double theirs = power->rounds_to_fall[other_side(side)];
    return (ours - theirs) / max_real(ours + theirs, 1e-9);
}

/* The share of a stack that the salvos in flight should destroy, at most 1. */
double share_doomed(const fray_battle *battle, fray_stack_id target);

/* The ships of a stack, with a damaged top ship as its share of a hull. */
static inline double ships_left(const condition *ships)
{
    return ships->count - 1 + (double)ships->hull / ships->max_hull;
}

/* A colony's bases fall with its people, so this is the greater share of the two. */
double colony_share_destroyed(const fray_battle *battle, fray_stack_id shooter, int32_t index);

/* The share of the target that one firing of a bank should destroy at point blank, which may be
 * above 1. */
static inline double share_destroyed(const fray_battle *battle, fray_stack_id shooter,
                                     int32_t index, fray_stack_id target)
{
    if (spec_of(battle, target)->is_colony)
        return colony_share_destroyed(battle, shooter, index);
    return volley_kills(battle, shooter, bit_of(index), target, 1) /
           ships_left(&battle->stacks[target].condition);
}

#endif
