/* What being hit looks and sounds like. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_HIT_EFFECTS_H
#define UI_SCREENS_BATTLE_PLAYBACK_HIT_EFFECTS_H

#include "screens/battle/playback/event_timing.h"
#include "screens/battle/playback/scene.h"

/* Shows what a firing that came `from` a point did to its target, at the event's impact. */
void hit_effects_show(ui_scene *scene, const ui_timed_event *timed, ui_vec from);

void hit_effects_show_destruction(ui_scene *scene, const ui_timed_event *timed);

#endif
