/* The stars and clouds behind every screen: the clouds are worked out once for a size and a sky. */
#ifndef UI_KIT_DRAW_BACKDROP_H
#define UI_KIT_DRAW_BACKDROP_H

#include "kit/draw/canvas.h"

typedef struct ui_backdrop ui_backdrop;

typedef struct ui_sky {
    uint32_t seed;
    bool in_nebula; /* thick violet cloud rather than a distant haze */
} ui_sky;

/* NULL when out of memory. */
ui_backdrop *backdrop_create(void);
void backdrop_destroy(ui_backdrop *backdrop);

/* Covers the whole canvas, so it comes first in a frame. */
void backdrop_draw(ui_canvas *canvas, ui_sky sky);

#endif
