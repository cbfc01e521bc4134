#ifndef UI_SCREENS_MODELS_ATTRITION_ROUND_EFFECTS_H
#define UI_SCREENS_MODELS_ATTRITION_ROUND_EFFECTS_H

#include "kit/sound/sounds.h"
#include "screens/models/attrition/playback.h"

/* The shots and blasts of the beat that has just begun, in the close-up's squares. */
void volley_add_effects(ui_stage *stage);

/* What has fallen due to be heard since an earlier time of the stage's clock, if anything. */
ui_sound volley_sound(const ui_stage *stage, double since);

#endif
