#include "scenario/tactical_runner.h"

#include "ai/computer_player.h"
#include "tactical/setup.h"

#include <stdlib.h>

struct tactical_runner {
    fray_setup *own_setup; /* NULL if it is the caller's */
    fray_battle *battle;
    fray_ai *players[FRAY_SIDE_COUNT];
};

tactical_runner *tactical_runner_create(const fray_setup *setup)
{
    tactical_runner *runner = calloc(1, sizeof *runner);
    if (!runner)
        return NULL;
    const fray_fleet *fleets = fray_setup_scenario(setup)->tactical.fleets;
    runner->battle = fray_battle_create(setup, 0, NULL);
    runner->players[FRAY_ATTACKER] = fray_ai_create_for_fleet(&fleets[FRAY_ATTACKER]);
    runner->players[FRAY_DEFENDER] = fray_ai_create_for_fleet(&fleets[FRAY_DEFENDER]);
    if (runner->battle && runner->players[FRAY_ATTACKER] && runner->players[FRAY_DEFENDER])
        return runner;
    tactical_runner_destroy(runner);
    return NULL;
}

void tactical_runner_destroy(tactical_runner *runner)
{
    if (!runner)
        return;
    fray_battle_destroy(runner->battle);
    fray_ai_destroy(runner->players[FRAY_ATTACKER]);
    fray_ai_destroy(runner->players[FRAY_DEFENDER]);
    fray_setup_destroy(runner->own_setup);
    free(runner);
}

fray_battle *tactical_runner_start(tactical_runner *runner, uint64_t seed)
{
    fray_battle_reset(runner->battle, seed, NULL);
    return runner->battle;
}

fray_ai *const *tactical_runner_players(const tactical_runner *runner)
{
    return runner->players;
}

void tactical_runner_finish(tactical_runner *runner, fray_outcome *outcome)
{
    if (fray_battle_outcome(runner->battle, outcome) != FRAY_OK)
        *outcome = (fray_outcome){0};
    outcome->stepped_down = take_stepped_down(runner->players);
}

void tactical_runner_fight(tactical_runner *runner, uint64_t seed, fray_outcome *outcome)
{
    fray_battle_play(tactical_runner_start(runner, seed), runner->players[FRAY_ATTACKER],
                     runner->players[FRAY_DEFENDER], NULL);
    tactical_runner_finish(runner, outcome);
}

static void *create_battle(const fray_scenario *scenario)
{
    fray_setup *setup = fray_setup_create(scenario, NULL);
    tactical_runner *runner = setup ? tactical_runner_create(setup) : NULL;
    if (runner)
        runner->own_setup = setup;
    else
        fray_setup_destroy(setup);
    return runner;
}

static void destroy_battle(void *battle)
{
    tactical_runner_destroy(battle);
}

static void fight(void *battle, uint64_t seed, fray_outcome *outcome)
{
    tactical_runner_fight(battle, seed, outcome);
}

const battle_model tactical_model = {
    .check = setup_check,
    .create_battle = create_battle,
    .destroy_battle = destroy_battle,
    .fight = fight,
};
