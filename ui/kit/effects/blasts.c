/* Effects that spread from one point: shield flares, explosions, debris, clouds and rings. */
#include "kit/effects/effect_drawing.h"

#include "kit/draw/art.h"

#define COLOR_EMBER 0xffd8301aU
#define COLOR_WRECK 0xff8c94a8U

void draw_shield(const effect_frame *now)
{
    const double share = now->effect->share;
    const double strength = swell(now->age, 0.1, 0.4) * lerp(0.4, 1, share);
    const ui_color color = color_fade(now->effect->color, strength);
    const double bearing = vec_bearing(now->to, now->from);
    shine_ring(now->canvas, now->to, now->size, 4, color_fade(color, 0.6 * share));
    shine_arc(now->canvas, now->to, now->size - 4, lerp(12, 34, share), bearing, color);
    shine_arc(now->canvas, now->to, now->size, 3.5, bearing, color_fade(COLOR_WHITE, strength));
    /* A ripple runs inward from where the shots land. */
    shine_arc(now->canvas, now->to, now->size * (1 - 0.6 * now->age), 4, bearing,
              color_fade(color, share * (1 - now->age)));
}

void draw_explosion(const effect_frame *now)
{
    const double spread = ease_out(now->age);
    const double heat = 1 - ease(now->age);
    const ui_color fire =
        color_mix(now->effect->color ? now->effect->color : COLOR_FIRE, COLOR_EMBER, now->age);
    for (int puff = 0; puff < 5; puff++) {
        const ui_vec at = vec_toward(now->to, 1.26 * puff + 0.6 * jitter(now, 0, puff),
                                     now->size * spread * (0.45 + 0.2 * jitter(now, 3, puff)));
        shine_spot(now->canvas, at, now->size * lerp(0.35, 0.7, spread),
                   color_fade(fire, 0.75 * heat));
    }
    if (!now->canvas->reduced_motion)
        shine_spot(now->canvas, now->to, now->size * lerp(0.5, 0.85, spread),
                   color_fade(COLOR_FLASH, 0.8 * (1 - progress(now->age, 0.03, 0.28))));
    for (int spark = 0; spark < 5 + 18 * now->effect->size; spark++) {
        const double angle = M_PI * jitter(now, 1, spark);
        const double reach = now->size * (1.15 + 0.55 * jitter(now, 2, spark)) * spread;
        shine_streak(now->canvas, vec_toward(now->to, angle, reach * lerp(0.5, 0.95, now->age)),
                     vec_toward(now->to, angle, reach), 2.6,
                     color_fade(color_mix(COLOR_FLASH, fire, now->age), 1 - now->age));
    }
}

void draw_debris(const effect_frame *now)
{
    const double opacity = swell(now->age, 0.08, 0.55);
    for (int piece = 0; piece < now->effect->count; piece++) {
        const double reach = now->size * (0.7 + 0.3 * jitter(now, 1, piece));
        const ui_vec at = vec_toward(now->to, M_PI * jitter(now, 0, piece),
                                     reach * lerp(ease_out(now->age), now->age, 0.3));
        const double spin = jitter(now, 2, piece) * (3 + 9 * now->age);
        const double half = 2.6 + 1.6 * jitter(now, 3, piece);
        const ui_color color = piece % 3 ? COLOR_WRECK : now->effect->color;
        paint_line(now->canvas, vec_toward(at, spin, -half), vec_toward(at, spin, half), 2.4,
                   color_fade(color, opacity));
        shine_spot(now->canvas, at, 7, color_fade(now->effect->color, 0.7 * (1 - now->age)));
    }
}

void draw_hulk(const effect_frame *now)
{
    const ui_effect *effect = now->effect;
    const ui_vec at = vec_lerp(now->from, now->to, ease_out(now->age));
    const double angle = effect->angle + jitter(now, 0, 0) * now->age / sqrt(effect->size);
    const double left = 1 - ease(progress(now->age, 0.5, 1));
    const double scale = lerp(1, 0.75, now->age);
    art_draw_warped(now->canvas,
                    (ui_sprite){effect->text, effect->side, now->size, at, angle, 1 - left},
                    (ui_warp){scale, scale, .shade = 0.7 * progress(now->age, 0, 0.3)});
    for (int fire = 0; fire < 3; fire++) {
        const ui_vec place = {0.25 * (fire - 1), 0.15 * jitter(now, 1, fire)};
        shine_spot(now->canvas, vec_add(at, vec_rotate(vec_scale(place, now->size), angle)),
                   now->size * (0.22 + 0.08 * jitter(now, 2, fire)),
                   color_fade(color_mix(COLOR_FIRE, COLOR_EMBER, now->age), 0.8 * left));
    }
}

void draw_cloud(const effect_frame *now)
{
    const ui_color color = color_fade(now->effect->color, swell(now->age, 0.15, 0.4));
    for (int puff = 0; puff < 9; puff++) {
        const double away = now->size * ease_out(now->age) * (0.5 + 0.25 * jitter(now, 1, puff));
        const double angle = 0.7 * puff + now->age;
        shine_spot(now->canvas, vec_toward(now->to, angle, away),
                   now->size * lerp(0.35, 0.7, now->age), color_fade(color, 0.3));
        shine_spot(now->canvas, vec_toward(now->to, -angle, 1.3 * away), 3, color);
    }
}

static void shine_halo(const effect_frame *now, double radius, double strength)
{
    const ui_color color = color_fade(now->effect->color, strength);
    shine_ring(now->canvas, now->to, radius, 8 + now->size * 0.16, color_fade(color, 0.5));
    shine_ring(now->canvas, now->to, radius, 3, color);
}

void draw_wave(const effect_frame *now)
{
    shine_halo(now, now->size * ease_out(now->age), 1 - ease(now->age));
}

void draw_charge(const effect_frame *now)
{
    shine_halo(now, now->size * (1 - 0.8 * now->age * now->age), swell(now->age, 0.5, 0.8));
}

void draw_star(const effect_frame *now)
{
    if (now->canvas->reduced_motion)
        return;
    const double strength = swell(now->age, 0.25, 0.3);
    shine_spot(now->canvas, now->to, now->size * 0.8, color_fade(now->effect->color, strength));
    shine_spot(now->canvas, now->to, now->size * 0.35, color_fade(COLOR_WHITE, strength));
    for (int point = 0; point < 4; point++) {
        const ui_vec tip = vec_toward(now->to, point * M_PI / 2, now->size * 1.3 * strength);
        shine_streak(now->canvas, tip, now->to, now->size * 0.3,
                     color_fade(now->effect->color, strength));
        shine_streak(now->canvas, tip, now->to, 3, color_fade(COLOR_WHITE, strength));
    }
}
