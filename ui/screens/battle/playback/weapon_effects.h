/* What weapons look and sound like as they fire. */
#ifndef UI_SCREENS_BATTLE_PLAYBACK_WEAPON_EFFECTS_H
#define UI_SCREENS_BATTLE_PLAYBACK_WEAPON_EFFECTS_H

#include "screens/battle/playback/event_timing.h"
#include "screens/battle/playback/scene.h"

/* Seconds that a ship takes to bring its guns to bear. */
#define AIMING 0.14

typedef struct ui_weapon_look {
    ui_effect_type shots;
    ui_color color;
    ui_sound sound;
    const char *art; /* of what it throws, if it throws anything */
} ui_weapon_look;

/* For any part that a bank can hold. */
ui_weapon_look weapon_look(const fray_part *weapon);

/* The part in the bank that an event names. */
const fray_part *weapon_of(const fray_view *view, const fray_event *event);

/* How many shots are drawn for so many: all of the first few, and then fewer and fewer. */
int shots_shown(int64_t shots);

/* Adds the effects for the shots of a volley or a fired special. */
void weapon_effects_show(ui_scene *scene, const ui_timed_event *timed);

#endif
