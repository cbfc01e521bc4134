/* A replay's events as a text log, with the computer players' reasons. */
#include "core/growing_text.h"

#include <starfray/files.h>

enum { LINE_SIZE = 2 * FRAY_MESSAGE_SIZE };

fray_reason fray_step_event_reason(const fray_step *step, const fray_event *event)
{
    const bool retreats = event->type == FRAY_EVENT_RETREAT || event->type == FRAY_EVENT_RETREATING;
    const bool fires = event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_LAUNCH ||
                       event->type == FRAY_EVENT_DEVICE;
    const bool ordered = (retreats && step->order.type == FRAY_ORDER_RETREAT) ||
                         (fires && step->order.type == FRAY_ORDER_FIRE);
    return ordered && event->stack == step->stack ? step->reason : FRAY_REASON_NONE;
}

bool fray_replay_describe_decision(const fray_replay *replay, int32_t index, char *text,
                                   size_t size)
{
    const fray_step *step = fray_replay_step(replay, index);
    const fray_decision decision = step ? fray_step_decision(step) : (fray_decision){0};
    fray_view before;
    fray_replay_view(replay, step ? index - 1 : index, &before);
    return fray_decision_describe(&decision, &before, text, size);
}

typedef struct log_writer {
    growing_text lines;
    fray_log_style style;
    fray_view view;
    int32_t headed_round; /* the round whose heading was written last */
    bool reason_given;    /* in the current step */
    bool told_of_stepping_down;
} log_writer;

/* `why` is empty for an event without a reason, here and in the next function. */
static void write_full_entry(log_writer *log, const fray_event *event, const char *sentence,
                             const char *why)
{
    growing_text_format(&log->lines, "%s%s\n", event->type == FRAY_EVENT_ROUND ? "\n" : "  ",
                        sentence);
    if (why[0])
        growing_text_format(&log->lines, "    Why: %s\n", why);
}

static void write_compact_entry(log_writer *log, const fray_event *event, const char *sentence,
                                const char *why)
{
    if (event->type == FRAY_EVENT_ROUND || event->type == FRAY_EVENT_END)
        return;
    if (event->round != log->headed_round && event->round == 0)
        growing_text_format(&log->lines, "\nUnopposed\n");
    else if (event->round != log->headed_round)
        growing_text_format(&log->lines, "\nRound %d\n", event->round);
    log->headed_round = event->round;
    growing_text_format(&log->lines, "  %s", sentence);
    if (why[0] && !log->reason_given) {
        growing_text_format(&log->lines, "  [%s]", why);
        log->reason_given = true;
    }
    growing_text_format(&log->lines, "\n");
}

static void write_step(log_writer *log, const fray_replay *replay, int32_t number)
{
    const fray_step *step = fray_replay_step(replay, number);
    if (step->stepped_down && !log->told_of_stepping_down) {
        growing_text_format(&log->lines, "%s%s\n", log->style == FRAY_LOG_COMPACT ? "\n" : "  ",
                            fray_stepped_down_text());
        log->told_of_stepping_down = true;
    }
    log->reason_given = false;
    for (size_t index = 0; index < step->event_count; index++) {
        const fray_event *event = &step->events[index];
        char sentence[LINE_SIZE];
        if (!fray_event_describe(event, &log->view, sentence, sizeof sentence))
            continue;
        fray_text_printable(sentence, sizeof sentence, sentence);
        char why[LINE_SIZE] = "";
        if (fray_step_event_reason(step, event) != FRAY_REASON_NONE)
            fray_replay_describe_decision(replay, number, why, sizeof why);
        fray_text_printable(why, sizeof why, why);
        if (log->style == FRAY_LOG_COMPACT)
            write_compact_entry(log, event, sentence, why);
        else
            write_full_entry(log, event, sentence, why);
    }
}

char *fray_replay_log(const fray_replay *replay, fray_log_style style)
{
    log_writer log = {.style = style, .headed_round = -1};
    fray_replay_view(replay, 0, &log.view);
    for (int32_t index = 0; index < fray_replay_length(replay); index++)
        write_step(&log, replay, index);
    return growing_text_finish(&log.lines);
}
