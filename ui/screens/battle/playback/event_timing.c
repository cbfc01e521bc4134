#include "screens/battle/playback/event_timing.h"

#include "kit/draw/geometry.h"

#include <stdlib.h>

/* Seconds at normal speed. */
#define LONGEST_MOVE 0.4
#define LONGEST_STEP 0.28
#define LONGEST_FLIGHT 0.6
#define FLIGHT_A_SQUARE 0.2

typedef struct pace {
    double impact;
    double next; /* when the following event may start */
} pace;

typedef struct scheduler {
    ui_event_timing *timing;
    const fray_view *view;
    double cursor;
    double step_seconds;
    ui_timed_event *last_move;
    double flights_start; /* salvos that the rules fly in turn are shown flying together */
    double last_impact;
    const ui_timed_event *engulfing; /* the harm, until the step or split that ends it */
} scheduler;

static pace pace_of(const scheduler *schedule, const fray_event *event)
{
    switch (event->type) {
    case FRAY_EVENT_ROUND:
        return (pace){0, event->round == 1 ? 0.5 : 0.15};
    case FRAY_EVENT_TURN:
        return (pace){0, 0.22};
    case FRAY_EVENT_STEP:
        return (pace){schedule->step_seconds, schedule->step_seconds};
    case FRAY_EVENT_PUSH:
        return (pace){0.25, 0.25};
    case FRAY_EVENT_TELEPORT:
        return (pace){0.2, 0.4};
    case FRAY_EVENT_VOLLEY:
        return (pace){0.36, event->cause == FRAY_CAUSE_BOMBARDMENT ? 0.55 : 0.8};
    case FRAY_EVENT_LAUNCH:
        return (pace){0.15, 0.35};
    case FRAY_EVENT_STRIKE:
    case FRAY_EVENT_HARM:
    case FRAY_EVENT_IMPAIR:
    case FRAY_EVENT_FREEZE:
    case FRAY_EVENT_REPAIR:
    case FRAY_EVENT_RETREATING:
        return (pace){0, 0.5};
    case FRAY_EVENT_DEVICE:
        return (pace){0.45, 0.45};
    case FRAY_EVENT_THAW:
    case FRAY_EVENT_CLOAK:
        return (pace){0, 0.3};
    case FRAY_EVENT_UNCLOAK:
        return (pace){0, 0.15};
    case FRAY_EVENT_DESTROYED:
        return (pace){0.1, 0.42};
    case FRAY_EVENT_RETREAT:
        return (pace){0.75, 0.8};
    case FRAY_EVENT_ARRIVE:
        return (pace){0.35, 0.7};
    case FRAY_EVENT_SPLIT:
        return (pace){FLOW_SECONDS + 0.2, FLOW_SECONDS + 0.4};
    case FRAY_EVENT_END:
        return (pace){0, 0.9};
    case FRAY_EVENT_FLIGHT:
    case FRAY_EVENT_SALVO_LOST:
    case FRAY_EVENT_ASTEROID_GONE:
    case FRAY_EVENT_RETURN:
        break;
    }
    return (pace){0, 0};
}

static void time_flight(scheduler *schedule, ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    if (event->cause == FRAY_CAUSE_CHASE && schedule->last_move) {
        timed->start = schedule->last_move->start;
        timed->impact = schedule->last_move->impact;
        return;
    }
    timed->start = schedule->flights_start;
    for (const ui_timed_event *earlier = schedule->timing->events; earlier < timed; earlier++)
        if (earlier->event->salvo == event->salvo)
            timed->start = greater(timed->start, earlier->impact);
    const double squares = vec_length(
        (ui_vec){event->salvo_to.x - event->salvo_from.x, event->salvo_to.y - event->salvo_from.y});
    timed->impact = timed->start + lesser(LONGEST_FLIGHT, squares * FLIGHT_A_SQUARE);
    schedule->cursor = greater(schedule->cursor, timed->impact);
}

static bool comes_of_device(const scheduler *schedule, const fray_event *event, fray_device device)
{
    return (event->type == FRAY_EVENT_DEVICE || event->type == FRAY_EVENT_HARM ||
            event->type == FRAY_EVENT_IMPAIR) &&
           schedule->view->stacks[event->stack].banks[event->bank].weapon->device == device;
}

