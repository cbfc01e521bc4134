#include "ai/captain/fight_estimate.h"

#include "ai/captain/captain.h"
#include "ai/captain/kiting_estimate.h"
#include "tactical/rules.h"

#include <math.h>

/* The rounds of fire that a stack gets in before a dissipator has made it the slower of the two. */
enum { ROUNDS_BEFORE_SLOWED = 2 };

typedef struct simulated_bank {
    double kills[FRAY_MAX_STACKS]; /* a round, for each ship that fires */
    double deaths_with_bases;      /* population, likewise */
    double deaths_without_bases;
    int32_t first_round; /* from 0: when it first has something in range */
    int32_t rounds_left; /* or FRAY_UNLIMITED */
    fray_stack_id target;
} simulated_bank;

typedef struct simulated_stack {
    double ships; /* a damaged top ship counts as its share of a hull */
    int32_t bank_count;
    simulated_bank banks[FRAY_MAX_BANKS];
} simulated_stack;

typedef struct simulation {
    const fray_battle *battle;
    simulated_stack stacks[FRAY_MAX_STACKS];
    stack_set alive[FRAY_SIDE_COUNT];
    stack_set long_ranged;
    double population;
    int32_t last_to_start;
} simulation;

static int32_t rounds_to_contact(const fray_battle *battle, fray_stack_id shooter,
                                 const bank *weapon, stack_set targets)
{
    const stack *ours = &battle->stacks[shooter];
    int32_t soonest = FRAY_MAX_ROUNDS;
    while (targets) {
        const stack *theirs = &battle->stacks[take_bit(&targets)];
        const int32_t gap =
            distance_between(ours->at, theirs->at) - weapon->range - ours->levels.combat_speed;
        if (gap <= 0 || can_teleport(battle, shooter))
            return 0;
        const int32_t closing = max_int(ours->levels.combat_speed + theirs->levels.combat_speed, 1);
        soonest = min_int(soonest, (int32_t)divide_up(gap, closing));
    }
    return soonest;
}

static double kills_a_firing(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                             fray_stack_id target)
{
    const bank *weapon = bank_of(battle, shooter, index);
    const double kills = volley_kills(battle, shooter, bit_of(index), target, 1);
    if (!battle->stacks[target].cloaked || weapon->kind == BANK_DEVICE)
        return kills;
    /* A stack uncloaks to fight, so it is judged without the cloak. */
    const int32_t advantage = advantage_over(battle, shooter, weapon, target, 1);
    return kills * hit_percent(advantage + cloak_bonus(battle, target)) / hit_percent(advantage);
}

/* Takes off what a bank loses to a target that keeps out of its range. */
static void limit_access(const fray_battle *battle, fray_stack_id shooter, const bank *weapon,
                         fray_stack_id target, simulated_bank *firing)
{
    const double access = access_to(battle, shooter, weapon, target);
    const bool only_by_slowing =
        access == 0 && !outruns(battle, target, shooter) && !spec_of(battle, target)->has_repulsor;
    if (!only_by_slowing)
        firing->kills[target] *= access;
    else if (firing->rounds_left == FRAY_UNLIMITED || firing->rounds_left > ROUNDS_BEFORE_SLOWED)
        firing->rounds_left = ROUNDS_BEFORE_SLOWED;
}

static void add_bank(simulation *run, fray_stack_id id, int32_t index, stack_set kiters)
{
    const fray_battle *battle = run->battle;
    const bank *weapon = bank_of(battle, id, index);
    const int32_t ammunition = battle->stacks[id].ammunition[index];
    const stack_set targets = weapon->targets & all_present(battle);
    simulated_bank *added = &run->stacks[id].banks[run->stacks[id].bank_count++];
    *added = (simulated_bank){
        .first_round = rounds_to_contact(battle, id, weapon, targets),
        .rounds_left = ammunition == FRAY_UNLIMITED ? ammunition : ammunition * weapon->cooldown,
        .target = FRAY_NO_STACK,
    };
    const double ship_rounds = battle->stacks[id].condition.count * weapon->cooldown;
    for (stack_set left = targets; left;) {
        const fray_stack_id target = take_bit(&left);
        added->kills[target] = kills_a_firing(battle, id, index, target) / ship_rounds;
    }
    for (kiters &= targets; kiters;)
        limit_access(battle, id, weapon, take_bit(&kiters), added);
    if (battle->setup->has_colony && (targets & bit_of(COLONY_ID))) {
        added->deaths_with_bases = population_killed(battle, id, index, true) / weapon->cooldown;
        added->deaths_without_bases =
            population_killed(battle, id, index, false) / weapon->cooldown;
    }
    if (targets)
        run->last_to_start = max_int(run->last_to_start, added->first_round);
}

static void add_stack(simulation *run, fray_stack_id id)
{
    const fray_battle *battle = run->battle;
    const stack *state = &battle->stacks[id];
    simulated_stack *added = &run->stacks[id];
    added->ships = 0;
    added->bank_count = 0;
    if (state->condition.count == 0 || state->retreating)
        return;
    added->ships = max_real(hulls_left(&state->condition) - inbound_kills(battle, id), 0);
    if (added->ships == 0)
        return;
    run->alive[spec_of(battle, id)->side] |= bit_of(id);
    const stack_set kiters = possible_kiters(
        battle, id, run->long_ranged & battle->present[other_side(spec_of(battle, id)->side)]);
    for (bank_set banks = state->loaded; banks;)
        add_bank(run, id, take_bit(&banks), kiters);
}

