/* All that changes during a battle, with inline accessors for it. */
#ifndef TACTICAL_STATE_H
#define TACTICAL_STATE_H

#include "core/dice.h"
#include "core/sides.h"
#include "tactical/salvo_flight.h"
#include "tactical/setup.h"

#include <stddef.h>

typedef struct condition {
    int32_t count;
    int32_t hull;       /* of the top ship, in POINT */
    int32_t max_hull;   /* the hull of each of the others */
    int64_t population; /* these two in PERSON */
    int64_t factories;
} condition;

typedef struct stack {
    condition condition;
    fray_levels levels;
    square at;
    int32_t moves;
    int32_t rank;
    int32_t retreated;
    int32_t computer_initiative;
    int32_t turns_on_colony; /* in which it fired at the colony; they shorten its bombardment */
    fray_stack_id frozen_by;
    int32_t harm_index; /* its index in each spec's `harmful_banks` */
    bank_set unspent;
    bank_set loaded; /* none, without ships or bases */
    bank_set cooling;
    int16_t ammunition[FRAY_MAX_BANKS];
    int8_t cooldown[FRAY_MAX_BANKS];
    bool cloaked;
    bool teleport_ready;
    bool retreating;
    bool dissipated;
    bool nullified;
    bool engulfs; /* as built */
    uint8_t repair_percent;
} stack;

typedef struct salvo {
    flight flight;
    int32_t id;
    fray_stack_id launcher;
    int32_t bank;
    fray_stack_id target;
    int32_t attack_kept; /* levels that its launcher has since lost, and it has not */
    int32_t strike_tick; /* above 0 only between its arrival and its strike */
} salvo;

/* What the acting stack has done so far. */
typedef struct turn {
    fray_stack_id last_target; /* FRAY_NO_STACK until it fires */
    bool fired_at_colony;
    bool moved_since_firing;
} turn;

struct fray_battle {
    square_set asteroids;
    square_set occupied; /* by stacks or asteroids */
    const fray_setup *setup;
    uint64_t seed;
    dice dice;
    fray_phase phase;
    int32_t round;
    int32_t turns;
    int32_t last_damage_round;
    fray_stack_id acting;
    turn turn;
    int32_t queue_next; /* queue[queue_next] to queue[queue_end - 1] are yet to act */
    int32_t queue_end;
    fray_stack_id queue[FRAY_MAX_STACKS];
    stack_set present[FRAY_SIDE_COUNT]; /* on the board and not destroyed */
    stack_set unused; /* stacks that are still to come, and places for halves that are still free */
    stack_set frozen;
    stack_set chased;  /* may be the target of a salvo */
    stack_set altered; /* may differ from how they were built, so the setup's tables do not hold */
    bool has_fired[FRAY_SIDE_COUNT];
    bool colony_attacked;
    bool bioweapons_used;
    int64_t killed_by_bioweapons; /* population killed by bioweapons, in PERSON */
    fray_winner winner;
    fray_ending ended;
    fray_forfeit forfeit;
    stack stacks[FRAY_MAX_STACKS];
    int32_t launches;
    int32_t salvo_count;
    salvo salvos[FRAY_MAX_SALVOS]; /* oldest first; last, so that a copy can stop at the count */
};

static inline size_t battle_size_in_use(const fray_battle *battle)
{
    return offsetof(fray_battle, salvos) + (size_t)battle->salvo_count * sizeof(salvo);
}

static inline const stack_spec *spec_of(const fray_battle *battle, fray_stack_id id)
{
    return &battle->setup->specs[id];
}

static inline const bank *bank_of(const fray_battle *battle, fray_stack_id id, int32_t index)
{
    return &spec_of(battle, id)->banks[index];
}

static inline stack_set all_present(const fray_battle *battle)
{
    return battle->present[FRAY_ATTACKER] | battle->present[FRAY_DEFENDER];
}

static inline bool is_present(const fray_battle *battle, fray_stack_id id)
{
    return all_present(battle) & bit_of(id);
}

