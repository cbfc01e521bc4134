#include "battle/effects.h"

#include "draw/art.h"
#include "draw/shapes.h"
#include "draw/text.h"

enum { WORDS_HEIGHT = 26 };

#define COLOR_FIRE 0xffff7a26U
#define COLOR_FLASH 0xffffeec2U

/* An effect at one moment, with its places and size in layout units. */
typedef struct moment {
    ui_canvas *canvas;
    const ui_board *board;
    const ui_effect *effect;
    ui_vec from;
    ui_vec to;
    double size;
    double age; /* 0 to 1 */
} moment;

void effects_add(ui_effects *effects, ui_effect effect)
{
    effect.seed = effects->added * 16;
    effects->items[effects->added++ % MAX_EFFECTS] = effect;
    effects->last_end = greater(effects->last_end, effect.start + effect.duration);
}

/* -1 to 1, the same in every frame. */
static double jitter(const moment *now, uint32_t purpose, int index)
{
    return 2 * scatter(now->effect->seed + purpose, index) - 1;
}

/* Where one shot of several leaves and ends. Those that miss fly wide, and on past the target. */
static bool aim_shot(const moment *now, int shot, ui_vec *from, ui_vec *to)
{
    const double unit = now->board->unit;
    const double bearing = vec_bearing(now->from, now->to);
    const int count = now->effect->count;
    /* Multiplying by a prime above any count shuffles the shots. */
    const bool hits = (shot * 19 + 2) % count < ceil(now->effect->share * count);
    const double lane = count > 1 ? 2.0 * (shot * 17 % count) / (count - 1) - 1 : 0;
    const ui_vec muzzle = {0.24 - 0.14 * fabs(lane), 0.2 * lane};
    const ui_vec end = hits ? (ui_vec){0.1 * jitter(now, 0, shot), 0.16 * jitter(now, 1, shot)}
                            : (ui_vec){0.55, copysign(0.42, lane) + 0.08 * jitter(now, 1, shot)};
    *from = vec_add(now->from, vec_rotate(vec_scale(muzzle, unit), bearing));
    *to = vec_add(now->to, vec_rotate(vec_scale(end, unit), bearing));
    return hits;
}

/* One shot's own age, when `count` of them start over the first `spread` of the effect. */
static double staggered(const moment *now, int shot, double spread)
{
    const double delay = spread * shot / now->effect->count;
    return progress(now->age, delay, delay + 1 - spread);
}

static void draw_beam(const moment *now)
{
    for (int ray = 0; ray < now->effect->count; ray++) {
        const double age = staggered(now, ray, 0.3);
        if (age <= 0 || age >= 1)
            continue;
        ui_vec from;
        ui_vec to;
        const bool hits = aim_shot(now, ray, &from, &to);
        const double strength = 1 - ease(progress(age, 0.55, 1));
        const ui_color color = color_fade(now->effect->color, strength);
        const ui_vec head = vec_lerp(from, to, ease_out(progress(age, 0, 0.22)));
        shine_spot(now->canvas, from, 5 + now->size * 1.6, color);
        if (!hits) {
            shine_streak(now->canvas, head, from, now->size * 1.8, color_fade(color, 0.8));
            continue;
        }
        shine_line(now->canvas, from, head, now->size * 5, color_fade(color, 0.42));
        shine_line(now->canvas, from, head, now->size * 1.8, color);
        shine_line(now->canvas, from, head, now->size * 0.6, color_fade(COLOR_WHITE, strength));
        shine_spot(now->canvas, head, 8 + now->size * 2.4, color_mix(color, COLOR_FLASH, 0.3));
    }
}

