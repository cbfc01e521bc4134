/* Creating, copying, checking and freeing a scenario of any model. */
#include "scenario/scenario.h"

#include "core/error.h"
#include "design/catalogue.h"
#include "scenario/model_table.h"

#include <stdlib.h>

fray_rules fray_rules_defaults(fray_preset preset)
{
    const bool rotp = preset == FRAY_PRESET_ROTP;
    const bool moo1 = preset == FRAY_PRESET_MOO1;
    return (fray_rules){
        .preset = preset,
        .max_rounds = moo1 ? 50 : 100,
        .whole_shields = moo1,
        .overflow_accuracy = moo1,
        .delayed_retreat = moo1,
        .planet_forward = moo1,
        .asteroid_cover = moo1,
        .asteroids_vanish = rotp,
        .salvos_die_with_launcher = rotp || moo1,
        .straight_line_flight = rotp || moo1,
        .stasis_ends_battle = rotp,
        .repair_restores_ceiling = rotp,
        .full_torpedoes_on_colonies = rotp,
        .stale_cloak_rank = rotp,
        .no_torpedo_decay = rotp,
        .slow_colonies = rotp,
        .single_hellfire = rotp,
        .streams_pierce_colonies = rotp,
        .shared_stasis = rotp,
        .salvos_keep_attack = rotp,
        .attacker_wins_stand_offs = rotp,
    };
}

fray_rules fray_catalogue_rules(const fray_catalogue *catalogue)
{
    const fray_rules *rules = catalogue_pack_rules(catalogue);
    return rules ? *rules : fray_rules_defaults(FRAY_PRESET_STANDARD);
}

/* A copy of `values` that owns its memory. `original` is as for a model's `init_scenario`. */
static fray_scenario *copy_with_own_memory(const fray_scenario *values,
                                           const fray_catalogue *catalogue,
                                           const fray_scenario *original)
{
    const battle_model *model = model_of(values->model);
    fray_scenario *scenario = model ? malloc(sizeof *scenario) : NULL;
    if (!scenario)
        return NULL;
    *scenario = *values;
    scenario->armada = NULL;
    scenario->attrition = NULL;
    scenario->ground = NULL;
    scenario->catalogue = catalogue ? fray_catalogue_clone(catalogue) : fray_catalogue_create();
    if (scenario->catalogue && (!model->init_scenario || model->init_scenario(scenario, original)))
        return scenario;
    fray_scenario_destroy(scenario);
    return NULL;
}

fray_scenario *scenario_with_catalogue(fray_model model, const fray_catalogue *catalogue)
{
    fray_scenario values = {.model = model};
    values.tactical.rules =
        catalogue ? fray_catalogue_rules(catalogue) : fray_rules_defaults(FRAY_PRESET_STANDARD);
    fray_fleet *fleets = values.tactical.fleets;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        fleets[side].nerve = 1;
        fleets[side].retreat_from_round = FRAY_RETREAT_ALLOWED;
        fleets[side].bombard = true;
    }
    fleets[FRAY_DEFENDER].player = FRAY_PLAYER_CAPTAIN;
    fray_scenario *scenario = copy_with_own_memory(&values, catalogue, NULL);
    /* The new scenario is not the file that the catalogue may have come from. */
    if (scenario)
        catalogue_attach(scenario->catalogue, NULL);
    return scenario;
}

fray_scenario *fray_scenario_create(fray_model model)
{
    return scenario_with_catalogue(model, NULL);
}

fray_scenario *fray_scenario_clone(const fray_scenario *scenario)
{
    return copy_with_own_memory(scenario, scenario->catalogue, scenario);
}

void fray_scenario_destroy(fray_scenario *scenario)
{
    if (!scenario)
        return;
    free(scenario->armada);
    free(scenario->attrition);
    free(scenario->ground);
    fray_catalogue_destroy(scenario->catalogue);
    free(scenario);
}

fray_status fray_scenario_check(const fray_scenario *scenario, fray_error *error)
{
    const battle_model *model = model_of(scenario->model);
    if (!model)
        return error_invalid(error, "model", "there is no model %d", (int)scenario->model);
    const fray_status status = model_check(scenario, scenario->model, error);
    return status == FRAY_OK ? model->check(scenario, error) : status;
}
