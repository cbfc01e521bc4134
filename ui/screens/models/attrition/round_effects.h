#ifndef UI_SCREENS_MODELS_ATTRITION_ROUND_EFFECTS_H
#define UI_SCREENS_MODELS_ATTRITION_ROUND_EFFECTS_H

#include "kit/sound/sounds.h"
#include "screens/models/attrition/playback.h"

/* The shots and blasts of the beat that has just begun, in the close-up's squares. */
void round_effects_add(ui_attrition_playback *playback);

/* What has fallen due to be heard since an earlier time of the stage's clock, if anything. */
ui_sound round_effects_sound(const ui_attrition_playback *playback, double since);

#endif
