/* What each kind of event looks like. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_EVENT_EFFECTS_H
#define UI_SCREENS_BATTLE_PLAYBACK_EVENT_EFFECTS_H

#include "screens/battle/playback/event_timing.h"
#include "screens/battle/playback/scene.h"

/* Starts the effects, sounds and turning of an event, before it is applied. */
void event_effects_begin(ui_scene *scene, const ui_timed_event *timed);

/* Moves the stack or salvo of a running event to where it is at the scene's clock. */
void event_effects_move(ui_scene *scene, const ui_timed_event *timed);

#endif
