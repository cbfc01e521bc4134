/* What a spectator would notice in a battle, and how well the win chance foretold its end. */
#ifndef PLAYERS_WATCHING_H
#define PLAYERS_WATCHING_H

#include "tactical/state.h"

/* By the favourite's chance: from 50, 65, 80 and 95%. */
enum { CHANCE_BANDS = 4 };

/* Sums over battles. It holds only doubles, so that two are added member by member. */
typedef struct observations {
    double battles;
    double turns;
    double at_the_limit;
    double with_a_lull;       /* five rounds without damage, once there has been some */
    double with_slow_start;   /* no damage in the first eight rounds */
    double with_dithering;    /* a stack went to and fro and back again without firing */
    double with_early_flight; /* in round 1 */
    double cost_lost;

    /* For the win chance as each round begins. */
    double in_band[CHANCE_BANDS];
    double foretold_in_band[CHANCE_BANDS];
    double scored_in_band[CHANCE_BANDS];
    double third_rounds;
    double squared_error_in_third_round;
    /* For turns that rolled no dice. */
    double quiet_turns;
    double quiet_change;
} observations;

enum { SQUARES_REMEMBERED = 4 };

/* One battle being watched. Start from zeroes. */
typedef struct watcher {
    bool follows_chance;
    observations seen;
    double attacker_favoured_in_band[CHANCE_BANDS];
    double third_round_chance;
    int32_t turns_without_firing[FRAY_MAX_STACKS];
    square squares[FRAY_MAX_STACKS][SQUARES_REMEMBERED]; /* where its turns ended, latest first */
} watcher;

/* `fired` is whether the acting stack did. */
void watch_turn(watcher *watching, const fray_battle *before, const fray_battle *after, bool fired);
void watch_end(watcher *watching, const fray_battle *battle);
void add_observations(observations *sum, const observations *more);

#endif
