/* Taking a stack off the board, when it is destroyed or retreats. */
#include "tactical/rules.h"

static void leave_battle(fray_battle *battle, fray_stack_id id, fray_events *events)
{
    const stack_spec *gone = spec_of(battle, id);
    stack *state = &battle->stacks[id];
    battle->present[gone->side] &= ~bit_of(id);
    battle->frozen &= ~bit_of(id);
    if (!gone->is_colony)
        battle->occupied &= ~set_of_square(state->at);
    state->condition.count = 0;
    state->loaded = 0;
    state->moves = 0;
    state->frozen_by = FRAY_NO_STACK;
    state->retreating = false;
    remove_salvos(battle, bit_of(id), 0, FRAY_CAUSE_TARGET_GONE, events);
    if (state->retreated == 0 || !battle->setup->rules.shared_stasis)
        release_stasis(battle, id, events);
}

static void give_salvos_one_last_flight(fray_battle *battle, fray_stack_id launcher)
{
    for (int32_t index = 0; index < battle->salvo_count; index++)
        if (battle->salvos[index].launcher == launcher)
            battle->salvos[index].flight.turns_left = 1;
}

void settle_losses(fray_battle *battle, fray_stack_id id, fray_events *events)
{
    const condition *left = &battle->stacks[id].condition;
    if (left->count > 0 || left->population > 0)
        return;
    fray_event *event = add_event(battle, events, FRAY_EVENT_DESTROYED, id);
    if (event)
        event->from = coordinates_of(battle->stacks[id].at);
    leave_battle(battle, id, events);
    if (!battle->setup->rules.salvos_die_with_launcher)
        return;
    if (spec_of(battle, id)->is_colony)
        give_salvos_one_last_flight(battle, id);
    else
        remove_salvos(battle, 0, bit_of(id), FRAY_CAUSE_LAUNCHER_GONE, events);
}

void withdraw(fray_battle *battle, fray_stack_id id, fray_cause cause, fray_events *events)
{
    stack *ships = &battle->stacks[id];
    ships->retreated = ships->condition.count;
    fray_event *event = add_event(battle, events, FRAY_EVENT_RETREAT, id);
    if (event) {
        event->cause = cause;
        event->from = coordinates_of(ships->at);
        event->ships = ships->retreated;
    }
    leave_battle(battle, id, events);
    remove_salvos(battle, 0, bit_of(id), FRAY_CAUSE_LAUNCHER_GONE, events);
}
