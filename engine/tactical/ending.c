/* When the fighting stops, who has won, and the record of it. */
#include "tactical/rules.h"

enum { WASTE_PER_PERSON = 10 };

static stack_set combatants(const fray_battle *battle, fray_side side)
{
    stack_set fighting = battle->present[side];
    if (battle->setup->has_colony && battle->stacks[COLONY_ID].condition.count == 0)
        fighting &= ~bit_of(COLONY_ID);
    return battle->setup->rules.stasis_ends_battle ? fighting & ~battle->frozen : fighting;
}

bool conflict_remains(const fray_battle *battle)
{
    const stack_set attackers = combatants(battle, FRAY_ATTACKER);
    const stack_set defenders = combatants(battle, FRAY_DEFENDER);
    if (attackers && defenders)
        for (stack_set all = attackers | defenders; all;)
            if (is_armed(battle, take_bit(&all)))
                return true;
    for (int32_t index = 0; index < battle->salvo_count; index++)
        if (battle->stacks[battle->salvos[index].target].condition.count > 0)
            return true;
    return false;
}

static void withdraw_all(fray_battle *battle, stack_set stacks, fray_cause cause,
                         fray_events *events)
{
    while (stacks)
        withdraw(battle, take_bit(&stacks), cause, events);
}

static fray_winner holder_of_the_field(const fray_battle *battle)
{
    const bool attackers = ships_of(battle, FRAY_ATTACKER);
    const bool defenders = ships_of(battle, FRAY_DEFENDER);
    if (attackers != defenders)
        return attackers ? FRAY_ATTACKER_WINS : FRAY_DEFENDER_WINS;
    return !attackers && battle->setup->has_colony ? FRAY_DEFENDER_WINS : FRAY_DRAW;
}

static bool has_won(const fray_battle *battle, fray_side side)
{
    return battle->winner == (side == FRAY_ATTACKER ? FRAY_ATTACKER_WINS : FRAY_DEFENDER_WINS);
}

static void settle_retreats(fray_battle *battle, fray_events *events)
{
    for (fray_stack_id id = 0; id < battle->setup->unit_count; id++) {
        stack *ships = &battle->stacks[id];
        const bool victor = has_won(battle, unit_of(battle, id)->side);
        if (ships->retreating && !victor)
            withdraw(battle, id, FRAY_CAUSE_BATTLE_OVER, events);
        ships->retreating = false;
        if (victor && ships->retreated > 0) {
            fray_event *event = report(battle, events, FRAY_EVENT_RETURN, id);
            if (event)
                event->ships = ships->retreated;
        }
    }
}

void end_fighting(fray_battle *battle, fray_ending ended, fray_events *events)
{
    const bool at_limit = ended == FRAY_ENDED_TURN_LIMIT;
    remove_salvos(battle, all_present(battle), 0, FRAY_CAUSE_BATTLE_OVER, events);
    if (at_limit)
        withdraw_all(battle, battle->present[FRAY_ATTACKER], FRAY_CAUSE_EXPELLED, events);
    withdraw_all(battle, battle->frozen, FRAY_CAUSE_STASIS, events);

    battle->acting = FRAY_NO_STACK;
    battle->queue_next = battle->queue_end;
    battle->ended = ended;
    battle->winner = at_limit ? FRAY_DEFENDER_WINS : holder_of_the_field(battle);
    settle_retreats(battle, events);
    battle->phase = battle->winner == FRAY_ATTACKER_WINS && can_bombard(battle)
                        ? FRAY_PHASE_BOMBARDMENT
                        : FRAY_PHASE_OVER;
    fray_event *event = report(battle, events, FRAY_EVENT_END, FRAY_NO_STACK);
    if (event) {
        event->winner = battle->winner;
        event->ended = ended;
    }
}

static void record_ships(const fray_battle *battle, fray_stack_id id, fray_outcome *outcome)
{
    const unit *built = unit_of(battle, id);
    const stack *ships = &battle->stacks[id];
    const int32_t retreated = has_won(battle, built->side) ? 0 : ships->retreated;
    const int32_t lost = built->start_count - ships->condition.count - ships->retreated;
    fray_side_outcome *side = &outcome->sides[built->side];
    side->stacks[side->stack_count++] = (fray_stack_outcome){
        .name = built->name,
        .start = built->start_count,
        .survived = built->start_count - lost - retreated,
        .retreated = retreated,
        .lost = lost,
        .cost = built->cost,
        .cost_lost = lost * built->cost,
    };
    side->cost_lost += lost * built->cost;
    side->hull_points_lost += (int64_t)lost * built->ratings.hull.part->hull_points;
}

static void record_colony(const fray_battle *battle, fray_outcome *outcome)
{
    const fray_setup *setup = battle->setup;
    const condition *left = &battle->stacks[COLONY_ID].condition;
    const bool destroyed = !colony_stands(battle);
    const int64_t working_factories = destroyed ? 0 : left->factories;
    outcome->colony = (fray_colony_outcome){
        .destroyed = destroyed,
        .bases_lost = setup->units[COLONY_ID].start_count - left->count,
        .population_lost = (int32_t)(setup->population / PERSON - left->population / PERSON),
        .factories_lost = (int32_t)(setup->factories / PERSON - working_factories / PERSON),
        .bases = left->count,
        .population = (double)left->population / PERSON,
        .factories = (double)left->factories / PERSON,
        .waste = (double)battle->poisoned * WASTE_PER_PERSON / PERSON,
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
    };
    for (fray_stack_id id = 0; id < battle->setup->unit_count; id++) {
        if (unit_of(battle, id)->is_colony)
            record_colony(battle, outcome);
        else
            record_ships(battle, id, outcome);
    }
    record_incidents(battle, outcome);
    return FRAY_OK;
}
