#include "ai/captain/kill_times.h"

#include "ai/captain/kiting_estimate.h"

#include <math.h>

/* A rack's missiles are spread over a fight of this many rounds. */
#define ROUNDS_OF_A_FIGHT 8.0

/* One side, under the fire of the other. */
typedef struct victims {
    stack_set stacks;
    stack_set long_ranged;
    /* A side's ships have consecutive ids, which lie within FRAY_MAX_FLEET_STACKS from this one. */
    fray_stack_id first_id;
    double losses[FRAY_MAX_STACKS]; /* ships a round, if the whole enemy fired at that stack */
} victims;

static bool is_fighting(const stack *state)
{
    return state->condition.count > 0 && !state->retreating;
}

/* A bank's firings in a round, on average over a fight. */
static double firings_a_round(const bank *weapon, int32_t ammunition)
{
    const double firings = 1.0 / weapon->cooldown;
    return ammunition == FRAY_UNLIMITED ? firings
                                        : min_real(firings, ammunition / ROUNDS_OF_A_FIGHT);
}

/* The fixed length lets the compiler vectorize this loop, which is most of the estimate's work. */
static void add_to_fleet(double *restrict losses, const double *restrict kills, double firings)
{
    for (int32_t place = 0; place < FRAY_MAX_FLEET_STACKS; place++)
        losses[place] += firings * kills[place];
}

/* `firings` counts those of all the shooter's ships. */
static void add_weapon(const fray_battle *battle, fray_stack_id shooter, const bank *weapon,
                       double firings, stack_set kiters, victims *hit)
{
    add_to_fleet(&hit->losses[hit->first_id], &weapon->kills_per_ship[hit->first_id], firings);
    if (hit->first_id != COLONY_ID)
        hit->losses[COLONY_ID] += firings * weapon->kills_per_ship[COLONY_ID];
    while (kiters) {
        const fray_stack_id kiter = take_bit(&kiters);
        hit->losses[kiter] -= firings * weapon->kills_per_ship[kiter] *
                              (1 - access_to(battle, shooter, weapon, kiter));
    }
}

/* A device's effect is not in proportion to its ships, so `firings` counts the stack's. */
static void add_device(const fray_battle *battle, fray_stack_id shooter, int32_t index,
                       double firings, victims *hit)
{
    for (stack_set targets = hit->stacks; targets;) {
        const fray_stack_id target = take_bit(&targets);
        hit->losses[target] += firings * volley_kills(battle, shooter, bit_of(index), target, 1);
    }
}

static void add_fire_of(const fray_battle *battle, fray_stack_id shooter, victims *hit)
{
    const stack_spec *spec = spec_of(battle, shooter);
    const stack *state = &battle->stacks[shooter];
    const stack_set kiters = possible_kiters(battle, shooter, hit->long_ranged);
    /* Bases launch one of their missiles a round, so each counts for its share. */
    const double ships = state->condition.count / (spec->is_colony ? spec->bank_count : 1.0);
    for (bank_set banks = state->loaded; banks;) {
        const int32_t index = take_bit(&banks);
        const bank *weapon = &spec->banks[index];
        const double firings = firings_a_round(weapon, state->ammunition[index]);
        if (weapon->kind == BANK_DEVICE)
            add_device(battle, shooter, index, firings, hit);
        else
            add_weapon(battle, shooter, weapon, firings * ships, kiters, hit);
    }
}

double rounds_to_destroy(const fray_battle *battle, fray_side side)
{
    const stack_set ships = ships_of(battle, side);
    victims hit = {
        .stacks = battle->present[side],
        .long_ranged = long_ranged_among(battle, ships),
        .first_id =
            ships ? min_int(lowest_bit(ships), FRAY_MAX_STACKS - FRAY_MAX_FLEET_STACKS) : COLONY_ID,
    };
    for (stack_set shooters = battle->present[other_side(side)]; shooters;) {
        const fray_stack_id shooter = take_bit(&shooters);
        if (is_fighting(&battle->stacks[shooter]))
            add_fire_of(battle, shooter, &hit);
    }
    double rounds = 0;
    for (stack_set stacks = hit.stacks; stacks;) {
        const fray_stack_id id = take_bit(&stacks);
        if (!is_fighting(&battle->stacks[id]))
            continue;
        const stack_spec *spec = spec_of(battle, id);
        const double net_losses = hit.losses[id] - spec->repair_percent * 0.01;
        if (net_losses <= 0)
            return HUGE_VAL;
        rounds += (double)total_hull(&battle->stacks[id].condition) / spec->hull / net_losses;
    }
    return rounds;
}
