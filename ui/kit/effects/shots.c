/* Effects that cross the board from one stack to another: beams, bolts, bombs and trails. */
#include "kit/effects/effect_drawing.h"

#include "kit/draw/art.h"

enum { FLICKERS = 14, SPRAY_PARTICLES = 70, FLAK_SHOTS = 9 };

typedef struct shot {
    ui_vec from;
    ui_vec to;
    bool hits;
    double age;
} shot;

/* One shot of several. Those that miss fly wide, and on past the target. */
static shot aim(const effect_frame *now, int index, double spread)
{
    const double unit = now->grid->unit;
    const double bearing = vec_bearing(now->from, now->to);
    const int count = now->effect->count;
    /* Multiplying by a prime above any count shuffles the shots. */
    const bool hits = (index * 67 + 2) % count < ceil(now->effect->share * count);
    const double lane = count > 1 ? 2.0 * (index * 71 % count) / (count - 1) - 1 : 0;
    /* A larger volley comes from a wider front. */
    const double front = lerp(1, 1.9, progress(count, 4, 18));
    const ui_vec muzzle = {0.3 - 0.2 * front * front * fabs(lane), 0.2 * front * lane};
    const ui_vec end = hits ? vec_scale((ui_vec){0.1 * jitter(now, 0, index),
                                                 0.14 * lane + 0.06 * jitter(now, 1, index)},
                                        front)
                            : (ui_vec){0.9, copysign(0.62, lane) + 0.1 * jitter(now, 1, index)};
    return (shot){vec_add(now->from, vec_rotate(vec_scale(muzzle, unit), bearing)),
                  vec_add(now->to, vec_rotate(vec_scale(end, unit), bearing)), hits,
                  staggered(now, index, count, spread)};
}

static ui_color white_hot(ui_color color)
{
    return color_mix(color, color | 0xffffffU, 0.8);
}

static void shine_ray(ui_canvas *canvas, ui_vec from, ui_vec to, double width, ui_color color)
{
    shine_line(canvas, from, to, width * 5, color_fade(color, 0.4));
    shine_line(canvas, from, to, width * 1.9, color);
    shine_line(canvas, from, to, width * 0.5, color_fade(white_hot(color), 0.8));
}

void shine_lightning(ui_canvas *canvas, ui_vec from, ui_vec to, double width, uint32_t seed,
                     ui_color color)
{
    const double across = vec_bearing(from, to) + M_PI / 2;
    const int legs = 3 + (int)(vec_length(vec_sub(to, from)) / 16);
    ui_vec at = from;
    for (int leg = 1; leg <= legs; leg++) {
        const double aside = leg < legs ? 16 * (scatter(seed, leg) - 0.5) : 0;
        const ui_vec next = vec_toward(vec_lerp(from, to, (double)leg / legs), across, aside);
        shine_line(canvas, at, next, width * 3.5, color_fade(color, 0.6));
        shine_line(canvas, at, next, width * 0.8, white_hot(color));
        at = next;
    }
}

static void shine_beads(const effect_frame *now, ui_vec from, ui_vec to, ui_color color)
{
    shine_ray(now->canvas, from, to, now->size * 0.5, color);
    const double length = greater(vec_length(vec_sub(to, from)), 1);
    for (int bead = 0; bead < length / 26; bead++) {
        const ui_vec at =
            vec_lerp(from, to, lesser(1, (bead + fmod(now->age * 9, 1)) * 26 / length));
        shine_spot(now->canvas, at, now->size * 3, color);
        shine_spot(now->canvas, at, now->size * 1.3, white_hot(color));
    }
}

static void shine_helix(const effect_frame *now, ui_vec from, ui_vec to, ui_color color)
{
    const double bearing = vec_bearing(from, to);
    const int legs = (int)(vec_length(vec_sub(to, from)) / 4);
    shine_line(now->canvas, from, to, now->size * 6, color_fade(color, 0.45));
    shine_streak(now->canvas, vec_toward(to, bearing, now->grid->unit * 0.7), to, now->size * 3,
                 color);
    for (int strand = -1; strand <= 1; strand += 2) {
        ui_vec at = from;
        for (int leg = 1; leg <= legs; leg++) {
            const double aside = strand * now->size * 1.8 * sin(leg * 0.62 - now->age * 30);
            const ui_vec next =
                vec_toward(vec_toward(from, bearing, 4 * leg), bearing + M_PI / 2, aside);
            shine_line(now->canvas, at, next, 2.4, color_mix(color, white_hot(color), 0.4));
            at = next;
        }
    }
}

