/* The picture of one frame.
 *
 * SDL's renderers do not smooth edges, and its software one is slow to tint or rotate. So a frame
 * is composed here, in memory, and the renderer only presents it. It is the same picture on every
 * driver, and needs no display.
 *
 * Callers work in layout units. The canvas is at least LAYOUT_WIDTH by LAYOUT_HEIGHT of them,
 * whatever its size in pixels, and everything is rasterised at the size at which it is shown. In a
 * larger window the units grow more slowly than the window does, so there are more of them. */
#ifndef UI_KIT_DRAW_CANVAS_H
#define UI_KIT_DRAW_CANVAS_H

#include "kit/draw/color.h"

enum { LAYOUT_WIDTH = 1280, LAYOUT_HEIGHT = 800 };

/* Rows of 0xAARRGGBB with alpha multiplied in. Zeroed, it is empty and draws as nothing. */
typedef struct ui_image {
    uint32_t *pixels;
    int width;
    int height;
    uint64_t serial; /* tells it from an earlier image whose pixels were at the same address */
} ui_image;

/* Whole pixels, up to but not including `right` and `bottom`. */
typedef struct ui_region {
    int left;
    int top;
    int right;
    int bottom;
} ui_region;

/* Enlarged text, a step between, and the usual size. */
enum { MOST_TEXT_STEPS = 3 };

/* The sizes that text may take, from the largest down to the usual one. */
typedef struct ui_text_steps {
    struct ui_fonts *fonts[MOST_TEXT_STEPS];
    double enlargements[MOST_TEXT_STEPS];
    int count;
} ui_text_steps;

typedef struct ui_canvas {
    ui_image frame; /* opaque: its alpha means nothing */
    double scale;   /* pixels to a layout unit */
    ui_region clip;
    double density; /* pixels to a unit of the window, which is 2 on many laptops */
    double text_size;
    ui_text_steps text_steps;
    struct ui_art *art;
    struct ui_backdrop *backdrop;
    struct ui_repaint *repaint;
    bool zooming;        /* sprites change their size from frame to frame: see art.h */
    bool reduced_motion; /* nothing is to shake or flash */
} ui_canvas;

/* Sizes are in pixels. NULL or false on failure, with the cause in SDL_GetError. */
ui_canvas *canvas_create(int width, int height);
bool canvas_resize(ui_canvas *canvas, int width, int height, double density);
void canvas_destroy(ui_canvas *canvas);
bool canvas_save_png(const ui_canvas *canvas, const char *path);

/* Enlarges text by a factor of 1 or more. The whole layout grows as far as the window has room for
 * it, and then the text alone does: see text.h. It fails as canvas_resize does. */
bool canvas_set_text_size(ui_canvas *canvas, double text_size);

ui_box canvas_bounds(const ui_canvas *canvas);

/* Starts a pass over the screen. In one that is not `visible` drawing costs next to nothing, which
 * suits a pass that only looks for the widget that an input is meant for. */
void canvas_begin(ui_canvas *canvas, bool visible);
bool canvas_is_visible(const ui_canvas *canvas);

/* Narrows the clip to `box`, and returns the former one for the caller to put back. */
ui_region canvas_clip(ui_canvas *canvas, ui_box box);

/* The part of `box` that lies inside the clip. */
ui_box canvas_visible_part(const ui_canvas *canvas, ui_box box);

#endif
