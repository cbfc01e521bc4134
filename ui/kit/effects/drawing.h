/* What the files of this folder share. */
#ifndef UI_KIT_EFFECTS_DRAWING_H
#define UI_KIT_EFFECTS_DRAWING_H

#include "kit/draw/shapes.h"
#include "kit/effects/effects.h"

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

/* -1 to 1, the same in every frame. `purpose` is less than 16. */
static inline double jitter(const moment *now, uint32_t purpose, int index)
{
    return 2 * scatter(now->effect->seed + purpose, index) - 1;
}

/* Rises from 0 to 1 by the age `risen`, and falls back from the age `falling`. */
static inline double swell(double age, double risen, double falling)
{
    return progress(age, 0, risen) * (1 - ease(progress(age, falling, 1)));
}

/* The age of one part, when `count` of them start over the first `spread` of the effect. */
static inline double staggered(const moment *now, int part, int count, double spread)
{
    const double delay = spread * part / count;
    return progress(now->age, delay, delay + 1 - spread);
}

static inline bool is_alive(double age)
{
    return age > 0 && age < 1;
}

/* A jagged line whose shape is picked by `seed`. */
void shine_lightning(ui_canvas *canvas, ui_vec from, ui_vec to, double width, uint32_t seed,
                     ui_color color);

void draw_beams(const moment *now);
void draw_lance(const moment *now);
void draw_ripples(const moment *now);
void draw_bolts(const moment *now);
void draw_fireballs(const moment *now);
void draw_spray(const moment *now);
void draw_bombs(const moment *now);
void draw_trail(const moment *now);
void draw_flak(const moment *now);

void draw_shield(const moment *now);
void draw_explosion(const moment *now);
void draw_debris(const moment *now);
void draw_cloud(const moment *now);
void draw_wave(const moment *now);
void draw_charge(const moment *now);
void draw_star(const moment *now);

void draw_jump(const moment *now);
void draw_ghost(const moment *now);
void draw_black_hole(const moment *now);
void draw_crackle(const moment *now);
void draw_shimmer(const moment *now);
void draw_mending(const moment *now);
void draw_crystal(const moment *now);

void draw_words(const moment *now);

#endif
