/* A challenge's medals, the check of an entry, and making a challenge of a battle. */
#include "core/error.h"
#include "core/sides.h"
#include "design/missile_base.h"

#include <math.h>
#include <starfray/challenge.h>

enum { USUAL_SEED = 1 };

const char *fray_medal_name(fray_medal medal)
{
    static const char *const names[] = {"none", "bronze", "silver", "gold"};
    return (size_t)medal <= FRAY_MEDAL_GOLD ? names[medal] : NULL;
}

bool fray_scenario_is_challenge(const fray_scenario *scenario)
{
    return scenario->model == FRAY_MODEL_TACTICAL && scenario->tactical.challenge.budget != 0;
}

int64_t fray_challenge_price(const fray_challenge *challenge, fray_medal medal)
{
    switch (medal) {
    case FRAY_MEDAL_GOLD:
        return challenge->gold;
    case FRAY_MEDAL_SILVER:
        return challenge->silver;
    case FRAY_MEDAL_BRONZE:
        return challenge->bronze;
    case FRAY_MEDAL_NONE:
        break;
    }
    return challenge->budget;
}

fray_medal fray_challenge_medal(const fray_challenge *challenge, int64_t cost)
{
    fray_medal medal = cost > 0 ? FRAY_MEDAL_GOLD : FRAY_MEDAL_NONE;
    while (medal != FRAY_MEDAL_NONE && cost > fray_challenge_price(challenge, medal))
        medal--;
    return medal;
}

uint64_t fray_challenge_seed(const fray_scenario *challenge)
{
    return challenge->has_seed ? challenge->seed : USUAL_SEED;
}

static bool rate_stack(const fray_catalogue *catalogue, const fray_fleet *fleet, int32_t index,
                       fray_ratings *ratings)
{
    const fray_design design = fray_fleet_design(fleet, index);
    return fray_design_rate(catalogue, &design, ratings, NULL) == FRAY_OK;
}

/* The sum is a double's, which is exact far beyond any budget and cannot overflow. */
static int64_t cost_of_ships(const fray_catalogue *catalogue, const fray_fleet *fleet)
{
    double cost = 0;
    for (int32_t index = 0; index < fleet->stack_count && index < FRAY_MAX_FLEET_STACKS; index++) {
        fray_ratings ratings;
        if (rate_stack(catalogue, fleet, index, &ratings))
            cost += (double)ratings.cost * fmax(0, fleet->stacks[index].count);
    }
    return (int64_t)fmin(cost, 0x1p62);
}

static fray_status check_stack(const fray_catalogue *catalogue, const fray_fleet *fleet,
                               const fray_stack *stack, fray_error *error)
{
    const char *key = stack->placed        ? "at"
                      : stack->arrives > 1 ? "arrives"
                      : stack->damage > 0  ? "damage"
                                           : NULL;
    if (key)
        return error_invalid(error, key, "%s must start whole, on its own edge, in round 1",
                             stack->design.name);
    if (fray_fleet_check_design(catalogue, fleet, &stack->design, error) == FRAY_OK)
        return FRAY_OK;
    error_within(error, "design");
    return FRAY_INVALID;
}

static fray_status check_fleet(const fray_scenario *entry, int64_t cost, fray_error *error)
{
    const fray_challenge *challenge = &entry->tactical.challenge;
    const fray_fleet *fleet = &entry->tactical.fleets[challenge->side];
    if (fleet->stack_count == 0)
        return error_invalid(error, "stacks", "the fleet needs at least one ship");
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        if (check_stack(entry->catalogue, fleet, &fleet->stacks[index], error) != FRAY_OK) {
            error_within(error, "stacks[%d]", index);
            return FRAY_INVALID;
        }
    }
    if (cost > challenge->budget)
        return error_invalid(error, "stacks", "the fleet costs %lld BC more than the budget",
                             (long long)(cost - challenge->budget));
    return FRAY_OK;
}

static bool has_side(const fray_challenge *challenge)
{
    return (size_t)challenge->side < FRAY_SIDE_COUNT;
}

