/* The effects of living things: slime, digestion, division and a discharge of lightning. */
#include "kit/effects/effect_drawing.h"

static void draw_drop(const effect_frame *now, ui_vec at, double radius, double opacity)
{
    const ui_color color = color_fade(now->effect->color, opacity);
    shine_spot(now->canvas, at, radius * 3, color_fade(color, 0.35));
    paint_disc(now->canvas, at, radius, color_fade(color, 0.7));
    paint_disc(now->canvas, vec_toward(at, -2.2, radius * 0.35), radius * 0.3,
               color_fade(COLOR_WHITE, 0.7 * opacity));
}

void draw_splash(const effect_frame *now)
{
    const double spread = ease_out(now->age);
    shine_spot(now->canvas, now->to, now->size * lerp(0.5, 1, spread),
               color_fade(now->effect->color, 0.55 * swell(now->age, 0.05, 0.1)));
    for (int drop = 0; drop < now->effect->count; drop++) {
        const double reach = now->size * (0.72 + 0.28 * jitter(now, 1, drop)) * spread;
        const double radius = now->grid->unit * (0.045 + 0.025 * jitter(now, 2, drop));
        draw_drop(now, vec_toward(now->to, 2.4 * drop + jitter(now, 0, drop), reach),
                  radius * (1 - 0.6 * now->age), swell(now->age, 0.08, 0.5));
    }
}

void draw_bubbles(const effect_frame *now)
{
    enum { BUBBLES = 16 };
    shine_spot(now->canvas, now->to, now->size * 1.6,
               color_fade(now->effect->color, 0.22 * swell(now->age, 0.3, 0.45)));
    for (int bubble = 0; bubble < BUBBLES; bubble++) {
        const double age = staggered(now, bubble, BUBBLES, 0.55);
        if (!is_alive(age))
            continue;
        const ui_vec at = vec_toward(now->to, 2.4 * bubble + 0.8 * age,
                                     now->size * (0.45 + 0.3 * jitter(now, 0, bubble) + 0.3 * age));
        const double radius = now->size * (0.13 + 0.06 * jitter(now, 1, bubble)) * ease_out(age);
        shine_ring(now->canvas, at, radius, 2.2,
                   color_fade(now->effect->color, 0.75 * swell(age, 0.2, 0.75)));
    }
}

/* Each strand is thinnest in the middle, and parts there. */
/* Each strand is thinnest in the middle, and parts there. */
void draw_strands(const effect_frame *now)
{
    enum { STRANDS = 3, BEADS = 48 };
    const double across = vec_bearing(now->from, now->to) + M_PI / 2;
    const ui_vec head = vec_lerp(now->from, now->to, ease(progress(now->age, 0, 0.55)));
    const ui_color color = color_fade(now->effect->color, 0.3 * swell(now->age, 0.45, 0.7));
    for (int strand = 0; strand < STRANDS; strand++) {
        const double thinning = progress(now->age, 0.35, strand == 1 ? 1 : 0.85);
        for (int bead = 1; bead < BEADS; bead++) {
            const double along = (double)bead / BEADS;
            const double waist = sin(M_PI * along);
            const double width = now->size * (1 - waist * lerp(0.3, 1.2, thinning));
            const double aside = (strand - 1) * now->size * (1.3 - 0.7 * waist) +
                                 2 * sin(7 * along + 14 * now->age + strand);
            if (width > 0)
                shine_spot(now->canvas, vec_toward(vec_lerp(now->from, head, along), across, aside),
                           width, color_fade(color, waist));
        }
    }
}

/* One bolt from the middle to a square, with two forks at its end. */
static void draw_arm(const effect_frame *now, int arm, ui_vec end)
{
    enum { FLICKERS = 12 };
    const double age = progress(now->age, 0.04 + 0.04 * jitter(now, 0, arm), 1);
    const ui_color color = color_fade(now->effect->color, swell(age, 0.02, 0.5));
    const ui_vec head = vec_lerp(now->to, end, ease_out(progress(age, 0, 0.2)));
    const int flicker = flicker_at(now, age, FLICKERS) + 31 * arm;
    const uint32_t seed = now->effect->seed + (uint32_t)flicker;
    const double bearing = vec_bearing(now->to, end);
    shine_lightning(now->canvas, vec_toward(now->to, bearing, now->grid->unit * 0.15), head, 3.2,
                    seed, color);
    shine_spot(now->canvas, head, now->grid->unit * 0.45, color_fade(color, 0.6));
    for (int fork = -1; fork <= 1 && age > 0.15; fork += 2)
        shine_lightning(now->canvas, head,
                        vec_toward(head, bearing + fork * (1 + 0.6 * jitter(now, 1, flicker)),
                                   now->grid->unit * 0.38),
                        1.5, seed + 7, color_fade(color, 0.8));
}

void draw_discharge(const effect_frame *now)
{
    const ui_effect *effect = now->effect;
    for (int arm = 0; arm < 9; arm++) {
        const int row = arm / 3;
        const ui_vec step = {arm % 3 - 1, row - 1};
        const ui_vec end =
            grid_point(now->grid, vec_add(effect->to, vec_scale(step, effect->size)));
        if (vec_length(step) > 0 && box_contains(now->grid->box, end))
            draw_arm(now, arm, end);
    }
    shine_spot(now->canvas, now->to, now->grid->unit * 0.7,
               color_fade(color_mix(effect->color, COLOR_WHITE, 0.5), swell(now->age, 0.08, 0.2)));
}

void draw_shards(const effect_frame *now)
{
    enum { SHARDS = 14 };
    const double out = now->effect->share > 0 ? ease_out(now->age) : 1 - now->age * now->age;
    const ui_color color = color_fade(now->effect->color, swell(now->age, 0.15, 0.7));
    for (int shard = 0; shard < SHARDS; shard++) {
        const double angle = 2 * M_PI * shard / SHARDS + 0.2 * jitter(now, 0, shard) + 0.7 * out;
        const double reach = now->size * lerp(0.15, 0.8 + 0.2 * jitter(now, 1, shard), out);
        const ui_vec middle = vec_toward(now->to, angle, reach);
        const double half = now->size * (0.17 + 0.06 * jitter(now, 2, shard));
        for (int tip = -1; tip <= 1; tip += 2) {
            const ui_vec point = vec_toward(middle, angle, tip * half);
            shine_streak(now->canvas, point, middle, half * 0.8, color);
            shine_streak(now->canvas, point, middle, 2, color | 0xffffffU);
        }
    }
}
