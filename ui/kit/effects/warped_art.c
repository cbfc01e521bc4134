#include "kit/effects/warped_art.h"

#include "kit/draw/image.h"
#include "kit/draw/pixels.h"

/* Clear pixels around the copy of the art, so that its edge blends into nothing. */
enum { BORDER = 2 };

#define WAVES 9.0 /* radians from one side of the art to the other */

/* The sprite, level and solid, in the middle of a square image. Empty when out of memory. */
static ui_image copy_of(const ui_canvas *canvas, ui_sprite sprite)
{
    const int side = (int)ceil(sprite.size * canvas->scale) + 2 * BORDER;
    ui_canvas scratch = *canvas;
    scratch.frame = image_create(side, side);
    scratch.clip = (ui_region){0, 0, scratch.frame.width, scratch.frame.height};
    const double middle = side / 2.0 / canvas->scale;
    art_draw(&scratch, (ui_sprite){sprite.name, sprite.side, sprite.size, {middle, middle}, 0, 0});
    return scratch.frame;
}

/* The colour at a point that is measured from the image's middle, in widths of the image. */
static uint32_t color_at(const ui_image *image, ui_vec point)
{
    const double x = (point.x + 0.5) * image->width - 0.5;
    const double y = (point.y + 0.5) * image->height - 0.5;
    if (x < 0 || y < 0 || x >= image->width - 1 || y >= image->height - 1)
        return 0;
    const uint32_t *above = image_row(image, (int)y) + (int)x;
    const uint32_t *below = above + image->width;
    const uint32_t across = (uint32_t)((x - floor(x)) * FULL_WEIGHT);
    return pixel_mix(pixel_mix(above[0], above[1], across), pixel_mix(below[0], below[1], across),
                     (uint32_t)((y - floor(y)) * FULL_WEIGHT));
}

static void draw_copy(ui_canvas *canvas, const ui_image *copy, ui_sprite sprite, ui_warp warp)
{
    const ui_vec center = vec_scale(sprite.center, canvas->scale);
    const double span = copy->width * greater(warp.length, warp.girth) * (1.2 + 2 * warp.ripple);
    const ui_region region = canvas_region(canvas, box_around(center, span, span));
    const ui_vec ahead = vec_toward((ui_vec){0}, sprite.angle, 1.0 / copy->width);
    const uint32_t weight = (uint32_t)(clamp(1 - sprite.transparency, 0, 1) * FULL_WEIGHT);
    for (int y = region.top; y < region.bottom; y++) {
        uint32_t *row = image_row(&canvas->frame, y);
        for (int x = region.left; x < region.right; x++) {
            const ui_vec off = {x + 0.5 - center.x, y + 0.5 - center.y};
            const ui_vec at = {(off.x * ahead.x + off.y * ahead.y) / warp.length,
                               (off.y * ahead.x - off.x * ahead.y) / warp.girth};
            if (greater(fabs(at.x), fabs(at.y)) > 0.5 + warp.ripple)
                continue;
            const ui_vec wave = {sin(WAVES * at.y + warp.phase), sin(WAVES * at.x + warp.phase)};
            const uint32_t source = color_at(copy, vec_add(at, vec_scale(wave, warp.ripple)));
            row[x] = pixel_over(row[x], pixel_scale(source, weight));
        }
    }
}

void art_draw_warped(ui_canvas *canvas, ui_sprite sprite, ui_warp warp)
{
    if (warp.length == 1 && warp.girth == 1 && warp.ripple == 0) {
        art_draw(canvas, sprite);
        return;
    }
    if (!canvas_is_visible(canvas) || sprite.transparency >= 1)
        return;
    ui_image copy = copy_of(canvas, sprite);
    if (copy.pixels)
        draw_copy(canvas, &copy, sprite, warp);
    image_release(&copy);
}