void draw_beams(const effect_frame *now)
{
    const ui_effect *effect = now->effect;
    for (int index = 0; index < effect->count; index++) {
        const shot ray = aim(now, index, 0.3);
        if (!is_alive(ray.age))
            continue;
        const ui_color color = color_fade(effect->color, swell(ray.age, 0.02, 0.55));
        const ui_vec head = vec_lerp(ray.from, ray.to, ease_out(progress(ray.age, 0, 0.22)));
        shine_spot(now->canvas, ray.from, 6 + now->size * 1.8, color);
        if (!ray.hits) {
            shine_streak(now->canvas, head, ray.from, now->size * 1.6, color_fade(color, 0.85));
            continue;
        }
        if (effect->type == EFFECT_BEADS)
            shine_beads(now, ray.from, head, color);
        else if (effect->type == EFFECT_HELIX)
            shine_helix(now, ray.from, head, color);
        else if (effect->type == EFFECT_LIGHTNING)
            shine_lightning(
                now->canvas, ray.from, head, now->size,
                effect->seed + (uint32_t)(flicker_at(now, now->age, FLICKERS) + index * 97), color);
        else
            shine_ray(now->canvas, ray.from, head, now->size, color);
        shine_spot(now->canvas, head, 8 + now->size * 2.4, color);
    }
}

void draw_lance(const effect_frame *now)
{
    const shot ray = aim(now, 0, 0);
    const ui_color color = now->effect->color;
    const double gathered = progress(now->age, 0, 0.28);
    for (int spark = 0; spark < 8 && gathered < 1; spark++) {
        const double angle = spark * M_PI / 4 + jitter(now, 2, spark) * 0.3;
        const double away = now->grid->unit * 0.5 * (1 - gathered);
        shine_streak(now->canvas, vec_toward(ray.from, angle, away + 12),
                     vec_toward(ray.from, angle, away), 3, color);
    }
    shine_spot(now->canvas, ray.from, now->size * 3,
               color_fade(white_hot(color), swell(now->age, 0.28, 0.6)));
    const double age = progress(now->age, 0.24, 1);
    if (!is_alive(age))
        return;
    const double width = now->size * swell(age, 0.1, 0.45) * (1 + 0.1 * sin(age * 50));
    const ui_vec head = vec_lerp(ray.from, ray.to, progress(age, 0, 0.1));
    shine_ray(now->canvas, ray.from, head, width, color);
    shine_line(now->canvas, ray.from, head, width, COLOR_WHITE);
    if (ray.hits)
        shine_spot(now->canvas, head, width * 4.5, color);
}

void draw_ripples(const effect_frame *now)
{
    enum { FRONTS = 7 };
    const double bearing = vec_bearing(now->from, now->to);
    const ui_vec end = now->effect->share > 0 ? now->to : aim(now, 0, 0).to;
    const ui_vec muzzle = vec_toward(now->from, bearing, now->grid->unit * 0.3);
    shine_line(now->canvas, muzzle, end, now->size * 3,
               color_fade(now->effect->color, 0.4 * swell(now->age, 0.2, 0.6)));
    for (int front = 0; front < FRONTS; front++) {
        const double age = staggered(now, front, FRONTS, 0.58);
        if (!is_alive(age))
            continue;
        const double radius = now->size * lerp(2, 5.5, age);
        const ui_vec at = vec_toward(vec_lerp(muzzle, end, age), bearing, -radius);
        const ui_color color = color_fade(now->effect->color, swell(age, 0.1, 0.8));
        shine_arc(now->canvas, at, radius, 11, bearing, color);
        shine_arc(now->canvas, at, radius, 2.5, bearing, white_hot(color));
    }
}

void draw_bolts(const effect_frame *now)
{
    for (int index = 0; index < now->effect->count; index++) {
        const shot bolt = aim(now, index, 0.66);
        if (!is_alive(bolt.age))
            continue;
        const ui_vec head = vec_lerp(bolt.from, bolt.to, progress(bolt.age, 0, 0.75));
        const ui_vec tail = vec_lerp(bolt.from, bolt.to, progress(bolt.age, 0.22, 0.97));
        const ui_color color = color_fade(now->effect->color, bolt.hits ? 1 : 1.3 - bolt.age);
        shine_streak(now->canvas, tail, head, now->size * 3, color);
        shine_streak(now->canvas, tail, head, now->size * 0.9, white_hot(color));
        if (bolt.age < 0.3)
            shine_spot(now->canvas, bolt.from, 10, color);
        if (bolt.hits && bolt.age > 0.75)
            shine_spot(now->canvas, bolt.to, 12, COLOR_FLASH);
    }
}