static void draw_bolts(const moment *now)
{
    for (int bolt = 0; bolt < now->effect->count; bolt++) {
        const double age = staggered(now, bolt, 0.62);
        if (age <= 0 || age >= 1)
            continue;
        ui_vec from;
        ui_vec to;
        const bool hits = aim_shot(now, bolt, &from, &to);
        const ui_vec head = vec_lerp(from, to, progress(age, 0, 0.75));
        const ui_vec tail = vec_lerp(from, to, progress(age, 0.25, 1));
        shine_streak(now->canvas, tail, head, now->size * 3, now->effect->color);
        shine_streak(now->canvas, tail, head, now->size * 0.8, COLOR_WHITE);
        if (age < 0.3)
            shine_spot(now->canvas, from, 9, now->effect->color);
        if (hits && age > 0.75)
            shine_spot(now->canvas, to, 13, COLOR_FLASH);
    }
}

static void draw_bombs(const moment *now)
{
    for (int bomb = 0; bomb < now->effect->count; bomb++) {
        const double age = staggered(now, bomb, 0.4);
        if (age <= 0 || age >= 1)
            continue;
        ui_vec from;
        ui_vec to;
        aim_shot(now, bomb, &from, &to);
        art_draw(now->canvas, (ui_sprite){.name = now->effect->text,
                                          .side = now->effect->side,
                                          .size = now->size,
                                          .center = vec_lerp(from, to, age * (0.4 + 0.6 * age)),
                                          .angle = vec_bearing(from, to),
                                          .transparency = progress(age, 0.85, 1)});
    }
}

/* Puffs rather than a line, so that the legs of a flight join without a seam. */
static void draw_trail(const moment *now)
{
    const ui_effect *effect = now->effect;
    const int puffs = (int)ceil(vec_length(vec_sub(now->to, now->from)) / 4);
    for (int puff = 0; puff < puffs; puff++) {
        const double along = (double)puff / puffs;
        const double left_at = along * (effect->duration - TRAIL_SECONDS);
        const double age = (now->age * effect->duration - left_at) / TRAIL_SECONDS;
        if (age <= 0 || age >= 1)
            continue;
        const ui_color color = color_mix(effect->color, COLOR_DIM, ease_out(age));
        shine_spot(now->canvas, vec_lerp(now->from, now->to, along), now->size * (1 + age),
                   color_fade(color, 0.5 * (1 - age) * (1 - age)));
    }
}

static void draw_shield(const moment *now)
{
    const double strength = progress(now->age, 0, 0.12) * (1 - ease(progress(now->age, 0.4, 1)));
    const ui_color color = color_fade(COLOR_SHIELD, strength);
    const double bearing = vec_bearing(now->to, now->from);
    shine_ring(now->canvas, now->to, now->size, 4, color_fade(color, 0.25));
    shine_arc(now->canvas, now->to, now->size - 4, 24, bearing, color_fade(color, 0.6));
    shine_arc(now->canvas, now->to, now->size, 4, bearing, color_fade(COLOR_WHITE, strength));
}

static void draw_explosion(const moment *now)
{
    const double spread = ease_out(now->age);
    const double fade = (1 - now->age) * (1 - now->age);
    const ui_color fire = now->effect->color ? now->effect->color : COLOR_FIRE;
    for (int puff = 0; puff < 4; puff++) {
        const ui_vec at =
            vec_toward(now->to, M_PI * jitter(now, 0, puff), 0.4 * now->size * spread);
        shine_spot(now->canvas, at, now->size * lerp(0.4, 0.8, spread), color_fade(fire, fade));
    }
    shine_spot(now->canvas, now->to, now->size * lerp(0.5, 0.9, spread),
               color_fade(COLOR_FLASH, 1 - progress(now->age, 0.05, 0.45)));
    for (int spark = 0; spark < 5 + now->size / 4; spark++) {
        const double angle = M_PI * jitter(now, 1, spark);
        const double reach = now->size * (1.15 + 0.55 * jitter(now, 2, spark)) * spread;
        shine_streak(now->canvas, vec_toward(now->to, angle, reach * lerp(0.5, 0.95, now->age)),
                     vec_toward(now->to, angle, reach), 2.6,
                     color_fade(color_mix(COLOR_FLASH, fire, now->age), 1 - now->age));
    }
}

