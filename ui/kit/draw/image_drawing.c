/* Puts images on the canvas: as a stencil, pixel for pixel, or turned and scaled. */
#include "kit/draw/image.h"

#include "kit/draw/quads.h"
#include "kit/draw/repaint.h"

#define WAVES 1.43F /* of a ripple, from one side of the image to the other */

/* An image whose pixels fall on the frame's. */
typedef struct level_image {
    ui_image image;
    int left;
    int top;
    uint32_t tint; /* a stencil's colour, or else the weight of the image's opacity */
    uint32_t reversed;
} level_image;

/* A point of the frame, measured from (x, y), lies at `to_image` times it from the image's middle.
 */
typedef struct warped_image {
    ui_image image;
    float x;
    float y;
    float to_image[2][2];
    float ripple; /* in the image's pixels */
    float phase;  /* in turns */
    uint32_t weight;
    uint32_t shade;
} warped_image;

static void paint_stencil(const ui_image *frame, ui_region region, const void *recorded)
{
    const level_image shape = *(const level_image *)recorded;
    const quad weight = quad_of(weight_of_alpha(shape.tint));
    for (int y = region.top; y < region.bottom; y++) {
        const uint32_t *from = image_row(&shape.image, y - shape.top);
        uint32_t *row = image_row(frame, y);
        for (int x = region.left; x < region.right; x += QUAD) {
            const quad cover = quad_alpha_weights(quad_load(from + (x - shape.left))) &
                               quad_before(x, region.right);
            if (!quad_is_zero(cover))
                quad_store(row + x,
                           quad_mix(quad_load(row + x), quad_of(shape.tint), cover * weight >> 8));
        }
    }
}

static void submit_level(ui_canvas *canvas, ui_painter *painter, level_image shape)
{
    const ui_box box = {shape.left, shape.top, shape.image.width, shape.image.height};
    repaint_submit(canvas, canvas_region(canvas, box), painter, &shape, sizeof shape);
}

void image_stencil(ui_canvas *canvas, const ui_image *image, int x, int y, ui_color color)
{
    submit_level(canvas, paint_stencil, (level_image){*image, x, y, color, false});
}

/* Four pixels of a row, leftward from `column`, with none from before the row's start. */
static inline quad load_reversed(const uint32_t *row, int column)
{
    return (quad){row[column], row[SDL_max(column - 1, 0)], row[SDL_max(column - 2, 0)],
                  row[SDL_max(column - 3, 0)]};
}

static void paint_level(const ui_image *frame, ui_region region, const void *recorded)
{
    const level_image shape = *(const level_image *)recorded;
    const ui_image *image = &shape.image;
    for (int y = region.top; y < region.bottom; y++) {
        const int down = y - shape.top;
        const uint32_t *from = image_row(image, shape.reversed ? image->height - 1 - down : down);
        uint32_t *row = image_row(frame, y);
        for (int x = region.left; x < region.right; x += QUAD) {
            const int across = x - shape.left;
            const quad source = (shape.reversed ? load_reversed(from, image->width - 1 - across)
                                                : quad_load(from + across)) &
                                quad_before(x, region.right);
            if (!quad_is_zero(source))
                quad_store(row + x,
                           quad_over(quad_load(row + x), quad_scale(source, quad_of(shape.tint))));
        }
    }
}

/* Close to the sine of so many turns, which must not be negative. */
static inline quad_floats wave(quad_floats turns)
{
    const quad_floats whole = __builtin_convertvector(quad_truncate(turns), quad_floats);
    const quad_floats centred = 1 - 2 * (turns - whole);
    return 4 * centred * (1 - quad_abs(centred));
}

