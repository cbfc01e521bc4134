#include "kit/draw/shapes.h"

#include "kit/draw/quads.h"
#include "kit/draw/repaint.h"

#include <SDL_stdinc.h>

/* For a smaller spot, working out where its light ends costs more than it saves. */
enum { LEAST_TRIMMED_REACH = 16 };
enum { LEAST_REACH_IN_PAIRS = 64 };

/* The lengths of these shapes are in pixels. */

/* A rounded box in whole pixels, of which a band `width` wide is drawn. */
typedef struct rounded {
    ui_region box;
    float radius;
    int width;
    ui_color color;
} rounded;

typedef struct spot {
    float x;
    float y;
    float reach;
    float lit_reach; /* beyond which a faint light adds nothing */
    ui_color color;
} spot;

/* All that lies within `reach` of a segment. */
typedef struct capsule {
    float x;
    float y;
    float along_x;
    float along_y;
    float reach;
    float tail_strength;
    ui_color color;
} capsule;

/* `lean` is the zero vector for an even ring, or the unit vector toward its bright side. */
typedef struct ring {
    spot outer;
    float radius;
    float lean_x;
    float lean_y;
} ring;

typedef struct span {
    int left;
    int right;
} span;

/* The columns of a region that the stretch from `left` to `right` touches. */
static inline span span_within(ui_region region, float left, float right)
{
    return (span){(int)clamp((double)left, region.left, region.right),
                  (int)clamp((double)right + 1, region.left, region.right)};
}

static inline quad weights_of(ui_color color, quad_floats strength, int x, int right)
{
    return quad_truncate(strength * (float)weight_of_alpha(color)) & quad_before(x, right);
}

static inline void blend(uint32_t *row, int x, int right, ui_color color, quad_floats cover)
{
    quad_store(row + x,
               quad_mix(quad_load(row + x), quad_of(color), weights_of(color, cover, x, right)));
}

static inline void add_light(uint32_t *row, int x, int right, ui_color color, quad_floats strength)
{
    const quad light = quad_scale(quad_of(color), weights_of(color, strength, x, right));
    quad_store(row + x, quad_add(quad_load(row + x), light));
}

/* Brightness at a squared distance from a light, with its edge at 1. */
static inline quad_floats falloff(quad_floats squared)
{
    const quad_floats left = quad_positive(1 - squared);
    return left * left * left;
}

static void fill_span(uint32_t *row, int left, int right, ui_color color)
{
    const uint32_t source = pixel_scale(color | 0xff000000U, weight_of_alpha(color));
    int x = left;
    for (; x + QUAD <= right; x += QUAD)
        quad_store(row + x, quad_over(quad_load(row + x), quad_of(source)));
    for (; x < right; x++)
        row[x] = pixel_over(row[x], source);
}

static void blend_rounded_end(uint32_t *row, span end, int y, const rounded *shape)
{
    const ui_region box = shape->box;
    const float down = fabsf((float)(2 * y + 1 - box.top - box.bottom) / 2) -
                       (float)(box.bottom - box.top) / 2 + shape->radius;
    const float below = down > 0 ? down : 0;
    for (int x = end.left; x < end.right; x += QUAD) {
        const quad_floats across = quad_abs(quad_offsets(x, (float)(box.left + box.right) / 2)) -
                                   ((float)(box.right - box.left) / 2 - shape->radius);
        const quad_floats beside = quad_positive(across);
        const quad_floats outermost = down + quad_positive(across - down);
        const quad_floats depth = shape->radius + 0.5F + quad_positive(-outermost) -
                                  quad_sqrt(beside * beside + below * below);
        blend(row, x, end.right, shape->color,
              quad_positive(quad_saturate(depth) - quad_saturate(depth - (float)shape->width)));
    }
}

/* Only the ends of the rows near the top and bottom are curved. The rest is filled in flat
 * spans. */
