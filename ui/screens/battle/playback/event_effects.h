/* What each kind of event looks like. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_EVENT_EFFECTS_H
#define UI_SCREENS_BATTLE_PLAYBACK_EVENT_EFFECTS_H

#include "screens/battle/playback/event_timing.h"
#include "screens/battle/playback/scene.h"

/* Sets off the effects and turns of a cue, before its event is applied. */
void event_effects_begin(ui_scene *scene, const ui_timed_event *timed);

/* Puts what a running cue moves where it is at the scene's clock. */
void event_effects_move(ui_scene *scene, const ui_timed_event *timed);

#endif
