#include "kit/draw/shapes.h"

#include "kit/draw/pixels.h"

/* A rounded box in whole pixels, of which a band `width` wide is drawn. */
typedef struct rounded {
    ui_box box;
    double radius;
    double width;
} rounded;

/* All that lies within `reach` pixels of a segment. */
typedef struct capsule {
    ui_vec from;
    ui_vec to;
    double reach;
    bool shines;
    double tail_strength;
} capsule;

static inline void blend(uint32_t *pixel, ui_color color, double cover)
{
    *pixel = pixel_mix(*pixel, color, (uint32_t)(weight_of_alpha(color) * cover));
}

static inline void add_light(uint32_t *pixel, ui_color color, double strength)
{
    *pixel =
        pixel_add(*pixel, pixel_scale(color, (uint32_t)(int)(weight_of_alpha(color) * strength)));
}

/* Brightness at a squared distance from a light, with its edge at 1. */
static inline double falloff(double squared)
{
    /* The greater of 1 - squared and zero, with no branch. */
    const double left = (1 - squared + fabs(1 - squared)) / 2;
    return left * left * left;
}

static void fill_span(uint32_t *row, int left, int right, ui_color color)
{
    const uint32_t source = pixel_scale(color | 0xff000000U, weight_of_alpha(color));
    for (int x = left; x < right; x++)
        row[x] = pixel_over(row[x], source);
}

static double rounded_cover(const rounded *shape, int x, int y)
{
    const ui_vec center = box_center(shape->box);
    const double across = fabs(x + 0.5 - center.x) - shape->box.w / 2 + shape->radius;
    const double down = fabs(y + 0.5 - center.y) - shape->box.h / 2 + shape->radius;
    const double depth = shape->radius - lesser(greater(across, down), 0) -
                         vec_length((ui_vec){greater(across, 0), greater(down, 0)});
    return clamp(depth + 0.5, 0, 1) - clamp(depth - shape->width + 0.5, 0, 1);
}

/* Only the ends of the rows near the top and bottom are curved. The rest is filled in flat
 * spans. */
static void draw_rounded(ui_canvas *canvas, rounded shape, ui_color color)
{
    const ui_box box = shape.box;
    shape.radius = lesser(shape.radius, lesser(box.w, box.h) / 2);
    const ui_region region = canvas_region(canvas, box);
    for (int y = region.top; y < region.bottom; y++) {
        uint32_t *row = image_row(&canvas->frame, y);
        const double depth = lesser(y - box.y, box.y + box.h - 1 - y);
        const bool solid = depth < shape.width;
        const double curve = depth < shape.radius ? ceil(shape.radius) : 0;
        const double end = solid ? curve : greater(curve, shape.width);
        const int left = (int)clamp(box.x + end, region.left, region.right);
        const int right = (int)clamp(box.x + box.w - end, left, region.right);
        for (int x = region.left; x < left; x++)
            blend(&row[x], color, rounded_cover(&shape, x, y));
        if (solid)
            fill_span(row, left, right, color);
        for (int x = right; x < region.right; x++)
            blend(&row[x], color, rounded_cover(&shape, x, y));
    }
}

void paint_box(ui_canvas *canvas, ui_box box, double radius, ui_color color)
{
    if (box.w <= 0 || box.h <= 0)
        return;
    ui_box pixels = canvas_snap(canvas, box);
    pixels.w = greater(pixels.w, 1);
    pixels.h = greater(pixels.h, 1);
    draw_rounded(canvas, (rounded){pixels, radius * canvas->scale, HUGE_VAL}, color);
}

void paint_outline(ui_canvas *canvas, ui_box box, double radius, double width, ui_color color)
{
    const double band = greater(1, round(width * canvas->scale));
    draw_rounded(canvas, (rounded){canvas_snap(canvas, box), radius * canvas->scale, band}, color);
}

void paint_meter(ui_canvas *canvas, ui_box box, double share, ui_color color)
{
    paint_box(canvas, box, box.h / 2, color_mix(COLOR_SPACE, color, 0.22));
    box.w *= clamp(share, 0, 1);
    paint_box(canvas, box, box.h / 2, color);
}

/* The columns of row `y` that the capsule can touch, so that the cost of a slanting one follows its
 * area and not its bounding box. */
static ui_region capsule_span(const ui_canvas *canvas, const capsule *shape, int y)
{
    const ui_vec along = vec_sub(shape->to, shape->from);
    double first = 0;
    double last = 1;
    if (fabs(along.y) > 1) {
        first = clamp((y + 0.5 - shape->reach - shape->from.y) / along.y, 0, 1);
        last = clamp((y + 0.5 + shape->reach - shape->from.y) / along.y, 0, 1);
    }
    const double left = shape->from.x + lesser(first * along.x, last * along.x) - shape->reach;
    const double width = fabs((last - first) * along.x) + 2 * shape->reach;
    return canvas_region(canvas, (ui_box){left, y, width, 1});
}

