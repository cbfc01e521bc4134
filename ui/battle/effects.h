/* Beams, blasts and floating words. Each is a pure function of its age, so any moment can be drawn
 * without those before it. */
#ifndef UI_BATTLE_EFFECTS_H
#define UI_BATTLE_EFFECTS_H

#include "battle/board.h"

enum { MAX_EFFECTS = 384, EFFECT_TEXT_SIZE = 32 };

/* How long a trail hangs in space behind a salvo, in seconds. */
#define TRAIL_SECONDS 0.7

typedef enum ui_effect_type {
    EFFECT_BEAM,      /* `count` rays of width `size`, `from` `to`; a `share` of them hit */
    EFFECT_BOLTS,     /* as a beam, but a stream of short shots */
    EFFECT_BOMBS,     /* `count` of the art named by `text` fall `from` `to` */
    EFFECT_TRAIL,     /* of a salvo that flies `from` `to` in all but the last TRAIL_SECONDS */
    EFFECT_SHIELD,    /* flares around `to`, on the side that faces `from` */
    EFFECT_EXPLOSION, /* of radius `size` at `to` */
    EFFECT_WAVE,      /* a ring that spreads from `to` out to `size` */
    EFFECT_CHARGE,    /* a ring that closes on `to` from `size` */
    EFFECT_JUMP,      /* a streak `from` `to` */
    EFFECT_WORDS,     /* `text` and then `detail`, floating up from `to` */
} ui_effect_type;

/* Places and sizes are in squares, and times in seconds of the scene's clock. */
typedef struct ui_effect {
    ui_effect_type type;
    double start;
    double duration;
    ui_vec from;
    ui_vec to;
    double size;
    int count;
    double share;
    ui_color color;
    fray_side side;
    char text[EFFECT_TEXT_SIZE];
    char detail[EFFECT_TEXT_SIZE];
    uint32_t seed; /* set by effects_add */
} ui_effect;

/* A ring in which the newest replaces the oldest. Start from zeroes. */
typedef struct ui_effects {
    ui_effect items[MAX_EFFECTS];
    uint32_t added;
    double last_end;
} ui_effects;

void effects_add(ui_effects *effects, ui_effect effect);
void effects_draw(ui_canvas *canvas, const ui_board *board, const ui_effects *effects, double now);

#endif