/* A stack explodes as the last hit lands, without waiting for that hit's effect to fade. Nor does
 * one victim of a discharge wait for another, since its lightning reaches them all at once. */
static double earliest_start(const scheduler *schedule, const fray_event *event)
{
    const bool follows_hit = event->type == FRAY_EVENT_DESTROYED ||
                             event->type == FRAY_EVENT_SALVO_LOST ||
                             (event->type != FRAY_EVENT_DEVICE &&
                              comes_of_device(schedule, event, FRAY_DEVICE_DISCHARGE));
    return follows_hit ? schedule->last_impact : schedule->cursor;
}

static void time_event(scheduler *schedule, ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const pace durations = pace_of(schedule, event);
    timed->start = earliest_start(schedule, event);
    timed->impact = timed->start + durations.impact;
    schedule->cursor = greater(schedule->cursor, timed->start + durations.next);
    ui_timed_event *previous_move = schedule->last_move;
    if (event->type == FRAY_EVENT_STEP && previous_move && previous_move->impact == timed->start)
        previous_move->to_rest = timed->from_rest = false;
    if (event->type != FRAY_EVENT_STRIKE && event->type != FRAY_EVENT_SALVO_LOST)
        schedule->flights_start = schedule->cursor;
}

/* The rules destroy the victim, and then move the eater or its new half onto the square. On the
 * screen that move comes first, so it starts together with the harm. */
static bool time_engulfing(scheduler *schedule, ui_timed_event *timed)
{
    const fray_event *event = timed->event;
    const ui_timed_event *harm = schedule->engulfing;
    const bool moves = event->type == FRAY_EVENT_STEP || event->type == FRAY_EVENT_SPLIT;
    if (comes_of_device(schedule, event, FRAY_DEVICE_ENGULF)) {
        timed->start = schedule->cursor;
        timed->impact = timed->start + ENGULF_SECONDS;
        if (event->type == FRAY_EVENT_HARM) {
            schedule->engulfing = timed;
            schedule->cursor = schedule->flights_start = timed->impact;
        }
    } else if (harm && event->type == FRAY_EVENT_DESTROYED && event->stack == harm->event->target) {
        timed->start = timed->impact = harm->impact;
    } else if (harm && moves && event->stack == harm->event->stack) {
        timed->start = harm->start;
        timed->impact = harm->impact;
        schedule->engulfing = NULL;
    } else {
        return false;
    }
    timed->engulfs = true;
    return true;
}

static double seconds_a_step(const fray_step *step)
{
    int squares = 0;
    for (size_t index = 0; index < step->event_count; index++)
        squares += step->events[index].type == FRAY_EVENT_STEP;
    return lesser(LONGEST_STEP, LONGEST_MOVE / greater(squares, 1));
}

static bool make_room(ui_event_timing *timing, size_t count)
{
    if (count <= timing->capacity)
        return true;
    ui_timed_event *events = realloc(timing->events, count * sizeof *events);
    if (!events)
        return false;
    timing->events = events;
    timing->capacity = count;
    return true;
}

void event_timing_compute(ui_event_timing *timing, const fray_step *step, const fray_view *view,
                          double start)
{
    scheduler schedule = {timing, view, start, seconds_a_step(step), NULL, start, start, NULL};
    timing->count = make_room(timing, step->event_count) ? step->event_count : 0;
    for (size_t index = 0; index < timing->count; index++) {
        ui_timed_event *timed = &timing->events[index];
        *timed =
            (ui_timed_event){.event = &step->events[index], .from_rest = true, .to_rest = true};
        if (timed->event->type == FRAY_EVENT_FLIGHT)
            time_flight(&schedule, timed);
        else if (!time_engulfing(&schedule, timed))
            time_event(&schedule, timed);
        schedule.last_impact = greater(schedule.last_impact, timed->impact);
        if (timed->event->type == FRAY_EVENT_STEP || timed->event->type == FRAY_EVENT_PUSH)
            schedule.last_move = timed;
    }
    timing->end = schedule.cursor;
}

void event_timing_release(ui_event_timing *timing)
{
    free(timing->events);
    *timing = (ui_event_timing){0};
}
