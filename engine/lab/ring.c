#include "lab/ring.h"

#include <stdlib.h>

struct ring {
    fray_battle *battle;
    fray_ai *players[FRAY_SIDE_COUNT];
};

ring *ring_create(const fray_setup *setup)
{
    ring *place = calloc(1, sizeof *place);
    if (!place)
        return NULL;
    const fray_fleet *fleets = fray_setup_scenario(setup)->tactical.fleets;
    place->battle = fray_battle_create(setup, 0, NULL);
    place->players[FRAY_ATTACKER] = fray_ai_create(fleets[FRAY_ATTACKER].player);
    place->players[FRAY_DEFENDER] = fray_ai_create(fleets[FRAY_DEFENDER].player);
    if (place->battle && place->players[FRAY_ATTACKER] && place->players[FRAY_DEFENDER])
        return place;
    ring_destroy(place);
    return NULL;
}

void ring_destroy(ring *place)
{
    if (!place)
        return;
    fray_battle_destroy(place->battle);
    fray_ai_destroy(place->players[FRAY_ATTACKER]);
    fray_ai_destroy(place->players[FRAY_DEFENDER]);
    free(place);
}

void ring_fight(ring *place, uint64_t seed, fray_outcome *outcome)
{
    fray_battle_reset(place->battle, seed, NULL);
    fray_battle_play(place->battle, place->players[FRAY_ATTACKER], place->players[FRAY_DEFENDER],
                     NULL);
    fray_battle_outcome(place->battle, outcome);
}
