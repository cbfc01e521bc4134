#include "screens/battle/playback/log.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 64 };

ui_log log_start(const fray_replay *replay)
{
    return (ui_log){.replay = replay, .scroll.follows_end = true};
}

void log_release(ui_log *log)
{
    free(log->lines);
    *log = (ui_log){0};
}

/* When memory runs out the line is left out, and the battle goes on. */
static void append(ui_log *log, ui_line_type type, int32_t step, const fray_event *event)
{
    if (log->count == log->capacity) {
        const size_t capacity = log->capacity ? 2 * log->capacity : FIRST_CAPACITY;
        ui_log_line *lines = realloc(log->lines, capacity * sizeof *lines);
        if (!lines)
            return;
        log->lines = lines;
        log->capacity = capacity;
    }
    log->lines[log->count++] = (ui_log_line){type, step, event};
}

bool is_common_reason(fray_reason reason)
{
    return reason == FRAY_REASON_ONLY_TARGET || reason == FRAY_REASON_ONLY_IN_RANGE ||
           reason == FRAY_REASON_IN_RANGE || reason == FRAY_REASON_BEST_TRADE ||
           reason == FRAY_REASON_GREATEST_THREAT;
}

static void add_with_reason(ui_log *log, ui_line_type type, int32_t step, const fray_event *event)
{
    append(log, type, step, event);
    const fray_reason reason = fray_step_event_reason(fray_replay_step(log->replay, step), event);
    if (reason != FRAY_REASON_NONE && !is_common_reason(reason))
        append(log, LINE_REASON, step, event);
}

static void add_firing(ui_log *log, int32_t step, const fray_event *event)
{
    const ui_log_line *last = log->count > 0 ? &log->lines[log->count - 1] : NULL;
    if (!last || last->type != LINE_FIRING || last->event->stack != event->stack ||
        last->event->target != event->target)
        add_with_reason(log, LINE_EXCHANGE, step, event);
    append(log, LINE_FIRING, step, event);
}

static bool tells_of_stepping_down(const ui_log *log)
{
    for (size_t index = 0; index < log->count; index++)
        if (log->lines[index].type == LINE_STEPPED_DOWN)
            return true;
    return false;
}

void log_add(ui_log *log, int32_t step, const fray_event *event)
{
    if (fray_replay_step(log->replay, step)->stepped_down && !tells_of_stepping_down(log))
        append(log, LINE_STEPPED_DOWN, step, event);
    switch (event->type) {
    case FRAY_EVENT_TURN:
    case FRAY_EVENT_STEP:
    case FRAY_EVENT_FLIGHT:
        break;
    case FRAY_EVENT_ROUND:
        append(log, LINE_ROUND, step, event);
        break;
    case FRAY_EVENT_VOLLEY:
    case FRAY_EVENT_LAUNCH:
    case FRAY_EVENT_STRIKE:
    case FRAY_EVENT_SALVO_LOST:
    case FRAY_EVENT_DEVICE:
    case FRAY_EVENT_HARM:
        add_firing(log, step, event);
        break;
    default:
        add_with_reason(log, LINE_SENTENCE, step, event);
        break;
    }
}

void log_rebuild(ui_log *log, int32_t whole, int32_t last)
{
    const int32_t first = SDL_min(whole, last + 1);
    while (log->count > 0 && log->lines[log->count - 1].step >= first)
        log->count--;
    for (int32_t index = first; index <= last; index++) {
        const fray_step *step = fray_replay_step(log->replay, index);
        for (size_t event = 0; event < step->event_count; event++)
            log_add(log, index, &step->events[event]);
    }
    log->scroll.offset = log->scroll.limit;
}
