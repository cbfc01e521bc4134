/* Which sound each event makes. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_EVENT_SOUNDS_H
#define UI_SCREENS_BATTLE_PLAYBACK_EVENT_SOUNDS_H

#include "kit/sound/queue.h"
#include "screens/battle/playback/event_timing.h"
#include "screens/battle/playback/scene.h"

/* Schedules the sound with which an event starts. */
void event_sounds_begin(ui_scene *scene, const ui_timed_event *timed);

/* Takes a sound that has come due, if there is one. Those that the clock has jumped over are
 * dropped, so there are none at instant speed or after a jump in time. */
bool event_sounds_take_due(ui_scene *scene, double speed, ui_timed_sound *sound);

void event_sounds_play_due(ui_scene *scene, double speed, ui_sound_queue *queue);

#endif
