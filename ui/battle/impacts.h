/* What being hit looks and sounds like. */
#ifndef UI_BATTLE_IMPACTS_H
#define UI_BATTLE_IMPACTS_H

#include "battle/scene.h"
#include "battle/script.h"

/* What a firing that came `from` a point did to its target, at the cue's impact. */
void impacts_show(ui_scene *scene, const ui_cue *cue, ui_vec from);

void impacts_show_destruction(ui_scene *scene, const ui_cue *cue);

#endif