/* The pixel at each of four places, and in `next` the one to its right. */
static inline quad gather(const uint32_t *pixels, quad_ints at, quad *next)
{
    typedef uint64_t pairs __attribute__((vector_size(16)));
    uint64_t loaded[QUAD];
    memcpy(&loaded[0], pixels + at[0], sizeof *loaded);
    memcpy(&loaded[1], pixels + at[1], sizeof *loaded);
    memcpy(&loaded[2], pixels + at[2], sizeof *loaded);
    memcpy(&loaded[3], pixels + at[3], sizeof *loaded);
    const quad first = (quad)(pairs){loaded[0], loaded[1]};
    const quad second = (quad)(pairs){loaded[2], loaded[3]};
    *next = __builtin_shufflevector(first, second, 1, 3, 5, 7);
    return __builtin_shufflevector(first, second, 0, 2, 4, 6);
}

/* Blends the four pixels around each of four points, where (0, 0) is the middle of the first. A
 * point that lacks any of them is transparent. */
static inline quad sample(const ui_image *image, quad_floats x, quad_floats y, quad wanted)
{
    const quad inside = wanted & (quad)((x >= 0) & (y >= 0) & (x < (float)(image->width - 1)) &
                                        (y < (float)(image->height - 1)));
    if (quad_is_zero(inside))
        return inside;
    const quad across = quad_truncate(x * (float)FULL_WEIGHT) & inside;
    const quad down = quad_truncate(y * (float)FULL_WEIGHT) & inside;
    const quad_ints at = (quad_ints)((down >> 8) * (uint32_t)image->width + (across >> 8));
    quad north_east;
    quad south_east;
    const quad north = gather(image->pixels, at, &north_east);
    const quad south = gather(image->pixels + image->width, at, &south_east);
    if (quad_is_zero(north | north_east | south | south_east))
        return north;
    return inside & quad_mix(quad_mix(north, north_east, across & 0xff),
                             quad_mix(south, south_east, across & 0xff), down & 0xff);
}

static inline void lay_over(uint32_t *pixels, quad source, const warped_image *shape)
{
    if (shape->shade)
        source = quad_mix(source, source & 0xff000000U, quad_of(shape->shade));
    if (shape->weight < FULL_WEIGHT)
        source = quad_scale(source, quad_of(shape->weight));
    quad_store(pixels, quad_over(quad_load(pixels), source));
}

static void paint_warped(const ui_image *frame, ui_region region, const void *recorded)
{
    const warped_image shape = *(const warped_image *)recorded;
    const float middle_x = (float)(shape.image.width - 1) / 2;
    const float middle_y = (float)(shape.image.height - 1) / 2;
    const float pitch = WAVES / (float)shape.image.width;
    for (int y = region.top; y < region.bottom; y++) {
        uint32_t *row = image_row(frame, y);
        const float down = (float)y + 0.5F - shape.y;
        for (int x = region.left; x < region.right; x += QUAD) {
            const quad_floats across = quad_offsets(x, shape.x);
            quad_floats u =
                across * shape.to_image[0][0] + (down * shape.to_image[0][1] + middle_x);
            quad_floats v =
                across * shape.to_image[1][0] + (down * shape.to_image[1][1] + middle_y);
            if (shape.ripple > 0) {
                const quad_floats aside = wave(quad_abs(v * pitch + shape.phase));
                v += shape.ripple * wave(quad_abs(u * pitch + shape.phase));
                u += shape.ripple * aside;
            }
            const quad source = sample(&shape.image, u, v, quad_before(x, region.right));
            if (!quad_is_zero(source))
                lay_over(row + x, source, &shape);
        }
    }
}

/* A level image is scaled in two passes, down and then across, over this many columns of the frame
 * at a time. That takes two blends for a pixel instead of three. */
enum { STRETCH = 64, MOST_SHRINKING = 3 };

/* Blends two rows of the image from column `first` to `last`. False if that is all clear. */
static inline bool blend_rows(uint32_t *blended, const ui_image *image, uint32_t down, int first,
                              int last)
{
    const uint32_t *above = image_row(image, (int)(down >> 8));
    const uint32_t *below = above + image->width;
    quad ink = {0};
    for (int x = first; x <= last; x += QUAD) {
        const quad pixels =
            quad_mix(quad_load(above + x), quad_load(below + x), quad_of(down & 0xff));
        quad_store(blended + (x - first), pixels);
        ink |= pixels;
    }
    return !quad_is_zero(ink);
}

