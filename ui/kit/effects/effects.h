/* Visual effects: beams, blasts and floating text. Each is a pure function of its age, so any
 * moment can be drawn without those before it. */
#ifndef UI_KIT_EFFECTS_EFFECTS_H
#define UI_KIT_EFFECTS_EFFECTS_H

#include "kit/draw/canvas.h"
#include "kit/draw/grid.h"

#include <starfray/scenario.h>

enum { MAX_EFFECTS = 384, EFFECT_TEXT_SIZE = 32 };

/* How long a trail hangs in space behind a salvo, in seconds. */
#define TRAIL_SECONDS 0.7

#define COLOR_FIRE 0xffff7a26U
#define COLOR_FLASH 0xffffeec2U
#define COLOR_ICE 0xff9fe8ffU
#define COLOR_SLIME 0xff60e090U
#define COLOR_CRYSTAL 0xffb488ffU

typedef enum ui_effect_type {
    /* `count` shots of width `size` go `from` `to`, and a `share` of them hit. */
    EFFECT_BEAM,
    EFFECT_BEADS,     /* a beam with pulses that run along it */
    EFFECT_LIGHTNING, /* a beam that forks and flickers */
    EFFECT_HELIX,     /* a twisted beam that runs on through its target */
    EFFECT_LANCE,     /* one great beam, gathered at the muzzle */
    EFFECT_RIPPLES,   /* a train of wave fronts */
    EFFECT_BOLTS,     /* a stream of short shots */
    EFFECT_FIREBALLS,
    EFFECT_SPRAY, /* a cone of particles */
    EFFECT_BOMBS, /* the art named by `text` */

    EFFECT_TRAIL,   /* of a salvo that flies `from` `to` in all but the last TRAIL_SECONDS */
    EFFECT_JUMP,    /* a streak `from` `to` */
    EFFECT_GHOST,   /* the art named by `text` drifts `from` `to` at an `angle`, and fades */
    EFFECT_HULK,    /* the same, but it burns, blackens and tumbles */
    EFFECT_FLAK,    /* short shots `from` a stack at what is near `to` */
    EFFECT_STRANDS, /* slime of width `size` that is drawn out `from` `to`, and parts */

    /* These have a radius of `size` about `to`. */
    EFFECT_SHIELD, /* flares on the side that faces `from`, as brightly as its `share` */
    EFFECT_EXPLOSION,
    EFFECT_DEBRIS, /* `count` fragments */
    EFFECT_CLOUD,
    EFFECT_WAVE,   /* a ring that spreads */
    EFFECT_CHARGE, /* a ring that closes */
    EFFECT_STAR,   /* a flash with four points */
    EFFECT_BLACK_HOLE,
    EFFECT_CRACKLE, /* sparks that crawl over a hull */
    EFFECT_SHIMMER, /* bands of light that sweep toward `angle` */
    EFFECT_REPAIR,
    EFFECT_CRYSTAL, /* a stasis field closing */
    EFFECT_SPLASH,  /* `count` drops */
    EFFECT_BUBBLES,
    EFFECT_DISCHARGE, /* lightning along the rows, columns and diagonals */
    EFFECT_SHARDS,    /* splinters that fly apart if `share` is 1, and together if it is 0 */

    EFFECT_TEXT, /* `text` and then `detail`, floating up from `to` */
} ui_effect_type;

/* Places and sizes are in squares, and times in seconds of the scene's clock. */
typedef struct ui_effect {
    ui_effect_type type;
    double start;
    double duration;
    ui_vec from;
    ui_vec to;
    double size;
    double angle;
    int count;
    double share;
    ui_color color;
    fray_side side;
    char text[FRAY_MESSAGE_SIZE]; /* a sprite's name may hold a path */
    char detail[EFFECT_TEXT_SIZE];
    bool is_banner; /* of text: see ui_floating_text */
    uint32_t seed;  /* set by effects_add */
} ui_effect;

/* A ring buffer, in which the newest effect replaces the oldest. Start from zeroes. */
typedef struct ui_effects {
    ui_effect items[MAX_EFFECTS];
    uint32_t added;
    double last_end;
} ui_effects;

void effects_add(ui_effects *effects, ui_effect effect);

/* A label of `text` and then `detail`, which may be NULL, about the thing that is `at` a point. */
typedef struct ui_floating_text {
    ui_vec at;
    double start;
    ui_color color;
    const char *text;
    const char *detail;
    bool below;     /* rather than above, so as not to hide shots that come from there */
    bool is_banner; /* keeps its place in the picture when only a part of the grid is shown */
} ui_floating_text;

/* Places the label as near to its point as the board's edges and other labels allow. */
void effects_add_text(ui_effects *effects, ui_floating_text label);

/* The box that an EFFECT_TEXT covers at a time, in squares. */
ui_box floating_text_box(const ui_effect *label, double time);

/* Text is drawn by a separate call, so that stack labels can lie over the blasts and under the
 * text. */
void effects_draw(ui_canvas *canvas, const ui_grid *grid, const ui_effects *effects, double now);
void effects_draw_text(ui_canvas *canvas, const ui_grid *grid, const ui_effects *effects,
                       double now);

/* Draws the stasis field that stays around a frozen stack. Lengths are in layout units. */
void draw_stasis_field(ui_canvas *canvas, ui_vec center, double radius, double strength);

#endif
