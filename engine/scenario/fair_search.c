#include "scenario/fair_search.h"

#include "core/numbers.h"

#include <math.h>

/* In the units of trial_budget. */
enum { WORK_OF_A_SEARCH = 27000, WORK_OF_A_DRAW = 100 };

/* The stronger side keeps at least this share of its cost, found in so many halvings. */
#define SMALLEST_SHARE 0.4
enum { HALVINGS = 6 };

/* Of a full trial's battles. */
enum { MOST_POOR_FIGHTS = 1 };
/* Among fleets that fall short, nothing but poor fights is as bad as being this far from even. */
#define PENALTY_OF_POOR_FIGHTS 0.2

/* Ships of one stack, or a colony's bases. */
typedef struct units {
    int32_t *count; /* in the scenario */
    int32_t drawn;
    double cost; /* of one */
} units;

typedef struct force {
    int32_t count;
    units kinds[FRAY_MAX_FLEET_STACKS + 1]; /* the costliest first */
} force;

static double cost_of_ship(const fray_scenario *scenario, fray_side side, int32_t stack)
{
    const fray_design design = fray_fleet_design(&scenario->tactical.fleets[side], stack);
    fray_ratings ratings;
    return fray_design_rate(scenario->catalogue, &design, &ratings, NULL) == FRAY_OK
               ? (double)ratings.cost
               : 0;
}

static double cost_of_base(const fray_scenario *scenario)
{
    const fray_tactical *tactical = &scenario->tactical;
    fray_base_ratings base;
    return fray_fleet_rate_base(scenario->catalogue, &tactical->fleets[FRAY_DEFENDER],
                                &tactical->colony.base, &base, NULL) == FRAY_OK
               ? base.cost
               : 0;
}

static bool has_bases(const fray_tactical *tactical, fray_side side)
{
    return side == FRAY_DEFENDER && tactical->has_colony && tactical->colony.bases > 0;
}

int64_t side_fleet_cost(const fray_scenario *scenario, fray_side side)
{
    const fray_tactical *tactical = &scenario->tactical;
    const fray_fleet *fleet = &tactical->fleets[side];
    double cost = has_bases(tactical, side) ? cost_of_base(scenario) * tactical->colony.bases : 0;
    for (int32_t stack = 0; stack < fleet->stack_count; stack++)
        cost += cost_of_ship(scenario, side, stack) * fleet->stacks[stack].count;
    return nearest_whole(cost);
}

static void add_units(force *to, int32_t *count, double cost)
{
    units added = {.drawn = *count, .cost = max_real(cost, 1)};
    added.count = count;
    int32_t place = to->count++;
    for (; place > 0 && to->kinds[place - 1].cost < cost; place--)
        to->kinds[place] = to->kinds[place - 1];
    to->kinds[place] = added;
}

static force adjustable_force(const fair_search *search, fray_scenario *scenario, fray_side side)
{
    force found = {0};
    fray_fleet *fleet = &scenario->tactical.fleets[side];
    for (int32_t stack = 0; !search->keep_ships && stack < fleet->stack_count; stack++)
        add_units(&found, &fleet->stacks[stack].count, cost_of_ship(scenario, side, stack));
    if (has_bases(&scenario->tactical, side))
        add_units(&found, &scenario->tactical.colony.bases, cost_of_base(scenario));
    return found;
}

/* Cuts a force to a share of its cost as drawn. What rounding costs one stack is made up by the
 * cheaper ones, so a few huge ships do not make the steps coarse. Returns whether anything changed.
 */
static bool cut_to(const force *cut, double share)
{
    bool changed = false;
    double owed = 0;
    for (int32_t index = 0; index < cut->count; index++) {
        const units *kind = &cut->kinds[index];
        owed += share * kind->drawn * kind->cost;
        const int32_t count =
            (int32_t)nearest_whole(min_real(max_real(owed / kind->cost, 1), kind->drawn));
        owed -= count * kind->cost;
        changed |= count != *kind->count;
        *kind->count = count;
    }
    return changed;
}

/* Lower for a trial that is nearer to even, longer, and has fewer poor fights. */
static double penalty_of(const trial *fought)
{
    const double battles = fought->battles;
    return fabs(fought->attacker_wins / battles - 0.5) + 0.5 / sqrt(battles) +
           PENALTY_OF_POOR_FIGHTS * fought->poor_fights / battles;
}

typedef struct verdict {
    bool adjust; /* one side is clearly stronger, and the pair is worth more work */
    fray_side stronger;
} verdict;

static fray_status judge(fair_search *search, const fray_scenario *scenario, verdict *reached,
                         fray_error *error)
{
    /* Some tech levels and mods give little but poor fights, so the last of the work is spent on
     * a close one of any kind. */
    const bool choosy = search->budget.work_left > WORK_OF_A_SEARCH / 3;
    const int32_t most_poor_fights = choosy ? MOST_POOR_FIGHTS : FULL_TRIAL;
    trial fought;
    const fray_status status =
        fight_trial(scenario, most_poor_fights, &search->budget, &fought, error);
    if (status != FRAY_OK)
        return status;
    search->found = fought.battles == FULL_TRIAL && !is_lopsided(&fought) &&
                    fought.poor_fights <= MOST_POOR_FIGHTS;
    if (search->found || penalty_of(&fought) < search->best_penalty) {
        search->best_penalty = penalty_of(&fought);
        search->best = scenario->tactical;
    }
    *reached = (verdict){
        .adjust = is_lopsided(&fought) && fought.poor_fights <= most_poor_fights &&
                  search->budget.work_left > 0,
        .stronger = 2 * fought.attacker_wins > fought.battles ? FRAY_ATTACKER : FRAY_DEFENDER,
    };
    return FRAY_OK;
}

void fair_search_begin(fair_search *search, uint64_t seed, bool keep_ships)
{
    *search = (fair_search){
        .budget = {dice_seeded(seed), WORK_OF_A_SEARCH},
        .keep_ships = keep_ships,
        .best_penalty = HUGE_VAL,
    };
}

fray_status fair_search_try(fair_search *search, fray_scenario *scenario, fray_error *error)
{
    verdict latest = {0};
    fray_status status = judge(search, scenario, &latest, error);
    const fray_side stronger = latest.stronger;
    const force cut = adjustable_force(search, scenario, stronger);
    double low = SMALLEST_SHARE;
    double high = 1;
    for (int32_t step = 0; step < HALVINGS && status == FRAY_OK && latest.adjust; step++) {
        const double share = (low + high) / 2;
        if (cut_to(&cut, share))
            status = judge(search, scenario, &latest, error);
        if (latest.stronger == stronger)
            high = share;
        else
            low = share;
    }
    return status;
}

bool fair_search_continues(fair_search *search)
{
    search->budget.work_left -= WORK_OF_A_DRAW;
    return !search->found && search->budget.work_left > 0;
}
