/* The weights by which the commodore chooses its squares and targets. tools/train.sh tunes them. */
#ifndef AI_COMMODORE_STYLE_H
#define AI_COMMODORE_STYLE_H

#include "core/dice.h"
#include "core/numbers.h"

typedef enum weight_id {
    /* What a stack is worth, for each of its shares in a stack_power. */
    WEIGHT_ENEMY_COST,
    WEIGHT_ENEMY_THREAT,
    WEIGHT_ENEMY_ENDURANCE,
    WEIGHT_OWN_COST,
    WEIGHT_OWN_THREAT,
    WEIGHT_OWN_ENDURANCE,

    /* What makes a target better or worse than that. */
    WEIGHT_COLONY,
    WEIGHT_FINISH, /* the firing takes much of what is left of it */
    WEIGHT_DOOMED, /* salvos are on their way to it */

    /* Salvos and specials. */
    WEIGHT_LAUNCH,
    WEIGHT_UNSURE_LAUNCH, /* what a launch loses for each square past the sure range */
    WEIGHT_SAVE_MISSILES, /* the least that a launch from a rack must keep of its worth */
    WEIGHT_IMPAIR,
    WEIGHT_FREEZE,

    /* The danger of a square. */
    WEIGHT_DANGER,
    WEIGHT_ADDED_DANGER,    /* above what the enemy could do to a friend in any case */
    WEIGHT_STANDING_DANGER, /* the enemy need not move, and so can fire and get away */
    WEIGHT_SALVO_DANGER,
    WEIGHT_REACTION,
    WEIGHT_OUTRUN_SALVO,

    /* The rest of a square's merit. */
    WEIGHT_STAY,
    WEIGHT_APPROACH,
    WEIGHT_COHESION,
    WEIGHT_GUARD,

    WEIGHT_COUNT,
} weight_id;

/* What the weights depend on. Each is about -1 to 1. */
typedef enum circumstance {
    CIRCUMSTANCE_ALWAYS,
    CIRCUMSTANCE_LEAD,
    CIRCUMSTANCE_QUIET,     /* rounds without damage */
    CIRCUMSTANCE_ATTACKING, /* or else is the side that loses when time is up */
    CIRCUMSTANCE_BESIEGING,
    CIRCUMSTANCE_GUARDING,
    CIRCUMSTANCE_FRIENDS_IN_DANGER,
    CIRCUMSTANCE_FASTER,
    CIRCUMSTANCE_LONGER_GUNS,
    CIRCUMSTANCE_MORE_LAUNCHERS, /* on its side than on the enemy's */
    CIRCUMSTANCE_FRAGILE,        /* more of its side's threat than of its endurance */
    CIRCUMSTANCE_HAS_FIRED,
    CIRCUMSTANCE_ENEMY_REPAIRS, /* the share of its side's fire that repair undoes */
    CIRCUMSTANCE_LIMIT_NEAR,    /* above 0 for that side, and below for the other */
    CIRCUMSTANCE_COUNT,
} circumstance;

/* A weight is the sum, over the circumstances, of how far each holds times its entry here. */
typedef struct style {
    float weights[CIRCUMSTANCE_COUNT][WEIGHT_COUNT];
} style;

/* From assets/players/commodore.tsv. */
extern const style commodore_style;

/* Copies a style with each weight moved by `amount`, up or down at random. */
static inline void vary_style(const style *original, float amount, dice *source, style *varied)
{
    *varied = *original;
    uint64_t signs = dice_bits(source);
    for (int32_t index = 0; index < WEIGHT_COUNT; index++, signs >>= 1)
        varied->weights[CIRCUMSTANCE_ALWAYS][index] += signs & 1 ? amount : -amount;
}

/* Below 1 it makes a bolder style, and above 1 a warier one. */
static inline void scale_caution(style *manner, float factor)
{
    static const weight_id cautious[] = {WEIGHT_DANGER, WEIGHT_ADDED_DANGER, WEIGHT_STANDING_DANGER,
                                         WEIGHT_COHESION};
    for (int32_t row = 0; row < CIRCUMSTANCE_COUNT; row++)
        for (size_t index = 0; index < COUNT_OF(cautious); index++)
            manner->weights[row][cautious[index]] *= factor;
}

#endif
