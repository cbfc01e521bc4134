/* What it looks like when a soft body engulfs a stack or splits. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_SOFT_BODY_EFFECTS_H
#define UI_SCREENS_BATTLE_PLAYBACK_SOFT_BODY_EFFECTS_H

#include "screens/battle/playback/event_timing.h"
#include "screens/battle/playback/scene.h"

/* These stand in for event_effects_begin and event_effects_move, for a split and for any event that
 * `engulfs`. */
void soft_body_effects_begin(ui_scene *scene, const ui_timed_event *timed);
void soft_body_effects_move(ui_scene *scene, const ui_timed_event *timed);

#endif
