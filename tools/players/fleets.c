#include "fleets.h"

#include "player.h"

#include "core/dice.h"

fray_scenario *draw_fleets(fleet_kind kind, uint64_t seed, bool may_retreat)
{
    fray_random_options options = fray_random_defaults();
    options.seed = seed;
    options.colony = kind == FLEETS_SIEGE;
    if (kind == FLEETS_MIRROR) {
        dice source = dice_seeded(seed ^ FRAY_MAX_SEED);
        options.tech = dice_between(&source, 1, 50);
        options.mirror = true;
        options.fewest_stacks = 3;
        options.most_stacks = FRAY_MAX_FLEET_STACKS;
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
