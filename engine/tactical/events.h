/* Adding events to the caller's list. A battle without a list pays only one test for each event. */
#ifndef TACTICAL_EVENTS_H
#define TACTICAL_EVENTS_H

#include "tactical/shot.h"

fray_event *append_event(const fray_battle *battle, fray_events *events, fray_event_type type,
                         fray_stack_id id);

/* Adds an event about a stack, for the caller to fill in. NULL if there is no list, or no memory.
 */
static inline fray_event *add_event(const fray_battle *battle, fray_events *events,
                                    fray_event_type type, fray_stack_id id)
{
    return events ? append_event(battle, events, type, id) : NULL;
}

/* As add_event, with the shooter, bank and target of a firing filled in. */
static inline fray_event *add_firing_event(const fray_battle *battle, fray_events *events,
                                           fray_event_type type, const aim *firing)
{
    fray_event *event = add_event(battle, events, type, firing->shooter);
    if (event) {
        event->bank = firing->bank;
        event->target = firing->target;
    }
    return event;
}

/* Whether the stacks and the bank that an event names are in the view. */
bool event_fits_view(const fray_event *event, const fray_view *view);

fray_condition condition_in_points(const condition *of);

#endif
