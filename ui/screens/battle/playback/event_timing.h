/* When each event of one step is shown. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_EVENT_TIMING_H
#define UI_SCREENS_BATTLE_PLAYBACK_EVENT_TIMING_H

#include <starfray/replay.h>

typedef enum ui_timed_state { TIMED_WAITING, TIMED_RUNNING, TIMED_APPLIED } ui_timed_state;

/* An event's animation starts at `start`, and the event takes effect at `impact`. */
typedef struct ui_timed_event {
    const fray_event *event;
    double start;
    double impact;
    bool from_rest; /* with `to_rest`, lets a move of many squares be eased as a whole */
    bool to_rest;
    ui_timed_state state;
} ui_timed_event;

/* Start from zeroes. It can be reused for each step. */
typedef struct ui_event_timing {
    ui_timed_event *events;
    size_t count;
    size_t capacity;
    double end;
} ui_event_timing;

/* If memory runs out there are no timed events, and the step is not animated. */
void event_timing_compute(ui_event_timing *timing, const fray_step *step, double start);
void event_timing_release(ui_event_timing *timing);

#endif
