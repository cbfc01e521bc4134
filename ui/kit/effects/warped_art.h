/* Art that is scaled, stretched and rippled anew in each frame, for things that are not rigid. */
#ifndef UI_KIT_EFFECTS_WARPED_ART_H
#define UI_KIT_EFFECTS_WARPED_ART_H

#include "kit/draw/art.h"

typedef struct ui_warp {
    double length; /* the scale along the sprite's angle; above 0, as is the next */
    double girth;  /* the scale across it */
    double ripple; /* how far the waves that run over it move a point, as a share of its size */
    double phase;  /* of those waves, in radians */
} ui_warp;

/* The art is rasterised at the sprite's own size, so a warp may be animated. */
void art_draw_warped(ui_canvas *canvas, ui_sprite sprite, ui_warp warp);

#endif
