#include "fleets.h"

#include "player.h"

#include "lab/arena.h"

fray_scenario *draw_fleets(fleet_kind kind, uint64_t seed, bool may_retreat)
{
    fray_random_options options = fray_random_defaults();
    options.seed = seed;
    options.colony = kind == FLEETS_SIEGE;
    options.fair = kind == FLEETS_FAIR;
    if (kind == FLEETS_MIRROR) {
        const fray_arena_options arena = fray_arena_defaults();
        options = arena_fleets(&arena, seed);
    }
    fray_error error;
    fray_scenario *scenario = fray_scenario_random(NULL, &options, &error);
    if (!scenario)
        give_up(error.message);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        scenario->tactical.fleets[side].retreat_from_round =
            may_retreat ? FRAY_RETREAT_ALLOWED : FRAY_RETREAT_NEVER;
    return scenario;
}

fray_setup *setup_from(fray_scenario *scenario)
{
    fray_error error;
    fray_setup *setup = fray_setup_create(scenario, &error);
    if (!setup)
        give_up(error.message);
    fray_scenario_destroy(scenario);
    return setup;
}
