/* How a salvo chases a stack. Battles, forecasts and the captain all fly salvos with this. */
#ifndef TACTICAL_SALVO_FLIGHT_H
#define TACTICAL_SALVO_FLIGHT_H

#include "core/dice.h"
#include "tactical/setup.h"

/* A salvo strikes from nearer than this. */
#define STRIKE_DISTANCE (SQUARE_LENGTH * 7 / 10)

/* In SQUARE_LENGTH, from the centre of the top left square. */
typedef struct flight_point {
    int32_t x;
    int32_t y;
} flight_point;

/* Lengths are in SQUARE_LENGTH. */
typedef struct flight {
    flight_point at;
    int32_t missiles;
    int32_t fuel;     /* may go below 0, as it is only tested when a turn ends */
    int32_t movement; /* left in this turn */
    int32_t per_tick; /* flown in one tick of the target's movement */
    int32_t turns_left;
} flight;

/* How a flight is measured, and what can thin the salvo on its way. */
typedef struct flight_rules {
    bool straight_line;
    square_set asteroids; /* empty without `asteroid_cover` */
    dice *dice;           /* for the losses of small salvos */
} flight_rules;

static inline flight_point centre_of(square place)
{
    return (flight_point){column_of(place) * SQUARE_LENGTH, row_of(place) * SQUARE_LENGTH};
}

static inline square square_under(flight_point at)
{
    return square_at((at.x + SQUARE_LENGTH / 2) / SQUARE_LENGTH,
                     (at.y + SQUARE_LENGTH / 2) / SQUARE_LENGTH);
}

static inline fray_point point_from(flight_point at)
{
    return (fray_point){(double)at.x / SQUARE_LENGTH, (double)at.y / SQUARE_LENGTH};
}

int32_t flight_distance(flight_point from, flight_point to, bool straight_line);

flight flight_launch(const bank *launcher, square from, int32_t missiles, int32_t target_speed);

/* Flies while the target steps `from` `to` a neighbour or, if those are one square, spends the
 * rest of the turn's movement on a still target. Returns the tick of the strike, from 1, or 0. */
int32_t flight_chase(flight *salvo, const bank *launcher, const flight_rules *rules, square from,
                     square to);

/* Ends one of the target's turns. Returns whether the salvo lasts to another. */
static inline bool flight_age(flight *salvo)
{
    salvo->movement = 0;
    return --salvo->turns_left > 0 && salvo->fuel > 0;
}

/* The strength that a torpedo has lost on the way, in POINT. */
static inline int32_t flight_decay(const flight *salvo, const bank *launcher)
{
    const int64_t flown = launcher->fuel - salvo->fuel;
    return (int32_t)min_long(flown * launcher->damage_loss * POINT / SQUARE_LENGTH,
                             (int64_t)launcher->part->max_damage * POINT);
}

static inline bool flight_has_decayed(const flight *salvo, const bank *launcher)
{
    return launcher->damage_loss > 0 &&
           flight_decay(salvo, launcher) >= launcher->part->max_damage * POINT;
}

/* Simulates a whole flight at a target that stays put. Returns whether the salvo lands. */
bool flight_reaches_still(flight *salvo, const bank *launcher, const flight_rules *rules,
                          square target);

/* How a target can run: `moves` in this turn and `speed` in later ones, through `open` squares. */
typedef struct fleeing_stack {
    square at;
    int32_t moves;
    int32_t speed;
    square_set open;
} fleeing_stack;

/* Simulates a whole flight at a target that runs as far as it can each turn. Returns whether the
 * target gets away, and if so where it goes first. */
bool flight_is_outrun(flight salvo, const bank *launcher, const flight_rules *rules,
                      fleeing_stack target, square *first_stop);

#endif
