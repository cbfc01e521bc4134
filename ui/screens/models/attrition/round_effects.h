/* The shots, explosions and sounds of an attrition battle. */
#ifndef UI_SCREENS_MODELS_ATTRITION_ROUND_EFFECTS_H
#define UI_SCREENS_MODELS_ATTRITION_ROUND_EFFECTS_H

#include "kit/sound/sounds.h"
#include "screens/models/attrition/playback.h"

/* Adds the effects of the step that has just begun, in the close-up's squares. */
void round_effects_add(ui_attrition_playback *playback);

/* The sound that has come due since the playback's clock read `since`, or SOUND_NONE. */
ui_sound round_effects_sound(const ui_attrition_playback *playback, double since);

#endif
