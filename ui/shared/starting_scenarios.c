#include "shared/starting_scenarios.h"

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
    scenario->tactical.rules = fray_catalogue_rules(catalogue);
    return scenario;
}
