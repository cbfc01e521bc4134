/* When each event of one step is shown. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_EVENT_TIMING_H
#define UI_SCREENS_BATTLE_PLAYBACK_EVENT_TIMING_H

#include <starfray/replay.h>

typedef enum ui_cue_state { CUE_WAITING, CUE_RUNNING, CUE_LANDED } ui_cue_state;

/* An event's animation sets off at `start`, and the event takes effect at `impact`. */
typedef struct ui_cue {
    const fray_event *event;
    double start;
    double impact;
    bool from_rest; /* for a move: these two let one of many squares be eased as a whole */
    bool to_rest;
    ui_cue_state state;
} ui_cue;

/* Start from zeroes. It can be written again and again. */
typedef struct ui_script {
    ui_cue *cues;
    size_t count;
    size_t capacity;
    double end;
} ui_script;

/* If memory runs out the script is empty, and the step is simply not animated. */
void script_write(ui_script *script, const fray_step *step, double start);
void script_release(ui_script *script);

#endif
