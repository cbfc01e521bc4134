#include "scenario/tactical_runner.h"

#include "core/battle_model.h"
#include "tactical/setup.h"

#include <stdlib.h>

struct ring {
    fray_setup *own_setup; /* NULL if it is the caller's */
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
    fray_setup_destroy(place->own_setup);
    free(place);
}

void ring_fight(ring *place, uint64_t seed, fray_outcome *outcome)
{
    fray_battle_reset(place->battle, seed, NULL);
    fray_battle_play(place->battle, place->players[FRAY_ATTACKER], place->players[FRAY_DEFENDER],
                     NULL);
    fray_battle_outcome(place->battle, outcome);
}

static void *create_battle(const fray_scenario *scenario)
{
    fray_setup *setup = fray_setup_create(scenario, NULL);
    ring *place = setup ? ring_create(setup) : NULL;
    if (place)
        place->own_setup = setup;
    else
        fray_setup_destroy(setup);
    return place;
}

static void destroy_battle(void *battle)
{
    ring_destroy(battle);
}

static void fight(void *battle, uint64_t seed, fray_outcome *outcome)
{
    ring_fight(battle, seed, outcome);
}

const battle_model tactical_model = {
    .check = setup_check,
    .create_battle = create_battle,
    .destroy_battle = destroy_battle,
    .fight = fight,
};
