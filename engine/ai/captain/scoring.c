/* What a firing is worth: the cost of what it should destroy, weighted by the situation. */
#include "ai/captain/captain.h"

/* Replacement costs in BC. */
enum { PERSON_COST = 20, FACTORY_COST = 10 };

/* The factor on a target that is only better than nothing. */
#define LAST_RESORT 1e-9
#define UNWANTED 0.01

double inbound_kills(const fray_battle *battle, fray_stack_id target)
{
    if (!is_chased(battle, target))
        return 0;
    double kills = 0;
    for (int32_t index = 0; index < battle->salvo_count; index++)
        if (battle->salvos[index].target == target)
            kills += salvo_kills(battle, &battle->salvos[index]);
    return kills;
}

double kills_worth(const fray_battle *battle, fray_stack_id target, double kills)
{
    return min_real(kills, battle->stacks[target].condition.count) *
           max_real(spec_of(battle, target)->cost, 1);
}

double volley_worth(const fray_battle *battle, fray_stack_id shooter, fray_stack_id target)
{
    const bank_set banks = useful_banks(battle, shooter, target);
    return kills_worth(battle, target, volley_kills(battle, shooter, banks, target, 1));
}

bool spares_colony(const fray_battle *battle)
{
    const fray_fleet *fleet = &battle->setup->scenario->tactical.fleets[FRAY_ATTACKER];
    return !fleet->bombard || fleet->leave_population > 0;
}

/* The share of the colony's people that one volley of `banks` should kill. */
static double population_share(const fray_battle *battle, fray_stack_id shooter, bank_set banks)
{
    const condition *colony = &battle->stacks[COLONY_ID].condition;
    double deaths = 0;
    while (banks)
        deaths += population_killed(battle, shooter, take_bit(&banks), colony->count > 0);
    return deaths * battle->stacks[shooter].condition.count * PERSON / (double)colony->population;
}

/* The share of the colony that a stack could destroy in a turn, by bases or by people. */
static double colony_share(const fray_battle *battle, fray_stack_id shooter, bank_set banks)
{
    const int32_t bases = battle->stacks[COLONY_ID].condition.count;
    const double people = population_share(battle, shooter, banks);
    const double of_bases =
        bases > 0 ? volley_kills(battle, shooter, banks, COLONY_ID, 1) / bases : 0;
    return min_real(max_real(people, of_bases), 1);
}

static double colony_score(const situation *acting, bank_set banks)
{
    const fray_battle *battle = acting->battle;
    const condition *colony = &battle->stacks[COLONY_ID].condition;
    const double share = colony_share(battle, acting->id, banks);
    /* A ship with bombs keeps its guns for ships. */
    const bool guns_of_a_bomber = (acting->self->loaded & acting->spec->ground_banks) &&
                                  !(banks & acting->spec->ground_banks);
    if (colony->count > 0) {
        const double standing = max_real(1 - inbound_kills(battle, COLONY_ID) / colony->count, 0);
        const double wanted = max_real(min_real(share, standing), share * UNWANTED);
        return kills_worth(battle, COLONY_ID, max_real(wanted, LAST_RESORT) * colony->count) *
               (guns_of_a_bomber ? UNWANTED : 1);
    }
    const fray_fleet *fleet = &battle->setup->scenario->tactical.fleets[FRAY_ATTACKER];
    const int32_t floor = fleet->bombard ? fleet->leave_population : 0;
    if (spares_colony(battle) && share + (double)floor * PERSON / (double)colony->population > 0.9)
        return 0;
    if (!acting->spec->bomber || guns_of_a_bomber)
        return share > 0 ? LAST_RESORT : 0;
    return share * (double)(colony->population * PERSON_COST + colony->factories * FACTORY_COST) /
           PERSON;
}

/* Bases, and less so their guards, go for whatever hurts the colony most. */
static double danger_to_colony(const situation *acting, fray_stack_id target)
{
    const fray_battle *battle = acting->battle;
    const bank_set banks = useful_banks(battle, target, COLONY_ID);
    if (!banks)
        return acting->guard ? 1 : UNWANTED;
    const double weight = acting->guard ? 4 : acting->spec->cost;
    return 1 + colony_share(battle, target, banks) * weight;
}

__attribute__((always_inline)) static inline double
ships_score(const situation *acting, fray_stack_id target, double kills, fray_reason *reason)
{
    const fray_battle *battle = acting->battle;
    const condition *ships = &battle->stacks[target].condition;
    const double uncovered = ships->count - inbound_kills(battle, target);
    /* Finishing off a damaged ship silences all of its guns, so it counts as a whole ship. */
    const double to_kill = (double)ships->hull / ships->max_hull;
    const double credited = kills >= to_kill ? kills + 1 - to_kill : kills;
    double score = uncovered > 0 ? kills_worth(battle, target, min_real(credited, uncovered))
                                 : kills_worth(battle, target, credited) * UNWANTED;
    *reason = credited >= ships->count ? FRAY_REASON_FINISH_OFF : FRAY_REASON_BEST_TRADE;

    if (acting->guard || acting->spec->is_colony) {
        const double danger = danger_to_colony(acting, target);
        score *= danger;
        if (danger > 2)
            *reason = FRAY_REASON_PROTECT_COLONY;
    }
    return score;
}

/* This is kept out of line, as plain battles would otherwise pay for its registers. */
__attribute__((noinline)) static double weighted_score(const situation *acting, bank_set banks,
                                                       fray_stack_id target, double kills,
                                                       fray_reason *reason)
{
    const fray_battle *battle = acting->battle;
    kills = min_real(kills, most_kills_now(battle, acting->id, banks, target));
    const double score = ships_score(acting, target, kills, reason);
    if (is_marked(battle, target))
        *reason = FRAY_REASON_OBJECTIVE;
    return score * weight_in_objective(acting, target);
}

double firing_score(const situation *acting, bank_set banks, fray_stack_id target, int32_t distance,
                    fray_reason *reason)
{
    const fray_battle *battle = acting->battle;
    *reason = FRAY_REASON_STRIKE_COLONY;
    if (spec_of(battle, target)->is_colony)
        return colony_score(acting, banks);
    const double kills = volley_kills(battle, acting->id, banks, target, distance);
    return battle->setup->is_plain ? ships_score(acting, target, kills, reason)
                                   : weighted_score(acting, banks, target, kills, reason);
}
