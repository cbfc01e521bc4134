/* The SVG art, rasterised at the size at which it is drawn and cached. Names are those of
 * assets/art, less ".svg". */
#ifndef UI_KIT_DRAW_ART_H
#define UI_KIT_DRAW_ART_H

#include "kit/draw/image.h"
#include "kit/text/format.h"

typedef struct ui_art ui_art;

typedef struct ui_sprite {
    const char *name;
    fray_side side; /* gives the accents their colour */
    double size; /* of its longer edge; each size is rasterised anew, so animate a warp instead */
    ui_vec center;
    double angle;
    double transparency;
} ui_sprite;

/* NULL when out of memory. */
ui_art *art_create(void);
void art_destroy(ui_art *art);

/* A sprite's name for a player's SVG or PNG file. The stock art `otherwise` is drawn if that cannot
 * be used. */
ui_string art_from_file(const char *path, const char *otherwise);

/* While the canvas is `zooming`, a sprite is scaled down from one of a few fixed sizes. */
void art_draw(ui_canvas *canvas, ui_sprite sprite);
void art_draw_warped(ui_canvas *canvas, ui_sprite sprite, ui_warp warp);

/* Call it before each frame to limit the rasterising in that frame, so that a new screen, size or
 * zoom does not begin with a stall. A sprite that has to wait is scaled from another size, or left
 * out if there is none. */
void art_limit_frame(ui_art *art);

/* Whether a sprite had to wait, so that another frame should follow. */
bool art_is_behind(const ui_art *art);

/* Draws an icon in one colour. `name` leaves out the prefix "icon-" as well as ".svg". */
void art_icon(ui_canvas *canvas, const char *name, ui_vec center, double size, ui_color color);

#endif
