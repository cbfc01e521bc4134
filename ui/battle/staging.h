/* What each kind of event looks like. */
#ifndef UI_BATTLE_STAGING_H
#define UI_BATTLE_STAGING_H

#include "battle/scene.h"
#include "battle/script.h"

/* Sets off the effects and turns of a cue, before its event is applied. */
void staging_begin(ui_scene *scene, const ui_cue *cue);

/* Puts what a running cue moves where it is at the scene's clock. */
void staging_move(ui_scene *scene, const ui_cue *cue);

#endif
