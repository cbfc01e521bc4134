#include "shared/names.h"

#include <string.h>

fray_scenario *stock_scenario(const char *id, const fray_load_options *options, fray_error *error)
{
    const char *text = fray_stock_scenario_text(id);
    return fray_scenario_parse(text, strlen(text), id, options, error);
}

fray_scenario *empty_battle(fray_catalogue *catalogue)
{
    fray_scenario *scenario = catalogue ? fray_scenario_create(FRAY_MODEL_TACTICAL) : NULL;
    if (!scenario) {
        fray_catalogue_destroy(catalogue);
        return NULL;
    }
    fray_catalogue_destroy(scenario->catalogue);
    scenario->catalogue = catalogue;
    return scenario;
}

const char *battle_name(const fray_scenario *scenario)
{
    return scenario->name[0] ? scenario->name : "Battle";
}

const char *side_name(const char *own, fray_side side)
{
    return own[0] ? own : side == FRAY_ATTACKER ? "Attacker" : "Defender";
}

const char *fleet_name(const fray_scenario *scenario, fray_side side)
{
    return side_name(scenario->tactical.fleets[side].name, side);
}

/* The name picks the planet's art, so it must be the one that the battle gives. */
const char *colony_name(const fray_colony *colony)
{
    return colony->name[0] ? colony->name : "Colony";
}

fray_side winning_side(const fray_outcome *outcome)
{
    return outcome->winner == FRAY_ATTACKER_WINS ? FRAY_ATTACKER : FRAY_DEFENDER;
}

fray_error no_memory_error(void)
{
    fray_error error = {.status = FRAY_NO_MEMORY};
    fray_text_copy(error.message, sizeof error.message, fray_status_text(FRAY_NO_MEMORY));
    return error;
}
