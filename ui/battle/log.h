/* The battle in words, and the panel that shows it. */
#ifndef UI_BATTLE_LOG_H
#define UI_BATTLE_LOG_H

#include "widgets/scroll.h"

#include <starfray/replay.h>

typedef enum ui_entry_type {
    ENTRY_BRIEFING,
    ENTRY_ROUND,
    ENTRY_EVENT,
    ENTRY_FIGURES, /* these two continue the event above them */
    ENTRY_REASON,
} ui_entry_type;

typedef struct ui_entry {
    ui_entry_type type;
    char *text;
    ui_color mark;
    double bottom; /* from the top of the log, once measured */
} ui_entry;

typedef struct ui_log {
    ui_entry *entries;
    size_t count;
    size_t capacity;
    size_t measured; /* entries whose `bottom` holds at `measured_scale` */
    double measured_scale;
    fray_reason last_reason; /* a turn's firings often share one, which is told once */
    ui_scroll scroll;
} ui_log;

/* Starts a log with the scenario's description. */
void log_start(ui_log *log, const fray_scenario *scenario);

/* Adds what there is to say about one of a step's events. */
void log_add(ui_log *log, const fray_step *step, const fray_event *event, const fray_view *view);
void log_release(ui_log *log);

void log_show(ui_gui *gui, ui_box box, ui_log *log);

#endif
