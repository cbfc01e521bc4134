/* When each event of one step is shown. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_EVENT_TIMING_H
#define UI_SCREENS_BATTLE_PLAYBACK_EVENT_TIMING_H

#include <starfray/replay.h>

/* Seconds in which a soft body flows to the next square, and in which it also dissolves a stack. */
#define FLOW_SECONDS 0.5
#define ENGULF_SECONDS 1.15

typedef enum ui_timed_state { TIMED_WAITING, TIMED_RUNNING, TIMED_APPLIED } ui_timed_state;

/* An event's animation starts at `start`, and the event takes effect at `impact`. */
typedef struct ui_timed_event {
    const fray_event *event;
    double start;
    double impact;
    bool from_rest; /* with `to_rest`, lets a move of many squares be eased as a whole */
    bool to_rest;
    ui_timed_state state;
    bool engulfs; /* one of the events in which a stack is eaten, which are shown as one */
} ui_timed_event;

/* Start from zeroes. It can be reused for each step. */
typedef struct ui_event_timing {
    ui_timed_event *events;
    size_t count;
    size_t capacity;
    double end;
} ui_event_timing;

/* If memory runs out there are no timed events, and the step is not animated. `view` is any
 * view of the battle. */
void event_timing_compute(ui_event_timing *timing, const fray_step *step, const fray_view *view,
                          double start);
void event_timing_release(ui_event_timing *timing);

#endif
