/* The battle's log: short lines of equal height, each of which stands for an event. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_LOG_H
#define UI_SCREENS_BATTLE_PLAYBACK_LOG_H

#include "kit/widgets/scroll.h"

#include <starfray/replay.h>

typedef enum ui_line_type {
    LINE_ROUND,
    LINE_SENTENCE, /* something that one stack does or suffers */
    LINE_EXCHANGE, /* who fires at whom; heads the firings under it */
    LINE_FIRING,
    LINE_REASON,       /* the computer's reason for the line above */
    LINE_STEPPED_DOWN, /* once, where the commodore first decides for an admiral */
} ui_line_type;

typedef struct ui_log_line {
    ui_line_type type;
    int32_t step;
    const fray_event *event; /* the replay's own */
} ui_log_line;

typedef struct ui_log {
    const fray_replay *replay;
    ui_log_line *lines;
    size_t count;
    size_t capacity;
    ui_scroll scroll;
} ui_log;

ui_log log_start(const fray_replay *replay);
void log_release(ui_log *log);

/* Adds the lines, if any, for one of a step's events. */
void log_add(ui_log *log, int32_t step, const fray_event *event);

/* Makes the log cover the steps up to `last`. Its lines for the steps before `whole` are kept, and
 * must be complete. */
void log_rebuild(ui_log *log, int32_t whole, int32_t last);

/* Whether a reason comes with most firings, and so is not worth a line of its own. */
bool is_common_reason(fray_reason reason);

#endif