static void draw_capsule(ui_canvas *canvas, capsule shape, ui_color color)
{
    shape.from = vec_scale(shape.from, canvas->scale);
    shape.to = vec_scale(shape.to, canvas->scale);
    shape.reach = shape.reach * canvas->scale + 0.5;
    const ui_vec along = vec_sub(shape.to, shape.from);
    const double per_length = 1 / greater(along.x * along.x + along.y * along.y, 1e-9);
    const double per_reach = 1 / (shape.reach * shape.reach);
    const ui_region rows = canvas_region(canvas, box_around(vec_lerp(shape.from, shape.to, 0.5), 0,
                                                            fabs(along.y) + 2 * shape.reach));
    for (int y = rows.top; y < rows.bottom; y++) {
        uint32_t *row = image_row(&canvas->frame, y);
        const ui_region span = capsule_span(canvas, &shape, y);
        for (int x = span.left; x < span.right; x++) {
            const ui_vec at = {x + 0.5 - shape.from.x, y + 0.5 - shape.from.y};
            const double share = clamp((at.x * along.x + at.y * along.y) * per_length, 0, 1);
            const ui_vec off = vec_sub(at, vec_scale(along, share));
            const double squared = (off.x * off.x + off.y * off.y) * per_reach;
            if (squared >= 1)
                continue;
            if (shape.shines)
                add_light(&row[x], color, falloff(squared) * lerp(shape.tail_strength, 1, share));
            else
                blend(&row[x], color, lesser(shape.reach - vec_length(off), 1));
        }
    }
}

void paint_line(ui_canvas *canvas, ui_vec from, ui_vec to, double width, ui_color color)
{
    draw_capsule(canvas, (capsule){from, to, width / 2, false, 1}, color);
}

void paint_disc(ui_canvas *canvas, ui_vec center, double radius, ui_color color)
{
    paint_line(canvas, center, center, 2 * radius, color);
}

/* Spots are drawn most often, so they have a loop of their own with no branch in it. */
void shine_spot(ui_canvas *canvas, ui_vec center, double radius, ui_color color)
{
    center = vec_scale(center, canvas->scale);
    const double reach = radius * canvas->scale + 0.5;
    const double per_reach = 1 / (reach * reach);
    const ui_region region = canvas_region(canvas, box_around(center, 2 * reach, 2 * reach));
    for (int y = region.top; y < region.bottom; y++) {
        uint32_t *row = image_row(&canvas->frame, y);
        const double down = y + 0.5 - center.y;
        for (int x = region.left; x < region.right; x++) {
            const double across = x + 0.5 - center.x;
            add_light(&row[x], color, falloff((across * across + down * down) * per_reach));
        }
    }
}

void shine_line(ui_canvas *canvas, ui_vec from, ui_vec to, double width, ui_color color)
{
    draw_capsule(canvas, (capsule){from, to, width / 2, true, 1}, color);
}

void shine_streak(ui_canvas *canvas, ui_vec tail, ui_vec head, double width, ui_color color)
{
    draw_capsule(canvas, (capsule){tail, head, width / 2, true, 0}, color);
}

/* `lean` is the zero vector for an even ring, or the unit vector toward its bright side. */
static void draw_ring(ui_canvas *canvas, ui_vec center, double radius, double width, ui_vec lean,
                      ui_color color)
{
    center = vec_scale(center, canvas->scale);
    radius *= canvas->scale;
    const double reach = width / 2 * canvas->scale + 0.5;
    const double across = 2 * (radius + reach);
    const bool even = vec_length(lean) == 0;
    const ui_region region = canvas_region(canvas, box_around(center, across, across));
    for (int y = region.top; y < region.bottom; y++) {
        uint32_t *row = image_row(&canvas->frame, y);
        const double down = y + 0.5 - center.y;
        const double hole = greater(radius - reach, 0);
        const double half_hole = sqrt(greater(hole * hole - down * down, 0));
        for (int x = region.left; x < region.right; x++) {
            /* Skips the hole, so that a wide ring costs only as much as its band. */
            if (fabs(x + 0.5 - center.x) < half_hole - 2)
                x = (int)lesser(center.x + half_hole - 2, region.right - 1);
            const ui_vec at = {x + 0.5 - center.x, down};
            const double distance = vec_length(at);
            if (fabs(distance - radius) >= reach)
                continue;
            const double off = (distance - radius) / reach;
            const double facing = (at.x * lean.x + at.y * lean.y) / greater(distance, 1);
            const double lit = even ? 1 : progress(facing, -0.3, 1);
            add_light(&row[x], color, falloff(off * off) * lit * lit);
        }
    }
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