static void pick_target(const simulation *run, simulated_bank *firing, stack_set enemies)
{
    double best = 0;
    firing->target = FRAY_NO_STACK;
    while (enemies) {
        const fray_stack_id target = take_bit(&enemies);
        const double worth = firing->kills[target] * (spec_of(run->battle, target)->cost + 1);
        if (worth > best) {
            best = worth;
            firing->target = target;
        }
    }
}

/* Fires a bank for one round. Returns whether it had anything to fire at. */
static bool fire_bank(simulation *run, simulated_bank *firing, fray_side enemy, double ships)
{
    if (firing->target == FRAY_NO_STACK || !(run->alive[enemy] & bit_of(firing->target)))
        pick_target(run, firing, run->alive[enemy]);
    if (run->population > 0 && enemy == FRAY_DEFENDER &&
        (firing->target == FRAY_NO_STACK || firing->target == COLONY_ID)) {
        const bool bases = run->alive[enemy] & bit_of(COLONY_ID);
        run->population -=
            ships * (bases ? firing->deaths_with_bases : firing->deaths_without_bases);
        if (run->population <= 0) {
            run->stacks[COLONY_ID].ships = 0;
            run->alive[enemy] &= ~bit_of(COLONY_ID);
        }
    }
    if (firing->target == FRAY_NO_STACK)
        return run->population > 0 && firing->deaths_without_bases > 0;
    simulated_stack *hit = &run->stacks[firing->target];
    hit->ships = max_real(hit->ships - ships * firing->kills[firing->target], 0);
    if (hit->ships == 0)
        run->alive[enemy] &= ~bit_of(firing->target);
    return true;
}

static bool take_turn(simulation *run, fray_stack_id id, int32_t round)
{
    const stack_spec *spec = spec_of(run->battle, id);
    simulated_stack *acting = &run->stacks[id];
    const double whole_ships = ceil(acting->ships);
    if (spec->repair_percent > 0)
        acting->ships = min_real(acting->ships + spec->repair_percent / 100.0, whole_ships);
    /* Bases launch one of their missiles a round, so each counts for its share. */
    const double firing_ships = spec->is_colony ? whole_ships / acting->bank_count : whole_ships;
    bool fired = false;
    for (int32_t index = 0; index < acting->bank_count; index++) {
        simulated_bank *firing = &acting->banks[index];
        if (round >= firing->first_round && firing->rounds_left != 0 &&
            fire_bank(run, firing, other_side(spec->side), firing_ships)) {
            firing->rounds_left -= firing->rounds_left > 0;
            fired = true;
        }
    }
    return fired;
}

static void play_rounds(simulation *run)
{
    const fray_battle *battle = run->battle;
    fray_stack_id order[FRAY_MAX_STACKS];
    const int32_t count = order_of_round(battle, all_present(battle), order);
    int32_t first = 0;
    while (order[first] != battle->acting)
        first++;
    /* The acting stack's turn is as good as over, so each round begins with the next one. */
    for (int32_t round = 0; round <= battle->setup->rules.max_rounds - battle->round; round++) {
        bool fired = false;
        for (int32_t place = first + 1; place <= first + count; place++) {
            const fray_stack_id id = order[place < count ? place : place - count];
            if (run->stacks[id].ships == 0)
                continue;
            if (!run->alive[FRAY_ATTACKER] || !run->alive[FRAY_DEFENDER])
                return;
            fired |= take_turn(run, id, round);
        }
        if (!fired && round >= run->last_to_start)
            return;
    }
}

fight_estimate estimate_fight(const fray_battle *battle)
{
    simulation run;
    run.battle = battle;
    run.alive[FRAY_ATTACKER] = run.alive[FRAY_DEFENDER] = 0;
    run.long_ranged = long_ranged_among(battle, all_present(battle));
    run.last_to_start = 0;
    const bool colony = colony_stands(battle);
    run.population = colony ? (double)battle->stacks[COLONY_ID].condition.population / PERSON : 0;
    for (stack_set present = all_present(battle); present;)
        add_stack(&run, take_bit(&present));
    play_rounds(&run);

    fight_estimate result = {
        .beaten = {!run.alive[FRAY_ATTACKER], !run.alive[FRAY_DEFENDER]},
        .colony_falls = colony && run.population <= 0,
    };
    for (stack_set present = all_present(battle); present;) {
        const fray_stack_id id = take_bit(&present);
        const int32_t ships = battle->stacks[id].condition.count;
        if (battle->stacks[id].retreating)
            continue;
        const fray_side side = spec_of(battle, id)->side;
        result.worth[side] += kills_worth(battle, id, ships);
        result.lost[side] += kills_worth(battle, id, ships - ceil(run.stacks[id].ships));
        result.damage[side] += kills_worth(
            battle, id,
            max_real(hulls_left(&battle->stacks[id].condition) - run.stacks[id].ships, 0));
    }
    return result;
}
