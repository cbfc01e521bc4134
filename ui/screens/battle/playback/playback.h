/* Plays a replay's steps onto a scene and a log. It may lag any way behind the replay's end. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_PLAYBACK_H
#define UI_SCREENS_BATTLE_PLAYBACK_PLAYBACK_H

#include "screens/battle/playback/event_timing.h"
#include "screens/battle/playback/log.h"
#include "screens/battle/playback/scene.h"

typedef struct ui_playback {
    const fray_replay *replay;
    int32_t step; /* the one being shown, or else the next */
    bool in_step;
    ui_event_timing timing;
    ui_scene scene;
    ui_log log;

    /* Unless NULL, sees the scene as each step's events have left it, before the step's own view
     * could cover up a slip. */
    void (*audit)(const struct ui_playback *playback);
} ui_playback;

void playback_start(ui_playback *playback, const fray_replay *replay);
void playback_release(ui_playback *playback);

/* Plays on until the scene's clock reads `until`, which may be infinite. If the steps run out
 * first it stops there and returns true, so that more can follow without a gap. */
bool playback_run(ui_playback *playback, double until);

/* The same for the present step alone, of which there must be one. */
bool playback_run_step(ui_playback *playback, double until);

/* Shows at once, and at rest, how things stood after a step. The steps after it may be gone. */
void playback_seek(ui_playback *playback, int32_t step);

/* Lets the clock run on to `until` with nothing new to show. */
void playback_wait(ui_playback *playback, double until);

/* Whether the scene shows the replay's last step. */
bool playback_is_caught_up(const ui_playback *playback);

#endif
