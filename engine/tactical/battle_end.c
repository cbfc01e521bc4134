/* What happens to the stacks when the fighting stops. */
#include "tactical/rules.h"

static void withdraw_all(fray_battle *battle, stack_set stacks, fray_cause cause,
                         fray_events *events)
{
    while (stacks)
        withdraw(battle, take_bit(&stacks), cause, events);
}

/* A marked stack that has left won the battle by leaving, so it does not return. */
static void settle_retreats(fray_battle *battle, fray_events *events)
{
    for (fray_stack_id id = 0; id < battle->setup->stack_count; id++) {
        stack *ships = &battle->stacks[id];
        const bool victor = battle->winner == victory_of(spec_of(battle, id)->side);
        if (ships->retreating && !victor)
            withdraw(battle, id, FRAY_CAUSE_BATTLE_OVER, events);
        ships->retreating = false;
        if (victor && ships->retreated > 0 && !(battle->setup->marked & bit_of(id))) {
            fray_event *event = add_event(battle, events, FRAY_EVENT_RETURN, id);
            if (event)
                event->ships = ships->retreated;
        }
    }
}

/* An objective or a forfeit stops the battle where it stands. Any other ending leaves the field to
 * the victor. */
static void clear_field(fray_battle *battle, fray_events *events)
{
    if (battle->ended == FRAY_ENDED_TURN_LIMIT)
        withdraw_all(battle, battle->present[FRAY_ATTACKER], FRAY_CAUSE_EXPELLED, events);
    withdraw_all(battle, battle->frozen, FRAY_CAUSE_STASIS, events);
    if (battle->winner == FRAY_ATTACKER_WINS)
        withdraw_all(battle, ships_of(battle, FRAY_DEFENDER), FRAY_CAUSE_BATTLE_OVER, events);
}

void end_fighting(fray_battle *battle, verdict reached, fray_events *events)
{
    const bool cut_short =
        reached.ended == FRAY_ENDED_OBJECTIVE || reached.ended == FRAY_ENDED_FORFEIT;
    const stack_set escaped = escaping_stacks(battle);
    remove_salvos(battle, all_present(battle), 0, FRAY_CAUSE_BATTLE_OVER, events);
    battle->acting = FRAY_NO_STACK;
    battle->queue_next = battle->queue_end;
    battle->ended = reached.ended;
    battle->winner = reached.winner;
    if (cut_short)
        withdraw_all(battle, escaped, FRAY_CAUSE_ESCAPED, events);
    else
        clear_field(battle, events);
    settle_retreats(battle, events);
    battle->phase = !cut_short && battle->winner == FRAY_ATTACKER_WINS && can_bombard(battle)
                        ? FRAY_PHASE_BOMBARDMENT
                        : FRAY_PHASE_OVER;
    fray_event *event = add_event(battle, events, FRAY_EVENT_END, FRAY_NO_STACK);
    if (event) {
        event->winner = battle->winner;
        event->ended = battle->ended;
    }
}
