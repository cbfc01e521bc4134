/* When the fighting stops, and who has won. */
#include "tactical/rules.h"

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

static fray_winner side_with_ships_left(const fray_battle *battle)
{
    const bool attackers = ships_of(battle, FRAY_ATTACKER);
    const bool defenders = ships_of(battle, FRAY_DEFENDER);
    if (attackers && battle->setup->rules.attacker_wins_stand_offs)
        return FRAY_ATTACKER_WINS;
    return winner_by(attackers, defenders || (!attackers && battle->setup->has_colony));
}

static void settle_retreats(fray_battle *battle, fray_events *events)
{
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++) {
        stack *ships = &battle->stacks[id];
        const bool victor = battle->winner == victory_of(spec_of(battle, id)->side);
        if (ships->retreating && !victor)
            withdraw(battle, id, FRAY_CAUSE_BATTLE_OVER, events);
        ships->retreating = false;
        if (victor && ships->retreated > 0) {
            fray_event *event = add_event(battle, events, FRAY_EVENT_RETURN, id);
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
    battle->winner = at_limit ? FRAY_DEFENDER_WINS : side_with_ships_left(battle);
    if (battle->winner == FRAY_ATTACKER_WINS)
        withdraw_all(battle, ships_of(battle, FRAY_DEFENDER), FRAY_CAUSE_BATTLE_OVER, events);
    settle_retreats(battle, events);
    battle->phase = battle->winner == FRAY_ATTACKER_WINS && can_bombard(battle)
                        ? FRAY_PHASE_BOMBARDMENT
                        : FRAY_PHASE_OVER;
    fray_event *event = add_event(battle, events, FRAY_EVENT_END, FRAY_NO_STACK);
    if (event) {
        event->winner = battle->winner;
        event->ended = ended;
    }
}
