/* One player against another, on random fleets. */
#ifndef PLAYERS_MATCH_H
#define PLAYERS_MATCH_H

#include "fleets.h"
#include "player.h"
#include "watching.h"

typedef struct match {
    player players[2];
    fleet_kind fleets;
    bool may_retreat;
    double extra_ships; /* the second player's, as a share of each of its stacks */
    /* Battles come in pairs with the sides swapped. A player that meets itself would only fight the
     * same battle again, so then each battle has fleets of its own. */
    int32_t battles;
    uint64_t seed;
    bool follows_chance;
} match;

typedef struct match_result {
    double points_as[FRAY_SIDE_COUNT]; /* the first player's: 1 for a win, a half for a draw */
    observations seen;
} match_result;

match_result play_match(const match *terms);

#endif