static void paint_rounded(const ui_image *frame, ui_region region, const void *recorded)
{
    const rounded shape = *(const rounded *)recorded;
    const int corner = (int)ceilf(shape.radius);
    for (int y = region.top; y < region.bottom; y++) {
        uint32_t *row = image_row(frame, y);
        const int depth = SDL_min(y - shape.box.top, shape.box.bottom - 1 - y);
        const bool solid = depth < shape.width;
        const int curve = depth < corner ? corner : 0;
        const int end = solid ? curve : SDL_max(curve, shape.width);
        const int left = SDL_clamp(shape.box.left + end, region.left, region.right);
        const int right = SDL_clamp(shape.box.right - end, left, region.right);
        if (end > 0) {
            blend_rounded_end(row, (span){region.left, left}, y, &shape);
            blend_rounded_end(row, (span){right, region.right}, y, &shape);
        }
        if (solid)
            fill_span(row, left, right, shape.color);
    }
}

/* Submits the `part` of a rounded box. */
static void draw_rounded(ui_canvas *canvas, ui_box box, ui_box part, double radius, double width,
                         ui_color color)
{
    /* So far off the canvas that a corner moved here does not show. */
    const double far = 1 << 20;
    const rounded shape = {{(int)clamp(box.x, -far, far), (int)clamp(box.y, -far, far),
                            (int)clamp(box.x + box.w, -far, far),
                            (int)clamp(box.y + box.h, -far, far)},
                           (float)clamp(lesser(radius, lesser(box.w, box.h) / 2), 0, far),
                           (int)lesser(width, far),
                           color};
    repaint_submit(canvas, canvas_region(canvas, part), paint_rounded, &shape, sizeof shape);
}

void paint_box(ui_canvas *canvas, ui_box box, double radius, ui_color color)
{
    if (box.w <= 0 || box.h <= 0)
        return;
    ui_box pixels = canvas_snap(canvas, box);
    pixels.w = greater(pixels.w, 1);
    pixels.h = greater(pixels.h, 1);
    draw_rounded(canvas, pixels, pixels, radius * canvas->scale, HUGE_VAL, color);
}

/* A large outline is submitted edge by edge, so that moving it repaints nothing inside it. */
void paint_outline(ui_canvas *canvas, ui_box box, double radius, double width, ui_color color)
{
    const double band = greater(1, round(width * canvas->scale));
    const double edge = greater(band, ceil(radius * canvas->scale));
    const ui_box pixels = canvas_snap(canvas, box);
    ui_box parts[4] = {pixels};
    if (lesser(pixels.w, pixels.h) > 8 * edge) {
        parts[1] = box_cut_top(&parts[0], edge, 0);
        parts[2] = box_cut_bottom(&parts[0], edge, 0);
        parts[3] = box_cut_left(&parts[0], edge, parts[0].w - 2 * edge);
    }
    for (size_t part = 0; part < SDL_arraysize(parts); part++)
        draw_rounded(canvas, pixels, parts[part], radius * canvas->scale, band, color);
}

void paint_meter(ui_canvas *canvas, ui_box box, double share, ui_color color)
{
    paint_box(canvas, box, box.h / 2, color_mix(COLOR_SPACE, color, 0.22));
    box.w *= clamp(share, 0, 1);
    paint_box(canvas, box, box.h / 2, color);
}

/* The columns of a row that the capsule can touch, so that the cost of a slanting one follows its
 * area and not its bounding box. The row is `down` from the capsule's start. */
static inline span capsule_span(ui_region region, const capsule *shape, float down)
{
    float first = 0;
    float last = shape->along_x;
    if (fabsf(shape->along_y) > 1) {
        first = last * (float)clamp((double)((down - shape->reach) / shape->along_y), 0, 1);
        last = last * (float)clamp((double)((down + shape->reach) / shape->along_y), 0, 1);
    }
    return span_within(region, shape->x + SDL_min(first, last) - shape->reach,
                       shape->x + SDL_max(first, last) + shape->reach);
}

