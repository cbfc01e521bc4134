/* The function that draws each type of effect, and the helpers that those share. */
#ifndef UI_KIT_EFFECTS_EFFECT_DRAWING_H
#define UI_KIT_EFFECTS_EFFECT_DRAWING_H

#include "kit/draw/shapes.h"
#include "kit/effects/effects.h"

/* An effect at one moment, with its places and size in layout units. */
typedef struct effect_frame {
    ui_canvas *canvas;
    const ui_grid *grid;
    const ui_effect *effect;
    ui_vec from;
    ui_vec to;
    double size;
    double age; /* 0 to 1 */
} effect_frame;

/* A random number from -1 to 1 that is the same in every frame. `purpose` is less than 16. */
static inline double jitter(const effect_frame *now, uint32_t purpose, int index)
{
    return 2 * scatter(now->effect->seed + purpose, index) - 1;
}

/* Rises from 0 to 1 by the age `risen`, and falls back from the age `falling`. */
static inline double swell(double age, double risen, double falling)
{
    return progress(age, 0, risen) * (1 - ease(progress(age, falling, 1)));
}

/* The age of one part, when `count` of them start over the first `spread` of the effect. */
static inline double staggered(const effect_frame *now, int part, int count, double spread)
{
    const double delay = spread * part / count;
    return progress(now->age, delay, delay + 1 - spread);
}

/* Which of its `count` shapes something that flickers has at an age. */
static inline int flicker_at(const effect_frame *now, double age, int count)
{
    return now->canvas->reduced_motion ? 0 : (int)(age * count);
}

static inline bool is_alive(double age)
{
    return age > 0 && age < 1;
}

/* A jagged line whose shape is picked by `seed`. */
void shine_lightning(ui_canvas *canvas, ui_vec from, ui_vec to, double width, uint32_t seed,
                     ui_color color);

void draw_beams(const effect_frame *now);
void draw_lance(const effect_frame *now);
void draw_ripples(const effect_frame *now);
void draw_bolts(const effect_frame *now);
void draw_fireballs(const effect_frame *now);
void draw_spray(const effect_frame *now);
void draw_bombs(const effect_frame *now);
void draw_trail(const effect_frame *now);
void draw_flak(const effect_frame *now);

void draw_shield(const effect_frame *now);
void draw_explosion(const effect_frame *now);
void draw_debris(const effect_frame *now);
void draw_hulk(const effect_frame *now);
void draw_cloud(const effect_frame *now);
void draw_wave(const effect_frame *now);
void draw_charge(const effect_frame *now);
void draw_star(const effect_frame *now);

void draw_jump(const effect_frame *now);
void draw_ghost(const effect_frame *now);
void draw_black_hole(const effect_frame *now);
void draw_crackle(const effect_frame *now);
void draw_shimmer(const effect_frame *now);
void draw_repair(const effect_frame *now);
void draw_crystal(const effect_frame *now);

void draw_splash(const effect_frame *now);
void draw_bubbles(const effect_frame *now);
void draw_strands(const effect_frame *now);
void draw_discharge(const effect_frame *now);
void draw_shards(const effect_frame *now);

void draw_floating_text(const effect_frame *now);

#endif
