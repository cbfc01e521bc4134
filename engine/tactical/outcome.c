/* Fills in fray_outcome, the result that all models share, from a tactical battle. */
#include "tactical/state.h"

enum { WASTE_PER_PERSON = 10 };

/* What is left of one of a fleet's stacks. A ship that has split counts as one while any half of it
 * lives, with the hull of them all. */
typedef struct ships_left {
    int32_t in_battle;
    int32_t retreated;
    int32_t top_hull; /* in POINT */
} ships_left;

static ships_left count_ships_left(const fray_battle *battle, fray_stack_id id)
{
    const stack_spec *spec = spec_of(battle, id);
    if (battle->unused & bit_of(id)) {
        const bool beaten = battle->winner == victory_of(other_side(spec->side));
        return (ships_left){beaten ? 0 : spec->start_count, beaten ? spec->start_count : 0,
                            spec->start_hull};
    }
    ships_left left = {0};
    for (stack_set family = spec->family; family;) {
        const stack *member = &battle->stacks[take_bit(&family)];
        left.in_battle = max_int(left.in_battle, member->condition.count);
        left.retreated = max_int(left.retreated, member->retreated);
        if (member->condition.count + member->retreated > 0)
            left.top_hull += member->condition.hull;
    }
    if (left.in_battle > 0)
        left.retreated = 0;
    return left;
}

static void record_ships(const fray_battle *battle, fray_stack_id id, fray_outcome *outcome)
{
    const stack_spec *spec = spec_of(battle, id);
    const ships_left left = count_ships_left(battle, id);
    const int32_t retreated = battle->winner == victory_of(spec->side) ? 0 : left.retreated;
    const int32_t lost = spec->start_count - left.in_battle - left.retreated;
    fray_side_outcome *side = &outcome->sides[spec->side];
    side->stacks[side->stack_count++] = (fray_stack_outcome){
        .name = spec->name,
        .start = spec->start_count,
        .survived = spec->start_count - lost - retreated,
        .retreated = retreated,
        .lost = lost,
        .cost = spec->cost,
        .cost_lost = lost * spec->cost,
        .damage = left.top_hull > 0 ? (double)max_int(spec->hull - left.top_hull, 0) / POINT : 0,
    };
    side->cost_lost += lost * spec->cost;
    side->hull_points_lost += (int64_t)lost * spec->ratings.hull.part->hull_points;
}

static void record_colony(const fray_battle *battle, fray_outcome *outcome)
{
    const fray_setup *setup = battle->setup;
    const condition *left = &battle->stacks[COLONY_ID].condition;
    const bool destroyed = !colony_stands(battle);
    const int64_t working_factories = destroyed ? 0 : left->factories;
    outcome->colony = (fray_colony_outcome){
        .destroyed = destroyed,
        .bases_lost = setup->specs[COLONY_ID].start_count - left->count,
        .population_lost = (int32_t)(setup->population / PERSON - left->population / PERSON),
        .factories_lost = (int32_t)(setup->factories / PERSON - working_factories / PERSON),
        .bases = left->count,
        .population = (double)left->population / PERSON,
        .factories = (double)left->factories / PERSON,
        .waste = (double)battle->killed_by_bioweapons * WASTE_PER_PERSON / PERSON,
    };
    outcome->sides[FRAY_DEFENDER].cost_lost += outcome->colony.bases_lost * setup->base.cost;
}

static void record_incidents(const fray_battle *battle, fray_outcome *outcome)
{
    fray_incident *next = outcome->incidents;
    if (battle->bioweapons_used)
        *next++ = FRAY_INCIDENT_BIOWEAPON;
    if (!outcome->has_colony)
        *next++ = FRAY_INCIDENT_SKIRMISH;
    else if (outcome->colony.destroyed)
        *next++ = FRAY_INCIDENT_COLONY_DESTROYED;
    else if (battle->colony_attacked)
        *next++ = FRAY_INCIDENT_COLONY_ATTACKED;
    *next++ = FRAY_INCIDENT_ATTACKED_ALLY;
    *next++ = FRAY_INCIDENT_ATTACKED_ENEMY;
    outcome->incident_count = (int32_t)(next - outcome->incidents);
}

fray_status fray_battle_outcome(const fray_battle *battle, fray_outcome *outcome)
{
    if (battle->phase == FRAY_PHASE_FIGHTING)
        return FRAY_WRONG_PHASE;
    *outcome = (fray_outcome){
        .model = FRAY_MODEL_TACTICAL,
        .seed = battle->seed,
        .hash = fray_battle_hash(battle),
        .winner = battle->winner,
        .ended = battle->ended,
        .rounds = battle->round,
        .turns = battle->turns,
        .has_colony = battle->setup->has_colony,
        .bioweapons_used = battle->bioweapons_used,
        .forfeit = battle->forfeit,
    };
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++) {
        if (spec_of(battle, id)->is_colony)
            record_colony(battle, outcome);
        else if (spec_of(battle, id)->parent == id)
            record_ships(battle, id, outcome);
    }
    record_incidents(battle, outcome);
    return FRAY_OK;
}
