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

typedef struct writer {
    ui_script *script;
    double cursor;
    double step_seconds;
    ui_cue *last_move;
    double flights_start; /* salvos that fly one after another in the rules set off together */
    double last_impact;
} writer;

static pace pace_of(const writer *writing, const fray_event *event)
{
    switch (event->type) {
    case FRAY_EVENT_ROUND:
        return (pace){0, event->round == 1 ? 0.5 : 0.15};
    case FRAY_EVENT_TURN:
        return (pace){0, 0.22};
    case FRAY_EVENT_STEP:
        return (pace){writing->step_seconds, writing->step_seconds};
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

static void time_flight(writer *writing, ui_cue *cue)
{
    const fray_event *event = cue->event;
    if (event->cause == FRAY_CAUSE_CHASE && writing->last_move) {
        cue->start = writing->last_move->start;
        cue->impact = writing->last_move->impact;
        return;
    }
    cue->start = writing->flights_start;
    for (const ui_cue *earlier = writing->script->cues; earlier < cue; earlier++)
        if (earlier->event->salvo == event->salvo)
            cue->start = greater(cue->start, earlier->impact);
    const double squares = vec_length(
        (ui_vec){event->salvo_to.x - event->salvo_from.x, event->salvo_to.y - event->salvo_from.y});
    cue->impact = cue->start + lesser(LONGEST_FLIGHT, squares * FLIGHT_A_SQUARE);
    writing->cursor = greater(writing->cursor, cue->impact);
}

/* A stack blows up as the last blow lands, without waiting for that blow to fade. */
static double earliest_start(const writer *writing, const fray_event *event)
{
    const bool follows_blow =
        event->type == FRAY_EVENT_DESTROYED || event->type == FRAY_EVENT_SALVO_LOST;
    return follows_blow ? writing->last_impact : writing->cursor;
}

static void time_cue(writer *writing, ui_cue *cue)
{
    const fray_event *event = cue->event;
    const pace timing = pace_of(writing, event);
    cue->start = earliest_start(writing, event);
    cue->impact = cue->start + timing.impact;
    writing->cursor = greater(writing->cursor, cue->start + timing.next);
    ui_cue *previous_move = writing->last_move;
    if (event->type == FRAY_EVENT_STEP && previous_move && previous_move->impact == cue->start)
        previous_move->to_rest = cue->from_rest = false;
    if (event->type != FRAY_EVENT_STRIKE && event->type != FRAY_EVENT_SALVO_LOST)
        writing->flights_start = writing->cursor;
}

static double seconds_a_step(const fray_step *step)
{
    int squares = 0;
    for (size_t index = 0; index < step->event_count; index++)
        squares += step->events[index].type == FRAY_EVENT_STEP;
    return lesser(LONGEST_STEP, LONGEST_MOVE / greater(squares, 1));
}

static bool make_room(ui_script *script, size_t count)
{
    if (count <= script->capacity)
        return true;
    ui_cue *cues = realloc(script->cues, count * sizeof *cues);
    if (!cues)
        return false;
    script->cues = cues;
    script->capacity = count;
    return true;
}

void script_write(ui_script *script, const fray_step *step, double start)
{
    writer writing = {script, start, seconds_a_step(step), NULL, start, start};
    script->count = make_room(script, step->event_count) ? step->event_count : 0;
    for (size_t index = 0; index < script->count; index++) {
        ui_cue *cue = &script->cues[index];
        *cue = (ui_cue){.event = &step->events[index], .from_rest = true, .to_rest = true};
        if (cue->event->type == FRAY_EVENT_FLIGHT)
            time_flight(&writing, cue);
        else
            time_cue(&writing, cue);
        writing.last_impact = greater(writing.last_impact, cue->impact);
        if (cue->event->type == FRAY_EVENT_STEP || cue->event->type == FRAY_EVENT_PUSH)
            writing.last_move = cue;
    }
    script->end = writing.cursor;
}

void script_release(ui_script *script)
{
    free(script->cues);
    *script = (ui_script){0};
}