static inline void paint_capsule(const ui_image *frame, ui_region region, capsule shape,
                                 bool shines)
{
    const float per_length =
        1 / (shape.along_x * shape.along_x + shape.along_y * shape.along_y + 1e-9F);
    const float per_reach = 1 / (shape.reach * shape.reach);
    for (int y = region.top; y < region.bottom; y++) {
        uint32_t *row = image_row(frame, y);
        const float down = (float)y + 0.5F - shape.y;
        const span columns = capsule_span(region, &shape, down);
        for (int x = columns.left; x < columns.right; x += QUAD) {
            const quad_floats across = quad_offsets(x, shape.x);
            const quad_floats share =
                quad_saturate((across * shape.along_x + down * shape.along_y) * per_length);
            const quad_floats off_x = across - share * shape.along_x;
            const quad_floats off_y = down - share * shape.along_y;
            const quad_floats squared = off_x * off_x + off_y * off_y;
            if (shines)
                add_light(row, x, columns.right, shape.color,
                          falloff(squared * per_reach) *
                              (shape.tail_strength + (1 - shape.tail_strength) * share));
            else
                blend(row, x, columns.right, shape.color,
                      quad_saturate(shape.reach - quad_sqrt(squared)));
        }
    }
}

static void paint_solid_capsule(const ui_image *frame, ui_region region, const void *recorded)
{
    paint_capsule(frame, region, *(const capsule *)recorded, false);
}

static void paint_shining_capsule(const ui_image *frame, ui_region region, const void *recorded)
{
    paint_capsule(frame, region, *(const capsule *)recorded, true);
}

static void draw_capsule(ui_canvas *canvas, ui_painter *painter, ui_vec from, ui_vec to,
                         double width, double tail_strength, ui_color color)
{
    from = vec_scale(from, canvas->scale);
    to = vec_scale(to, canvas->scale);
    const double reach = width / 2 * canvas->scale + 0.5;
    const ui_vec along = vec_sub(to, from);
    const capsule shape = {(float)from.x, (float)from.y,        (float)along.x, (float)along.y,
                           (float)reach,  (float)tail_strength, color};
    const ui_box box =
        box_around(vec_lerp(from, to, 0.5), fabs(along.x) + 2 * reach, fabs(along.y) + 2 * reach);
    if (color >> 24)
        repaint_submit(canvas, canvas_region(canvas, box), painter, &shape, sizeof shape);
}

void paint_line(ui_canvas *canvas, ui_vec from, ui_vec to, double width, ui_color color)
{
    draw_capsule(canvas, paint_solid_capsule, from, to, width, 1, color);
}

void paint_disc(ui_canvas *canvas, ui_vec center, double radius, ui_color color)
{
    paint_line(canvas, center, center, 2 * radius, color);
}

void shine_line(ui_canvas *canvas, ui_vec from, ui_vec to, double width, ui_color color)
{
    draw_capsule(canvas, paint_shining_capsule, from, to, width, 1, color);
}

void shine_streak(ui_canvas *canvas, ui_vec tail, ui_vec head, double width, ui_color color)
{
    draw_capsule(canvas, paint_shining_capsule, tail, head, width, 0, color);
}

/* Half the width of a circle, `down` from its middle. */
static inline float half_chord(float radius, float down)
{
    return fabsf(down) < radius ? sqrtf(radius * radius - down * down) : 0;
}

/* The light of a large spot changes so slowly that two rows can share it. */
static void paint_spot(const ui_image *frame, ui_region region, const void *recorded)
{
    const spot shape = *(const spot *)recorded;
    const float per_reach = 1 / (shape.reach * shape.reach);
    const int sharing = shape.reach > LEAST_REACH_IN_PAIRS ? 2 : 1;
    for (int y = region.top; y < region.bottom;) {
        const int first = y - y % sharing;
        const int end = SDL_min(first + sharing, region.bottom);
        uint32_t *row = image_row(frame, y);
        uint32_t *next = end - y > 1 ? row + frame->width : NULL;
        const float down = (float)first + (float)sharing / 2 - shape.y;
        const float half = half_chord(shape.lit_reach, down);
        const span columns = span_within(region, shape.x - half, shape.x + half);
        for (int x = columns.left; x < columns.right; x += QUAD) {
            const quad_floats across = quad_offsets(x, shape.x);
            const quad_floats strength = falloff((across * across + down * down) * per_reach);
            const quad light = quad_scale(quad_of(shape.color),
                                          weights_of(shape.color, strength, x, columns.right));
            quad_store(row + x, quad_add(quad_load(row + x), light));
            if (next)
                quad_store(next + x, quad_add(quad_load(next + x), light));
        }
        y = end;
    }
}