static inline void enter_board(fray_battle *battle, fray_stack_id id, square at)
{
    battle->stacks[id].at = at;
    battle->unused &= ~bit_of(id);
    battle->present[spec_of(battle, id)->side] |= bit_of(id);
    battle->occupied |= set_of_square(at);
}

static inline bool is_frozen(const fray_battle *battle, fray_stack_id id)
{
    return battle->frozen & bit_of(id);
}

static inline bool is_chased(const fray_battle *battle, fray_stack_id id)
{
    return battle->chased & bit_of(id);
}

/* The enemies that are on the board and out of stasis. */
static inline stack_set active_enemies(const fray_battle *battle, fray_stack_id id)
{
    return battle->present[other_side(spec_of(battle, id)->side)] & ~battle->frozen;
}

/* The stacks that would come out of stasis if `target` were put into it. */
static inline stack_set freed_by_freezing(const fray_battle *battle, fray_stack_id target)
{
    return battle->setup->rules.shared_stasis
               ? battle->frozen & battle->present[spec_of(battle, target)->side]
               : 0;
}

static inline bool has_objective(const fray_battle *battle)
{
    return battle->setup->objective.type != FRAY_OBJECTIVE_NONE;
}

static inline bool colony_stands(const fray_battle *battle)
{
    return battle->setup->has_colony && is_present(battle, COLONY_ID);
}

static inline stack_set ships_of(const fray_battle *battle, fray_side side)
{
    return battle->present[side] & ~(battle->setup->has_colony ? bit_of(COLONY_ID) : 0);
}

static inline bank_set ready_banks(const stack *owner)
{
    return owner->unspent & owner->loaded & ~owner->cooling;
}

/* Bombs are arms only while there is an enemy colony to drop them on. */
static inline bool is_armed(const fray_battle *battle, fray_stack_id id)
{
    const stack_spec *owner = spec_of(battle, id);
    if (owner->is_colony)
        return battle->stacks[id].condition.count > 0;
    const bool has_ground_target = owner->side == FRAY_ATTACKER && colony_stands(battle);
    return battle->stacks[id].loaded & ~(has_ground_target ? 0 : owner->ground_banks);
}

static inline bool ignores_repulsors(const stack *mover)
{
    return mover->cloaked || mover->teleport_ready || mover->engulfs;
}

static inline bool can_teleport(const fray_battle *battle, fray_stack_id id)
{
    return spec_of(battle, id)->can_teleport;
}

static inline stack_set stacks_to_come(const fray_battle *battle, fray_side side)
{
    return battle->unused & battle->setup->arrivals[side];
}

/* Only a lone ship splits, and only while the roster has a place for the new half. */
static inline bool can_split(const fray_battle *battle, fray_stack_id id)
{
    const stack_spec *spec = spec_of(battle, id);
    return spec->split_damage > 0 && battle->stacks[id].condition.count == 1 &&
           (battle->unused & battle->setup->halves & spec->family);
}

/* The hull, in POINT, below which only streaming beams and devices take a stack; 0 for most. */
static inline int32_t wound_limit(const fray_battle *battle, fray_stack_id id)
{
    if (!can_split(battle, id))
        return 0;
    const condition *ship = &battle->stacks[id].condition;
    return clamp_int(ship->max_hull - spec_of(battle, id)->split_damage, 0, ship->hull);
}

/* The hull of the whole stack, in POINT. */
static inline int64_t total_hull(const condition *of)
{
    return of->count > 0 ? (int64_t)(of->count - 1) * of->max_hull + of->hull : 0;
}

/* The flight rules for a computer player's estimates. They leave out asteroids, which would need
 * dice. */
static inline flight_rules flight_without_asteroids(const fray_battle *battle)
{
    return (flight_rules){.straight_line = battle->setup->rules.straight_line_flight};
}

static inline flight_rules flight_with_asteroids(const fray_battle *battle, dice *source)
{
    flight_rules rules = flight_without_asteroids(battle);
    rules.asteroids = battle->setup->rules.asteroid_cover ? battle->asteroids : 0;
    rules.dice = source;
    return rules;
}

#endif
