/* Plays a replay's steps onto a scene and a log. It may lag any number of steps behind the replay's
 * end. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_PLAYBACK_H
#define UI_SCREENS_BATTLE_PLAYBACK_PLAYBACK_H

#include "screens/battle/playback/event_timing.h"
#include "screens/battle/playback/log.h"
#include "screens/battle/playback/scene.h"

/* How time passes. Only the functions below change it. */
typedef enum ui_playback_mode {
    PLAYBACK_RUNNING, /* at the player's speed */
    PLAYBACK_PAUSED,
    PLAYBACK_ONE_STEP, /* plays the step `stop_after`, and then pauses */
    PLAYBACK_SKIPPING, /* at instant speed, until a human is needed */
} ui_playback_mode;

typedef struct ui_playback {
    const fray_replay *replay;
    int32_t step; /* the one being shown, or else the next */
    bool in_step;
    ui_playback_mode mode;
    int32_t stop_after;
    ui_event_timing timing;
    ui_scene scene;
    ui_log log;

    /* For tests. Unless NULL, it is called with the scene as each step's events have left it,
     * before the step's own view replaces it and could hide a mistake. */
    void (*audit)(const struct ui_playback *playback);
} ui_playback;

void playback_start(ui_playback *playback, const fray_replay *replay);
void playback_release(ui_playback *playback);

/* Plays on until the scene's clock reads `until`, which may be infinite. If the steps run out
 * first it stops there and returns true, so that more can follow without a gap. */
bool playback_run(ui_playback *playback, double until);

/* Like playback_run, for the present step alone. There must be one. */
bool playback_run_step(ui_playback *playback, double until);

/* Shows at once, and at rest, how things stood after a step. The steps after it may be gone. */
void playback_seek(ui_playback *playback, int32_t step);

/* Lets the clock run on to `until` with nothing new to show. */
void playback_wait(ui_playback *playback, double until);

void playback_pause(ui_playback *playback);
void playback_resume(ui_playback *playback);
void playback_skip(ui_playback *playback);

/* Finishes at once any step that is under way, and goes into PLAYBACK_ONE_STEP for the next. */
void playback_step_forward(ui_playback *playback);

/* To the player, playing one step is part of a pause. */
bool playback_is_paused(const ui_playback *playback);

/* The step on the screen, whether its animation is under way or over. */
int32_t playback_moment(const ui_playback *playback);

/* The latest step shown to its end. An order that is still being shown has yet to be given, as far
 * as the player can tell. */
int32_t playback_last_seen_step(const ui_playback *playback);

/* Whether the scene shows the replay's last step. */
bool playback_is_caught_up(const ui_playback *playback);

#endif
