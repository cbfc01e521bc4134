#include "screens/models/ground/terrain.h"

#include "kit/draw/art.h"
#include "kit/draw/pixels.h"
#include "kit/draw/repaint.h"

#include <SDL_stdinc.h>
#include <string.h>

/* The smallest cells, in pixels, that have room for each detail. */
enum { LEAST_CELL_WITH_GAP = 4, LEAST_CELL_WITH_GRID = 6, LEAST_CELL_WITH_TUFTS = 8 };
enum { GRID_WEIGHT = 240 };

/* Grass in deep shade, against which pale pieces stand out. */
#define COLOR_SHADE 0xff0f2a1aU
#define TUFT_SHARE 0.035

static double knot(int pitch, int column, int row)
{
    const int knots = TERRAIN_SIZE / pitch;
    return scatter((uint32_t)pitch, row % knots * knots + column % knots);
}

/* From 0 to 1, in smooth patches about `pitch` cells across. */
static double patches(int pitch, int x, int y)
{
    const int column = x / pitch;
    const int row = y / pitch;
    const double across = ease((double)(x % pitch) / pitch);
    return lerp(lerp(knot(pitch, column, row), knot(pitch, column + 1, row), across),
                lerp(knot(pitch, column, row + 1), knot(pitch, column + 1, row + 1), across),
                ease((double)(y % pitch) / pitch));
}

static void compute_shades(ui_terrain *terrain)
{
    for (int y = 0; y < TERRAIN_SIZE; y++)
        for (int x = 0; x < TERRAIN_SIZE; x++)
            terrain->shades[y][x] =
                color_mix(COLOR_SHADE, COLOR_GRASS,
                          0.29 + 0.17 * patches(16, x, y) + 0.07 * patches(4, x, y) +
                              0.025 * patches(1, x, y));
}

static int cell_under(const ui_viewport *viewport, int pixel, double origin)
{
    return (int)((pixel + 0.5 - origin) / viewport->cell);
}

static void draw_row(uint32_t *row, ui_region region, const ui_viewport *viewport,
                     const ui_color *shades, bool ruled)
{
    for (int x = region.left, last = -1; x < region.right; x++) {
        const int column = cell_under(viewport, x, viewport->origin.x);
        const bool line = viewport->cell >= LEAST_CELL_WITH_GRID && (ruled || column != last);
        row[x] = pixel_scale(shades[column % TERRAIN_SIZE], line ? GRID_WEIGHT : FULL_WEIGHT);
        last = column;
    }
}

static void draw_tufts(ui_canvas *canvas, const ui_viewport *viewport)
{
    for (int y = viewport->cells.top; y < viewport->cells.bottom; y++)
        for (int x = viewport->cells.left; x < viewport->cells.right; x++)
            if (scatter((uint32_t)y, x) < TUFT_SHARE)
                art_draw(canvas,
                         (ui_sprite){.name = "ground-tuft",
                                     .size = 0.8 * viewport_cell_size(viewport),
                                     .center = viewport_place(viewport, (ui_vec){x + 0.5, y + 0.5}),
                                     .transparency = 0.35 + 0.4 * scatter((uint32_t)x, y)});
}

/* Only the first two rows of pixels in a row of cells are worked out. The rest are copies. */
void terrain_draw(ui_canvas *canvas, ui_terrain *terrain, const ui_viewport *viewport)
{
    if (!terrain->shades[0][0])
        compute_shades(terrain);
    if (canvas_is_visible(canvas))
        repaint_stop_recording(canvas);
    const ui_region region = canvas_region(canvas, (ui_box){viewport->origin.x, viewport->origin.y,
                                                            viewport->width * viewport->cell,
                                                            viewport->height * viewport->cell});
    for (int y = region.top, last = -1, depth = 0; y < region.bottom; y++) {
        const int row = cell_under(viewport, y, viewport->origin.y);
        depth = row == last ? depth + 1 : 0;
        last = row;
        uint32_t *pixels = image_row(&canvas->frame, y);
        if (depth < 2)
            draw_row(pixels, region, viewport, terrain->shades[row % TERRAIN_SIZE], depth == 0);
        else
            memcpy(pixels + region.left, image_row(&canvas->frame, y - 1) + region.left,
                   (size_t)(region.right - region.left) * sizeof *pixels);
    }
    if (viewport->cell >= LEAST_CELL_WITH_TUFTS)
        draw_tufts(canvas, viewport);
}

void terrain_dot(ui_canvas *canvas, const ui_viewport *viewport, fray_square cell, int least,
                 ui_color color)
{
    const int whole = (int)(viewport->cell + 0.99) - (viewport->cell >= LEAST_CELL_WITH_GAP);
    const int size = SDL_max(whole, least);
    const int left = (int)(viewport->origin.x + cell.x * viewport->cell) - (size - whole) / 2;
    const int top = (int)(viewport->origin.y + cell.y * viewport->cell) - (size - whole) / 2;
    if (canvas_is_visible(canvas))
        repaint_stop_recording(canvas);
    const ui_region clip = canvas->clip;
    const uint32_t weight = weight_of_alpha(color);
    for (int y = SDL_max(top, clip.top); y < SDL_min(top + size, clip.bottom); y++) {
        uint32_t *row = image_row(&canvas->frame, y);
        for (int x = SDL_max(left, clip.left); x < SDL_min(left + size, clip.right); x++)
            row[x] = pixel_mix(row[x], color, weight);
    }
}
