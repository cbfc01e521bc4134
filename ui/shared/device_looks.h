/* How each special device looks, sounds and is described, on every screen. */
#ifndef UI_SHARED_DEVICE_LOOKS_H
#define UI_SHARED_DEVICE_LOOKS_H

#include "kit/effects/effects.h"
#include "kit/sound/sounds.h"
#include "kit/text/format.h"

#include <starfray/design.h>

typedef struct ui_device_look {
    const char *icon;

    /* What a part with this device does, in one line. If NULL, the line is `summary`. With neither,
     * the part's bonuses are listed. */
    ui_string (*describe)(const fray_part *part);
    const char *summary;

    /* The rest is for a device that is fired. */
    ui_effect_type shots;
    ui_color color;
    ui_sound sound;

    /* Parts made from a stock one with this word in its id have `variant_color`. May be NULL. */
    const char *variant;
    ui_color variant_color;

    /* For a device that does no damage: its effect in a word, and as a line of a forecast. */
    const char *verb;
    const char *forecast;

    /* For a device that impairs: the effect and the words over its target. */
    ui_effect_type impairment;
    const char *impairment_text;
} ui_device_look;

const ui_device_look *device_look(fray_device device);

/* How a stack moves and dies on the screen. Only a ship has engine flames. */
typedef enum ui_body {
    BODY_SHIP,
    BODY_STATION, /* an immobile hull */
    BODY_CRYSTAL, /* an immobile monster */
    BODY_SOFT,    /* whatever engulfs or splits */
} ui_body;

/* These two take NULL for a colony. The first returns NULL if the design has no such device. */
const fray_part *special_with(const fray_ratings *design, fray_device device);
ui_body body_of(const fray_ratings *design);

#endif
