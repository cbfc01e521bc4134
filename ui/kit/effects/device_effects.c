/* The effects of drives and special devices: jumps, black holes, cloaks, repair and stasis. */
#include "kit/effects/effect_drawing.h"

#include "kit/draw/art.h"

void draw_jump(const effect_frame *now)
{
    const ui_vec head = vec_lerp(now->from, now->to, ease_out(progress(now->age, 0, 0.5)));
    const ui_vec tail = vec_lerp(now->from, now->to, now->age * now->age);
    const double strength = 1 - ease(now->age);
    shine_streak(now->canvas, tail, head, now->size, color_fade(now->effect->color, strength));
    shine_streak(now->canvas, tail, head, now->size / 5, color_fade(COLOR_WHITE, strength));
}

void draw_ghost(const effect_frame *now)
{
    const ui_effect *effect = now->effect;
    art_draw(now->canvas, (ui_sprite){effect->text, effect->side, now->size,
                                      vec_lerp(now->from, now->to, ease(now->age)), effect->angle,
                                      1 - effect->share * (1 - ease(now->age))});
}

void draw_black_hole(const effect_frame *now)
{
    enum { MOTES = 40 };
    const double open = ease_out(swell(now->age, 0.3, 0.75));
    const double horizon = now->size * 0.42 * open;
    const ui_color color = color_fade(now->effect->color, open);
    for (int shade = 0; shade < 4; shade++)
        paint_disc(now->canvas, now->to, horizon * (1.25 + 0.25 * shade),
                   color_fade(COLOR_SPACE, 0.25 * open));
    shine_ring(now->canvas, now->to, horizon * 1.15, horizon * 1.5, color_fade(color, 0.8));
    for (int mote = 0; mote < MOTES; mote++) {
        const double fall = fmod(now->age * 1.8 + (double)mote / MOTES, 1);
        const double radius = lerp(now->size * 1.2, horizon, fall);
        const double angle = M_PI * jitter(now, 0, mote) + 4 * fall * fall;
        shine_streak(now->canvas, vec_toward(now->to, angle - 0.45, radius * 1.12),
                     vec_toward(now->to, angle, radius), 3,
                     color_fade(color_mix(color, COLOR_FLASH, fall), fall * open));
    }
    paint_disc(now->canvas, now->to, horizon, 0xff000000U);
    shine_ring(now->canvas, now->to, horizon, 4, color_fade(COLOR_FLASH, open));
}

void draw_crackle(const effect_frame *now)
{
    const ui_color color = color_fade(now->effect->color, swell(now->age, 0.05, 0.6));
    const int flicker = flicker_at(now, now->age, 10);
    shine_spot(now->canvas, now->to, now->size * 1.3, color_fade(color, 0.3));
    for (int arc = 4 * flicker; arc < 4 * flicker + 4; arc++) {
        const double angle = M_PI * jitter(now, 0, arc);
        shine_lightning(now->canvas, vec_toward(now->to, angle, now->size),
                        vec_toward(now->to, angle + 1.6, now->size * 0.6), 2.2,
                        now->effect->seed + (uint32_t)arc, color);
    }
}

void draw_shimmer(const effect_frame *now)
{
    enum { BANDS = 6 };
    for (int band = 0; band < BANDS; band++) {
        const double age = staggered(now, band, BANDS, 0.4);
        if (!is_alive(age))
            continue;
        const double along = 2 * age - 1;
        const ui_vec middle = vec_toward(now->to, now->effect->angle, along * now->size);
        const ui_vec half = {0, 0.8 * now->size * sqrt(1 - along * along)};
        const ui_color color = color_fade(now->effect->color, swell(age, 0.2, 0.7));
        shine_line(now->canvas, vec_sub(middle, half), vec_add(middle, half), 16,
                   color_fade(color, 0.3));
        shine_line(now->canvas, vec_sub(middle, half), vec_add(middle, half), 2, color);
    }
}

void draw_repair(const effect_frame *now)
{
    enum { CROSSES = 7, ARM = 4 };
    shine_spot(now->canvas, now->to, now->size * 1.4,
               color_fade(now->effect->color, 0.4 * swell(now->age, 0.2, 0.4)));
    for (int cross = 0; cross < CROSSES; cross++) {
        const double age = staggered(now, cross * 3 % CROSSES, CROSSES, 0.4);
        const ui_vec at =
            vec_add(now->to, vec_scale((ui_vec){2.0 * cross / (CROSSES - 1) - 1,
                                                0.4 + 0.3 * jitter(now, 0, cross) - age},
                                       now->size));
        const ui_color color = color_fade(now->effect->color, swell(age, 0.2, 0.6));
        for (int bar = 0; bar < 2; bar++)
            paint_line(now->canvas, vec_toward(at, bar * M_PI / 2, -ARM),
                       vec_toward(at, bar * M_PI / 2, ARM), 2.6, color);
    }
}

void draw_stasis_field(ui_canvas *canvas, ui_vec center, double radius, double strength)
{
    const ui_color color = color_fade(COLOR_ICE, strength);
    shine_spot(canvas, center, radius * 1.5, color_fade(0xff3f8cffU, 0.5 * strength));
    for (int edge = 0; edge < 6; edge++) {
        const ui_vec corner = vec_toward(center, edge * M_PI / 3, radius);
        const ui_vec next = vec_toward(center, (edge + 1) * M_PI / 3, radius);
        shine_line(canvas, corner, next, 12, color_fade(color, 0.3));
        shine_line(canvas, corner, next, 2.4, color);
        shine_streak(canvas, center, corner, 2, color_fade(color, 0.6));
    }
}

void draw_crystal(const effect_frame *now)
{
    draw_stasis_field(now->canvas, now->to, now->size * lerp(2, 1, ease_out(now->age)),
                      swell(now->age, 0.4, 0.8));
}
