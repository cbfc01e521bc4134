/* Stacks that enter the board in a later round. */
#include "tactical/rules.h"

stack_set stacks_due_by(const fray_battle *battle, int32_t round)
{
    stack_set due = 0;
    for (stack_set late = battle->unused & ~battle->setup->halves; late;) {
        const fray_stack_id id = take_bit(&late);
        if (spec_of(battle, id)->arrives <= round)
            due |= bit_of(id);
    }
    return due;
}

/* A stack whose square is taken enters on the nearest free one, and at its edge if it can. */
static void arrive(fray_battle *battle, fray_stack_id id, square_set free, fray_events *events)
{
    const stack_spec *spec = spec_of(battle, id);
    const square_set edge = free & squares_of_column(column_of(spec->start_square));
    stack *arriving = &battle->stacks[id];
    enter_board(battle, id,
                nearest_square(edge && !spec->placed ? edge : free, spec->start_square));
    arriving->condition.count = spec->start_count;
    arriving->loaded = spec->all_banks;
    fray_event *event = add_event(battle, events, FRAY_EVENT_ARRIVE, id);
    if (event) {
        event->to = coordinates_of(arriving->at);
        event->after = condition_in_points(&arriving->condition);
    }
}

void bring_arrivals(fray_battle *battle, fray_events *events)
{
    for (stack_set due = stacks_due_by(battle, battle->round);
         due && battle->occupied != ALL_SQUARES;)
        arrive(battle, take_bit(&due), ALL_SQUARES & ~battle->occupied, events);
}