void draw_fireballs(const effect_frame *now)
{
    for (int index = 0; index < now->effect->count; index++) {
        const shot ball = aim(now, index, 0.5);
        if (!is_alive(ball.age))
            continue;
        const ui_color color = color_fade(now->effect->color, swell(ball.age, 0.05, 0.8));
        const ui_vec head = vec_lerp(ball.from, ball.to, progress(ball.age, 0, 0.8));
        shine_streak(now->canvas, vec_lerp(ball.from, ball.to, progress(ball.age, 0.45, 1.25)),
                     head, now->size * 6, color);
        shine_spot(now->canvas, head, now->size * 6, color);
        shine_spot(now->canvas, head, now->size * 2.6, white_hot(color));
    }
}

void draw_spray(const effect_frame *now)
{
    const double bearing = vec_bearing(now->from, now->to);
    const ui_vec muzzle = vec_toward(now->from, bearing, now->grid->unit * 0.3);
    shine_streak(now->canvas, now->to, muzzle, now->size,
                 color_fade(now->effect->color, 0.6 * swell(now->age, 0.15, 0.6)));
    for (int particle = 0; particle < SPRAY_PARTICLES; particle++) {
        const double age = staggered(now, particle, SPRAY_PARTICLES, 0.6);
        if (!is_alive(age))
            continue;
        const ui_vec end = vec_toward(vec_toward(now->to, bearing, now->size), bearing + M_PI / 2,
                                      now->size * jitter(now, 0, particle));
        const ui_color color = color_mix(now->effect->color, COLOR_WHITE, 0.6 * (1 - age));
        shine_streak(now->canvas, vec_lerp(muzzle, end, greater(age - 0.15, 0)),
                     vec_lerp(muzzle, end, age), 4, color_fade(color, swell(age, 0.05, 0.75)));
    }
}

/* Where a bomb is at an age. It flies in an arc, and speeds up as it goes. */
static ui_vec bomb_position(const effect_frame *now, const shot *bomb, double age)
{
    const ui_vec at = vec_lerp(bomb->from, bomb->to, age * (0.5 + 0.5 * age));
    return (ui_vec){at.x, at.y - now->grid->unit * 1.1 * age * (1 - age)};
}

void draw_bombs(const effect_frame *now)
{
    for (int index = 0; index < now->effect->count; index++) {
        const shot bomb = aim(now, index, 0.35);
        if (!is_alive(bomb.age))
            continue;
        const ui_vec at = bomb_position(now, &bomb, bomb.age);
        const ui_vec before = bomb_position(now, &bomb, bomb.age - 0.2);
        shine_streak(now->canvas, before, at, now->size * 0.5, color_fade(now->effect->color, 0.7));
        art_draw(now->canvas, (ui_sprite){now->effect->text, now->effect->side, now->size, at,
                                          vec_bearing(before, at), progress(bomb.age, 0.85, 1)});
    }
}

/* Puffs rather than a line, so that the legs of a flight join without a seam. */
void draw_trail(const effect_frame *now)
{
    const ui_effect *effect = now->effect;
    const int puffs = (int)ceil(vec_length(vec_sub(now->to, now->from)) / 4);
    for (int puff = 0; puff < puffs; puff++) {
        const double along = (double)puff / puffs;
        const double left_at = along * (effect->duration - TRAIL_SECONDS);
        const double age = (now->age * effect->duration - left_at) / TRAIL_SECONDS;
        if (!is_alive(age))
            continue;
        const ui_color color = color_mix(effect->color, COLOR_DIM, ease(age));
        shine_spot(now->canvas, vec_lerp(now->from, now->to, along), now->size * (1 + age),
                   color_fade(color, 0.65 * (1 - age) * (1 - age)));
    }
}

void draw_flak(const effect_frame *now)
{
    for (int index = 0; index < FLAK_SHOTS; index++) {
        const double age = staggered(now, index, FLAK_SHOTS, 0.55);
        if (!is_alive(age))
            continue;
        const ui_vec burst = vec_add(
            now->to, vec_scale((ui_vec){jitter(now, 0, index), jitter(now, 1, index)}, now->size));
        shine_streak(now->canvas, now->from, burst, 3, color_fade(now->effect->color, 1 - 2 * age));
        shine_spot(now->canvas, burst, 6 + 12 * age, color_fade(COLOR_FIRE, 1 - age));
        shine_spot(now->canvas, burst, 7, color_fade(COLOR_WHITE, 1 - age));
    }
}
