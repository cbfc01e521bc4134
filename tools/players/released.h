/* A player as the last release played it. It comes from that release's own shared library, and
 * follows the battle in a copy of its own, so no later change to the engine can alter it. */
#ifndef PLAYERS_RELEASED_H
#define PLAYERS_RELEASED_H

#include "player.h"

/* Call it once, before any thread starts. */
void released_load(const char *library);

typedef struct released_player released_player;

released_player *released_create(const player *commander, const fray_scenario *scenario,
                                 uint64_t seed);
void released_destroy(released_player *copy);
fray_order released_order(const released_player *copy);

/* Gives the copy an order of either side. `hash` is the real battle's after that order. */
void released_follow(released_player *copy, const fray_order *order, uint64_t hash);

#endif
