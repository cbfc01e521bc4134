/* What weapons look like as they fire and as they hit. */
#ifndef UI_BATTLE_WEAPONS_H
#define UI_BATTLE_WEAPONS_H

#include "battle/scene.h"
#include "battle/script.h"

/* The shots of a volley or a fired special, on their way. */
void weapons_show_fire(ui_scene *scene, const ui_cue *cue);

/* What a firing did to its target, at the cue's impact. */
void weapons_show_impact(ui_scene *scene, const ui_cue *cue);

void weapons_show_destruction(ui_scene *scene, const ui_cue *cue);

/* Words that float up from a point. `detail` may be empty. */
void show_words(ui_scene *scene, ui_vec at, double start, ui_color color, const char *text,
                const char *detail);

#endif
