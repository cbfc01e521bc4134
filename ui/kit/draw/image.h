/* Images, and putting them on the canvas. Positions here are in pixels. */
#ifndef UI_KIT_DRAW_IMAGE_H
#define UI_KIT_DRAW_IMAGE_H

#include "kit/draw/canvas.h"

#include <SDL.h>

/* Transparent; empty when out of memory. */
ui_image image_create(int width, int height);

/* Frees `surface`. NULL gives the empty image. */
ui_image image_from_surface(SDL_Surface *surface);
void image_release(ui_image *image);

/* A copy whose longer edge is `size`. Empty if `image` is, or when out of memory. */
ui_image image_scaled(const ui_image *image, int size);

/* Paints `color` through the image's alpha, with its top left at (x, y). */
void image_stencil(ui_canvas *canvas, const ui_image *image, int x, int y, ui_color color);

void image_draw(ui_canvas *canvas, const ui_image *image, ui_vec center, double angle,
                double opacity);

#endif