static spot spot_in_pixels(const ui_canvas *canvas, ui_vec center, double radius, ui_color color)
{
    const double reach = radius * canvas->scale + 0.5;
    return (spot){(float)(center.x * canvas->scale), (float)(center.y * canvas->scale),
                  (float)reach, (float)reach, color};
}

static ui_region region_of_spot(const ui_canvas *canvas, spot shape)
{
    const double across = shape.color >> 24 ? 2 * (double)shape.lit_reach : -2;
    return canvas_region(canvas,
                         box_around((ui_vec){(double)shape.x, (double)shape.y}, across, across));
}

void shine_spot(ui_canvas *canvas, ui_vec center, double radius, ui_color color)
{
    spot shape = spot_in_pixels(canvas, center, radius, color);
    if (shape.reach > LEAST_TRIMMED_REACH && color >> 24)
        shape.lit_reach *= sqrtf(1 - cbrtf(1 / (float)weight_of_alpha(color)));
    repaint_submit(canvas, region_of_spot(canvas, shape), paint_spot, &shape, sizeof shape);
}

static void shine_ring_span(uint32_t *row, span columns, float down, ring shape)
{
    const bool even = shape.lean_x == 0 && shape.lean_y == 0;
    const float per_band = 1 / (shape.outer.reach - shape.radius);
    for (int x = columns.left; x < columns.right; x += QUAD) {
        const quad_floats across = quad_offsets(x, shape.outer.x);
        const quad_floats distance = quad_sqrt(across * across + down * down);
        const quad_floats off = (distance - shape.radius) * per_band;
        quad_floats strength = falloff(off * off);
        if (!even) {
            const quad_floats facing =
                (across * shape.lean_x + down * shape.lean_y) / (distance + 0.01F);
            const quad_floats lit = quad_positive((facing + 0.3F) * (1 / 1.3F));
            strength *= lit * lit;
        }
        add_light(row, x, columns.right, shape.outer.color, strength);
    }
}

/* Skips the hole, so that a wide ring costs only as much as its band. */
static void paint_ring(const ui_image *frame, ui_region region, const void *recorded)
{
    const ring shape = *(const ring *)recorded;
    const float x = shape.outer.x;
    for (int y = region.top; y < region.bottom; y++) {
        const float down = (float)y + 0.5F - shape.outer.y;
        const float half = half_chord(shape.outer.reach, down);
        const float hole = half_chord(2 * shape.radius - shape.outer.reach, down);
        const span west = span_within(region, x - half, x - hole);
        span east = span_within(region, x + hole, x + half);
        east.left = SDL_max(east.left, west.right);
        shine_ring_span(image_row(frame, y), west, down, shape);
        shine_ring_span(image_row(frame, y), east, down, shape);
    }
}

static void draw_ring(ui_canvas *canvas, ui_vec center, double radius, double width, ui_vec lean,
                      ui_color color)
{
    const ring shape = {spot_in_pixels(canvas, center, radius + width / 2, color),
                        (float)(radius * canvas->scale), (float)lean.x, (float)lean.y};
    repaint_submit(canvas, region_of_spot(canvas, shape.outer), paint_ring, &shape, sizeof shape);
}

void shine_ring(ui_canvas *canvas, ui_vec center, double radius, double width, ui_color color)
{
    draw_ring(canvas, center, radius, width, (ui_vec){0}, color);
}

void shine_arc(ui_canvas *canvas, ui_vec center, double radius, double width, double angle,
               ui_color color)
{
    draw_ring(canvas, center, radius, width, (ui_vec){cos(angle), sin(angle)}, color);
}
