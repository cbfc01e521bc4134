/* The public table of what every stack can do to every other, from the captain's estimates. */
#include "ai/captain/damage_estimate.h"
#include "tactical/rules.h"

#include <starfray/matchups.h>

static double people_killed(const fray_battle *battle, fray_stack_id shooter, bank_set banks)
{
    const bool has_bases = battle->stacks[COLONY_ID].condition.count > 0;
    double per_ship = 0;
    while (banks)
        per_ship += population_killed(battle, shooter, take_bit(&banks), has_bases);
    return per_ship * battle->stacks[shooter].condition.count;
}

static fray_matchup estimate_matchup(const fray_battle *battle, fray_stack_id shooter,
                                     fray_stack_id target)
{
    const condition *left = &battle->stacks[target].condition;
    const bank_set banks = useful_banks(battle, shooter, target);
    fray_matchup matchup = {0};
    if (left->count > 0) {
        const double kills = min_real(compute_volley_kills(battle, shooter, banks, target, 1),
                                      most_kills_now(battle, shooter, banks, target));
        matchup.kills = min_real(kills, left->count);
        matchup.share = min_real(kills * left->max_hull / (double)total_hull(left), 1);
    }
    if (left->population > 0) {
        const double people = (double)left->population / PERSON;
        matchup.population = min_real(people_killed(battle, shooter, banks), people);
        matchup.share = max_real(matchup.share, matchup.population / people);
    }
    matchup.cost = matchup.share * left->count * (double)spec_of(battle, target)->cost;
    return matchup;
}

void fray_battle_matchups(const fray_battle *battle, fray_matchups *matchups)
{
    *matchups = (fray_matchups){0};
    if (battle->phase != FRAY_PHASE_FIGHTING)
        return;
    fray_battle everyone;
    fray_battle_copy(&everyone, battle);
    everyone.round = FRAY_MAX_ROUNDS;
    bring_arrivals(&everyone, NULL);
    for (stack_set shooters = all_present(&everyone); shooters;) {
        const fray_stack_id shooter = take_bit(&shooters);
        for (stack_set targets = everyone.present[other_side(spec_of(battle, shooter)->side)];
             targets;) {
            const fray_stack_id target = take_bit(&targets);
            matchups->of[shooter][target] = estimate_matchup(&everyone, shooter, target);
        }
    }
}

uint32_t fray_battle_useful_banks(const fray_battle *battle, fray_stack_id id, fray_stack_id target)
{
    const int32_t count = battle->setup->stack_count;
    if (id < 0 || id >= count || target < 0 || target >= count)
        return 0;
    return useful_banks(battle, id, target);
}
