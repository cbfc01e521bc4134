/* Pixel arithmetic for the painters of repaint.h. It works on two channels at once. */
#ifndef UI_KIT_DRAW_PIXELS_H
#define UI_KIT_DRAW_PIXELS_H

#include "kit/draw/canvas.h"

#define EVEN_CHANNELS 0x00ff00ffU

/* Weights run from 0 to FULL_WEIGHT. */
enum { FULL_WEIGHT = 256 };

static inline uint32_t weight_of_alpha(uint32_t color)
{
    return (color >> 24) + (color >> 31);
}

static inline uint32_t pixel_scale(uint32_t pixel, uint32_t weight)
{
    return ((pixel & EVEN_CHANNELS) * weight >> 8 & EVEN_CHANNELS) |
           ((pixel >> 8 & EVEN_CHANNELS) * weight & ~EVEN_CHANNELS);
}

static inline uint32_t pixel_mix(uint32_t from, uint32_t to, uint32_t weight)
{
    const uint32_t rest = FULL_WEIGHT - weight;
    const uint32_t even = (from & EVEN_CHANNELS) * rest + (to & EVEN_CHANNELS) * weight;
    const uint32_t odd = (from >> 8 & EVEN_CHANNELS) * rest + (to >> 8 & EVEN_CHANNELS) * weight;
    return (even >> 8 & EVEN_CHANNELS) | (odd & ~EVEN_CHANNELS);
}

/* `source` has its alpha multiplied in. */
static inline uint32_t pixel_over(uint32_t under, uint32_t source)
{
    return source + pixel_scale(under, FULL_WEIGHT - weight_of_alpha(source));
}

static inline uint32_t *image_row(const ui_image *image, int y)
{
    return image->pixels + (size_t)y * (size_t)image->width;
}

/* The pixels inside the clip that a box, itself in pixels, touches. */
static inline ui_region canvas_region(const ui_canvas *canvas, ui_box box)
{
    const ui_region clip = canvas->clip;
    return (ui_region){
        .left = (int)clamp(floor(box.x), clip.left, clip.right),
        .top = (int)clamp(floor(box.y), clip.top, clip.bottom),
        .right = (int)clamp(ceil(box.x + box.w), clip.left, clip.right),
        .bottom = (int)clamp(ceil(box.y + box.h), clip.top, clip.bottom),
    };
}

/* A box of layout units in whole pixels, so that its edges are crisp. */
static inline ui_box canvas_snap(const ui_canvas *canvas, ui_box box)
{
    const double x = round(box.x * canvas->scale);
    const double y = round(box.y * canvas->scale);
    return (ui_box){x, y, round((box.x + box.w) * canvas->scale) - x,
                    round((box.y + box.h) * canvas->scale) - y};
}

#endif
