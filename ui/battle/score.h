/* Which sound each event makes. */
#ifndef UI_BATTLE_SCORE_H
#define UI_BATTLE_SCORE_H

#include "battle/scene.h"
#include "battle/script.h"
#include "sound/speaker.h"

/* Notes the sound with which a cue sets off. */
void score_begin(ui_scene *scene, const ui_cue *cue);

/* Takes a note that has come due, if there is one. Those that the clock has leapt over are
 * dropped, so there are none at instant speed or after a jump in time. */
bool score_take(ui_scene *scene, double speed, ui_note *note);

/* Plays all that is due. */
void score_play(ui_scene *scene, ui_speaker *speaker, double speed, bool muted);

#endif