static inline void paint_stretch(uint32_t *row, int left, int right, uint32_t down,
                                 const warped_image *shape)
{
    const int width = shape->image.width;
    const float step = shape->to_image[0][0];
    const float middle = (float)(width - 1) / 2;
    const double from = (double)(((float)left - shape->x) * step + middle);
    const double to = (double)(((float)right - shape->x) * step + middle);
    const int first = (int)clamp(lesser(from, to) - 1, 0, width - 1);
    const int last = (int)clamp(greater(from, to) + 2, 0, width - 1);
    uint32_t blended[STRETCH * MOST_SHRINKING + 3 * QUAD];
    if (!blend_rows(blended, &shape->image, down, first, last))
        return;
    for (int x = left; x < right; x += QUAD) {
        const quad_floats u = quad_offsets(x, shape->x) * step + middle;
        const quad inside = quad_before(x, right) & (quad)((u >= 0) & (u < (float)(width - 1)));
        const quad across = quad_truncate(u * (float)FULL_WEIGHT);
        quad east;
        const quad west =
            gather(blended, (quad_ints)(((across >> 8) - (uint32_t)first) & inside), &east);
        lay_over(row + x, quad_mix(west, east, across & 0xff) & inside, shape);
    }
}

static void paint_scaled(const ui_image *frame, ui_region region, const void *recorded)
{
    const warped_image shape = *(const warped_image *)recorded;
    const float last_row = (float)(shape.image.height - 1);
    for (int y = region.top; y < region.bottom; y++) {
        const float v = ((float)y + 0.5F - shape.y) * shape.to_image[1][1] + last_row / 2;
        for (int x = region.left; x < region.right && v >= 0 && v < last_row; x += STRETCH)
            paint_stretch(image_row(frame, y), x, SDL_min(x + STRETCH, region.right),
                          (uint32_t)(v * FULL_WEIGHT), &shape);
    }
}

static uint32_t weight_of_share(double share)
{
    return (uint32_t)(clamp(share, 0, 1) * FULL_WEIGHT);
}

void image_draw_warped(ui_canvas *canvas, const ui_image *image, ui_vec center, double angle,
                       double opacity, ui_warp warp)
{
    if (!image->pixels || warp.length <= 0 || warp.girth <= 0)
        return;
    const double cosine = cos(angle);
    const double sine = sin(angle);
    const double ripple = warp.ripple * image->width;
    const warped_image shape = {*image,
                                (float)center.x,
                                (float)center.y,
                                {{(float)(cosine / warp.length), (float)(sine / warp.length)},
                                 {(float)(-sine / warp.girth), (float)(cosine / warp.girth)}},
                                (float)ripple,
                                ripple > 0 ? (float)(2 + fmod(warp.phase / (2 * M_PI), 1)) : 0,
                                weight_of_share(opacity),
                                weight_of_share(warp.shade)};
    const double length = (image->width + 2 * ripple) * warp.length;
    const double girth = (image->height + 2 * ripple) * warp.girth;
    const ui_box box = box_around(center, fabs(cosine) * length + fabs(sine) * girth,
                                  fabs(sine) * length + fabs(cosine) * girth);
    const bool only_scaled = fabs(sine) < 1e-6 && ripple == 0 && warp.length * MOST_SHRINKING > 1;
    repaint_submit(canvas, canvas_region(canvas, box), only_scaled ? paint_scaled : paint_warped,
                   &shape, sizeof shape);
}

/* Most images face left or right, and are copied pixel for pixel. */
void image_draw(ui_canvas *canvas, const ui_image *image, ui_vec center, double angle,
                double opacity)
{
    const ui_vec half = {image->width / 2.0, image->height / 2.0};
    const ui_vec corner = {round(center.x - half.x), round(center.y - half.y)};
    if (fabs(sin(angle)) < 1e-6)
        submit_level(canvas, paint_level,
                     (level_image){*image, (int)corner.x, (int)corner.y, weight_of_share(opacity),
                                   cos(angle) < 0});
    else
        image_draw_warped(canvas, image, vec_add(corner, half), angle, opacity, UNWARPED);
}
