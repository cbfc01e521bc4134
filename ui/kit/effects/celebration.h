/* The fireworks over a victory, drawn as a function of their age in seconds. */
#ifndef UI_KIT_EFFECTS_CELEBRATION_H
#define UI_KIT_EFFECTS_CELEBRATION_H

#include "kit/draw/canvas.h"

/* From this age on, nothing moves. */
#define CELEBRATION_SECONDS 3.2

/* Rays that spread from behind a picture, and stay. */
void celebration_draw_rays(ui_canvas *canvas, ui_vec center, double radius, ui_color color,
                           double age);

/* Bursts of sparks over `sky`. */
void celebration_draw_fireworks(ui_canvas *canvas, ui_box sky, ui_color color, double age);

#endif
