/* The battles that training is done on. Their seeds are apart from any that a benchmark uses. */
#ifndef PLAYERS_EXERCISES_H
#define PLAYERS_EXERCISES_H

#include "player.h"

#include "tactical/state.h"

typedef struct exercise {
    fray_setup *setup;
    /* The attacker's ships are multiplied by this and the defender's divided, to make it close. */
    double handicap;
} exercise;

typedef struct exercises {
    int32_t count;
    exercise *items;
} exercises;

/* Mirror battles alone, or with them different fleets, sieges, stock designs and scenarios,
 * asteroids and other rules. */
exercises exercises_create(int32_t count, bool varied);
void exercises_destroy(exercises *all);

/* Sets each handicap so that the battle is close between two such players. */
void exercises_balance(exercises *all, const player *commander);

/* Starts a battle of an exercise. Each stack's ships vary by up to `spread`, as a share. */
void exercise_start(const exercise *chosen, double spread, dice *source, fray_battle *battle);

static inline const exercise *draw_exercise(const exercises *all, dice *source)
{
    return &all->items[dice_below(source, all->count)];
}

#endif