fray_status fray_challenge_check_entry(const fray_scenario *entry, int64_t *cost, fray_error *error)
{
    const fray_challenge *challenge = &entry->tactical.challenge;
    const bool is_challenge = fray_scenario_is_challenge(entry) && has_side(challenge);
    const fray_fleet *fleet = &entry->tactical.fleets[is_challenge ? challenge->side : 0];
    const int64_t sum = is_challenge ? cost_of_ships(entry->catalogue, fleet) : 0;
    if (cost)
        *cost = sum;
    if (!is_challenge)
        return error_invalid(error, "challenge", "this battle is not a challenge");
    const fray_status status = fray_scenario_check(entry, error);
    if (status != FRAY_OK)
        return status;
    if (check_fleet(entry, sum, error) == FRAY_OK)
        return FRAY_OK;
    error_within(error, "%s", fray_side_name(challenge->side));
    return FRAY_INVALID;
}

/* A base's parts default to the best at its owner's tech, which is about to be given. */
static void name_base_parts(const fray_catalogue *catalogue, fray_tactical *tactical)
{
    fray_base_ratings base;
    if (fray_fleet_rate_base(catalogue, &tactical->fleets[FRAY_DEFENDER], &tactical->colony.base,
                             &base, NULL) == FRAY_OK)
        tactical->colony.base = base_design_of(&base);
}

static void give_race_and_tech(const fray_catalogue *catalogue, fray_fleet *fleet)
{
    fray_tech highest = fray_tech_of(1);
    fray_id race = fleet->race.text[0] ? fleet->race : fray_id_of("human");
    for (int32_t index = fleet->stack_count - 1; index >= 0; index--) {
        fray_ratings ratings;
        if (!rate_stack(catalogue, fleet, index, &ratings))
            continue;
        race = ratings.race->id;
        for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
            highest.level[field] = fmax(highest.level[field], ratings.tech.level[field]);
    }
    fleet->race = race;
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        if (fleet->tech.level[field] == 0)
            fleet->tech.level[field] = highest.level[field];
}

static void keep_only_marked_stack(fray_tactical *tactical)
{
    const fray_objective *objective = &tactical->objective;
    fray_fleet *fleet = &tactical->fleets[tactical->challenge.side];
    const bool is_ours = objective->type != FRAY_OBJECTIVE_NONE && objective->stack[0] &&
                         fray_objective_stack_side(objective) == tactical->challenge.side;
    int32_t kept = 0;
    for (int32_t index = 0; is_ours && index < fleet->stack_count; index++) {
        const fray_stack stack = fleet->stacks[index];
        if (fray_names_match(stack.design.name, objective->stack))
            fleet->stacks[kept++] = (fray_stack){.design = stack.design, .count = stack.count};
    }
    fleet->stack_count = kept;
}

static fray_status set_terms(fray_scenario *scenario, const fray_challenge *terms,
                             fray_error *error)
{
    fray_tactical *tactical = &scenario->tactical;
    fray_fleet *fleet = &tactical->fleets[terms->side];
    fray_fleet *enemy = &tactical->fleets[other_side(terms->side)];
    tactical->challenge = *terms;
    fleet->player = FRAY_PLAYER_HUMAN;
    if (enemy->player == FRAY_PLAYER_HUMAN)
        enemy->player = FRAY_PLAYER_CAPTAIN;
    if (terms->side == FRAY_DEFENDER && tactical->has_colony)
        name_base_parts(scenario->catalogue, tactical);
    give_race_and_tech(scenario->catalogue, fleet);
    keep_only_marked_stack(tactical);
    return fray_scenario_check(scenario, error);
}

fray_scenario *fray_challenge_create(const fray_scenario *battle, const fray_challenge *terms,
                                     fray_error *error)
{
    if (battle->model != FRAY_MODEL_TACTICAL || !has_side(terms) || terms->budget == 0) {
        error_set(error, FRAY_INVALID, "challenge",
                  "a challenge needs a tactical battle, a side and a budget");
        return NULL;
    }
    if (fray_scenario_check(battle, error) != FRAY_OK)
        return NULL;
    fray_scenario *challenge = fray_scenario_clone(battle);
    if (!challenge)
        error_no_memory(error);
    if (challenge && set_terms(challenge, terms, error) == FRAY_OK)
        return challenge;
    fray_scenario_destroy(challenge);
    return NULL;
}
