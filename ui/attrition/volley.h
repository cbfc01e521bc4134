#ifndef UI_ATTRITION_VOLLEY_H
#define UI_ATTRITION_VOLLEY_H

#include "attrition/stage.h"
#include "sound/sounds.h"

/* The shots and blasts of the beat that has just begun, in the close-up's squares. */
void volley_add_effects(ui_stage *stage);

/* What has fallen due to be heard since an earlier time of the stage's clock, if anything. */
ui_sound volley_sound(const ui_stage *stage, double since);

#endif
