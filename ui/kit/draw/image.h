/* Images, and putting them on the canvas. Positions here are in pixels. */
#ifndef UI_KIT_DRAW_IMAGE_H
#define UI_KIT_DRAW_IMAGE_H

#include "kit/draw/canvas.h"

#include <SDL.h>

/* What may be done to an image anew in each frame. */
typedef struct ui_warp {
    double length; /* the scale along its angle; above 0, as is the next */
    double girth;  /* the scale across it */
    double ripple; /* how far the waves that run over it move a point, as a share of its size */
    double phase;  /* of those waves, in radians */
    double shade;  /* from 0, through darker and darker, to a black silhouette at 1 */
} ui_warp;

#define UNWARPED ((ui_warp){.length = 1, .girth = 1})

/* Transparent; empty when out of memory. Only the main thread may create images. */
ui_image image_create(int width, int height);

/* Frees `surface`. NULL gives the empty image. */
ui_image image_from_surface(SDL_Surface *surface);
void image_release(ui_image *image);

/* Drops as many clear rows from the top as from the bottom, so that the middle stays where it is.
 */
void image_trim_rows(ui_image *image);

/* A copy whose longer edge is `size`. Empty if `image` is, or when out of memory. */
ui_image image_scaled(const ui_image *image, int size);

/* An image that is drawn must keep its pixels until the frame is finished: see repaint.h.
 *
 * Paints `color` through the image's alpha, with its top left at (x, y). */
void image_stencil(ui_canvas *canvas, const ui_image *image, int x, int y, ui_color color);

void image_draw(ui_canvas *canvas, const ui_image *image, ui_vec center, double angle,
                double opacity);
void image_draw_warped(ui_canvas *canvas, const ui_image *image, ui_vec center, double angle,
                       double opacity, ui_warp warp);

#endif