static void draw_ring(const moment *now, double radius, double strength)
{
    const ui_color color = color_fade(now->effect->color, strength);
    shine_ring(now->canvas, now->to, radius, 16, color_fade(color, 0.45));
    shine_ring(now->canvas, now->to, radius, 3, color);
}

static void draw_jump(const moment *now)
{
    const ui_vec head = vec_lerp(now->from, now->to, ease_out(progress(now->age, 0, 0.5)));
    const ui_vec tail = vec_lerp(now->from, now->to, now->age * now->age);
    const double strength = 1 - ease(now->age);
    shine_streak(now->canvas, tail, head, now->size, color_fade(now->effect->color, strength));
    shine_streak(now->canvas, tail, head, now->size / 5, color_fade(COLOR_WHITE, strength));
    shine_spot(now->canvas, now->from, now->size * 1.6, color_fade(COLOR_WHITE, 1 - 3 * now->age));
}

static void draw_words(const moment *now)
{
    ui_canvas *canvas = now->canvas;
    const ui_effect *effect = now->effect;
    const double opacity = progress(now->age, 0, 0.08) * (1 - ease(progress(now->age, 0.72, 1)));
    const double text = text_width(canvas, FONT_HEADING, effect->text);
    const double detail = effect->detail[0] ? text_width(canvas, FONT_BOLD, effect->detail) + 8 : 0;
    const double rise = now->board->unit * 0.4;
    /* In the top row they start lower, so that they still have room to rise. */
    const ui_vec start = {now->to.x, greater(now->to.y - now->board->unit * 0.5,
                                             now->board->box.y + rise + WORDS_HEIGHT / 2.0)};
    ui_box box =
        box_keep_inside(box_around(start, text + detail + 18, WORDS_HEIGHT), now->board->box);
    box.y -= rise * lerp(ease_out(now->age), now->age, 0.6);
    paint_box(canvas, box, WORDS_HEIGHT, color_fade(COLOR_SPACE, 0.82 * opacity));
    box = box_inset(box, 9, 0);
    text_line(canvas, box, pen_left(FONT_HEADING, color_fade(effect->color, opacity)),
              effect->text);
    text_line(canvas, box, pen_right(FONT_BOLD, color_fade(COLOR_DANGER, opacity)), effect->detail);
}

static void draw_effect(const moment *now)
{
    switch (now->effect->type) {
    case EFFECT_BEAM:
        draw_beam(now);
        break;
    case EFFECT_BOLTS:
        draw_bolts(now);
        break;
    case EFFECT_BOMBS:
        draw_bombs(now);
        break;
    case EFFECT_TRAIL:
        draw_trail(now);
        break;
    case EFFECT_SHIELD:
        draw_shield(now);
        break;
    case EFFECT_EXPLOSION:
        draw_explosion(now);
        break;
    case EFFECT_WAVE:
        draw_ring(now, now->size * ease_out(now->age), (1 - now->age) * (1 - now->age));
        break;
    case EFFECT_CHARGE:
        draw_ring(now, now->size * (1 - now->age * now->age), ease_out(now->age));
        break;
    case EFFECT_JUMP:
        draw_jump(now);
        break;
    case EFFECT_WORDS:
        draw_words(now);
        break;
    }
}

void effects_draw(ui_canvas *canvas, const ui_board *board, const ui_effects *effects, double now)
{
    /* Words go last, over everything. */
    for (int words = 0; words <= 1; words++) {
        for (const ui_effect *effect = effects->items; effect < effects->items + MAX_EFFECTS;
             effect++) {
            const double age = progress(now, effect->start, effect->start + effect->duration);
            if (age > 0 && age < 1 && (effect->type == EFFECT_WORDS) == words)
                draw_effect(&(moment){canvas, board, effect, board_point(board, effect->from),
                                      board_point(board, effect->to), effect->size * board->unit,
                                      age});
        }
    }
}
