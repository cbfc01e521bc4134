/* Points, boxes and easing. Lengths are in layout units: see canvas.h. */
#ifndef UI_KIT_DRAW_GEOMETRY_H
#define UI_KIT_DRAW_GEOMETRY_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct ui_vec {
    double x;
    double y;
} ui_vec;

typedef struct ui_box {
    double x;
    double y;
    double w;
    double h;
} ui_box;

/* Unlike fmin and fmax, these compile to one instruction, which matters once for every pixel. */
static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return greater(low, lesser(value, high));
}

static inline double lerp(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* How far `value` has come from `from` to `to`, within 0 to 1. */
static inline double progress(double value, double from, double to)
{
    return value >= to ? 1 : value <= from ? 0 : (value - from) / (to - from);
}

static inline double ease(double share)
{
    return share * share * (3 - 2 * share);
}

static inline double ease_out(double share)
{
    return 1 - (1 - share) * (1 - share) * (1 - share);
}

/* A hash of the arguments, from 0 up to 1. It supplies the randomness of pictures and sounds. */
static inline double scatter(uint32_t seed, int index)
{
    uint32_t bits = seed * 0x9e3779b1U + (uint32_t)index * 0x85ebca6bU + 0x27d4eb2fU;
    bits = (bits ^ (bits >> 16)) * 0x7feb352dU;
    bits = (bits ^ (bits >> 15)) * 0x846ca68bU;
    return (bits ^ (bits >> 16)) / 4294967296.0;
}

static inline ui_vec vec_add(ui_vec a, ui_vec b)
{
    return (ui_vec){a.x + b.x, a.y + b.y};
}

static inline ui_vec vec_sub(ui_vec a, ui_vec b)
{
    return (ui_vec){a.x - b.x, a.y - b.y};
}

static inline ui_vec vec_scale(ui_vec a, double factor)
{
    return (ui_vec){a.x * factor, a.y * factor};
}

static inline ui_vec vec_lerp(ui_vec from, ui_vec to, double share)
{
    return (ui_vec){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}

static inline double vec_length(ui_vec a)
{
    return sqrt(a.x * a.x + a.y * a.y);
}

/* Angles are in radians, clockwise from the right. */
static inline double vec_bearing(ui_vec from, ui_vec to)
{
    return atan2(to.y - from.y, to.x - from.x);
}

static inline ui_vec vec_rotate(ui_vec a, double angle)
{
    return (ui_vec){a.x * cos(angle) - a.y * sin(angle), a.x * sin(angle) + a.y * cos(angle)};
}

static inline ui_vec vec_toward(ui_vec from, double angle, double length)
{
    return (ui_vec){from.x + cos(angle) * length, from.y + sin(angle) * length};
}

static inline ui_vec box_center(ui_box box)
{
    return (ui_vec){box.x + box.w / 2, box.y + box.h / 2};
}

static inline ui_box box_around(ui_vec center, double w, double h)
{
    return (ui_box){center.x - w / 2, center.y - h / 2, w, h};
}

static inline ui_box box_inset(ui_box box, double x, double y)
{
    return (ui_box){box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}

static inline bool box_contains(ui_box box, ui_vec point)
{
    return point.x >= box.x && point.x < box.x + box.w && point.y >= box.y &&
           point.y < box.y + box.h;
}

static inline bool boxes_match(ui_box a, ui_box b)
{
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}

/* The area that two boxes share. */
static inline double box_overlap(ui_box a, ui_box b)
{
    return greater(0, lesser(a.x + a.w, b.x + b.w) - greater(a.x, b.x)) *
           greater(0, lesser(a.y + a.h, b.y + b.h) - greater(a.y, b.y));
}

/* `box`, moved as little as it takes to lie inside `bounds`. */
static inline ui_box box_keep_inside(ui_box box, ui_box bounds)
{
    box.x = clamp(box.x, bounds.x, bounds.x + bounds.w - box.w);
    box.y = clamp(box.y, bounds.y, bounds.y + bounds.h - box.h);
    return box;
}

/* Layout is done by cutting: each call takes a slice and a gap off one edge of `box`, and returns
 * the slice. */
static inline ui_box box_cut_left(ui_box *box, double size, double gap)
{
    const ui_box slice = {box->x, box->y, size, box->h};
    box->x += size + gap;
    box->w -= size + gap;
    return slice;
}

static inline ui_box box_cut_right(ui_box *box, double size, double gap)
{
    const ui_box slice = {box->x + box->w - size, box->y, size, box->h};
    box->w -= size + gap;
    return slice;
}

static inline ui_box box_cut_top(ui_box *box, double size, double gap)
{
    const ui_box slice = {box->x, box->y, box->w, size};
    box->y += size + gap;
    box->h -= size + gap;
    return slice;
}

static inline ui_box box_cut_bottom(ui_box *box, double size, double gap)
{
    const ui_box slice = {box->x, box->y + box->h - size, box->w, size};
    box->h -= size + gap;
    return slice;
}

#endif
