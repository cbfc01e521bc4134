/* The life of a scenario, and the names that all battle models share. */
#include "scenario/scenario.h"

#include "core/battle_model.h"
#include "core/error.h"
#include "core/text.h"

#include <starfray/outcome.h>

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
    };
}

/* A copy of `plain` that owns its memory. `original` is as for a model's `furnish`. */
static fray_scenario *furnished(const fray_scenario *plain, const fray_catalogue *catalogue,
                                const fray_scenario *original)
{
    const battle_model *model = model_of(plain->model);
    fray_scenario *scenario = model ? malloc(sizeof *scenario) : NULL;
    if (!scenario)
        return NULL;
    *scenario = *plain;
    scenario->armada = NULL;
    scenario->attrition = NULL;
    scenario->ground = NULL;
    scenario->catalogue = catalogue ? fray_catalogue_clone(catalogue) : fray_catalogue_create();
    if (scenario->catalogue && (!model->furnish || model->furnish(scenario, original)))
        return scenario;
    fray_scenario_destroy(scenario);
    return NULL;
}

fray_scenario *scenario_with_catalogue(fray_model model, const fray_catalogue *catalogue)
{
    fray_scenario plain = {.model = model};
    plain.tactical.rules = fray_rules_defaults(FRAY_PRESET_STANDARD);
    fray_fleet *fleets = plain.tactical.fleets;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        fleets[side].nerve = 1;
        fleets[side].retreat_from_round = FRAY_RETREAT_ALLOWED;
        fleets[side].bombard = true;
    }
    fleets[FRAY_DEFENDER].player = FRAY_PLAYER_CAPTAIN;
    return furnished(&plain, catalogue, NULL);
}

fray_scenario *fray_scenario_create(fray_model model)
{
    return scenario_with_catalogue(model, NULL);
}

fray_scenario *fray_scenario_clone(const fray_scenario *scenario)
{
    return furnished(scenario, scenario->catalogue, scenario);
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

fray_design fray_fleet_design(const fray_fleet *fleet, int32_t stack)
{
    if (stack < 0 || stack >= FRAY_MAX_FLEET_STACKS)
        return (fray_design){0};
    fray_design design = fleet->stacks[stack].design;
    if (fleet->race.text[0])
        design.race = fleet->race;
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        if (fleet->tech.level[field] != 0)
            design.tech.level[field] = fleet->tech.level[field];
    return design;
}

const char *fray_side_name(fray_side side)
{
    static const char *const names[] = {"attacker", "defender"};
    return NAME_IN(names, side);
}

const char *fray_model_name(fray_model model)
{
    static const char *const names[] = {"tactical", "armada", "attrition", "ground"};
    return NAME_IN(names, model);
}

const char *fray_preset_name(fray_preset preset)
{
    static const char *const names[] = {"standard", "rotp", "moo1"};
    return NAME_IN(names, preset);
}

const char *fray_player_name(fray_player player)
{
    static const char *const names[] = {"human", "captain", "admiral", "cadet"};
    return NAME_IN(names, player);
}

bool fray_player_parse(const char *text, fray_player *player)
{
    for (fray_player named = 0; fray_player_name(named); named++) {
        if (fray_names_match(text, fray_player_name(named))) {
            *player = named;
            return true;
        }
    }
    return false;
}

const char *fray_asteroids_name(fray_asteroids asteroids)
{
    static const char *const names[] = {"none", "belt", "field", "scattered", "placed"};
    return NAME_IN(names, asteroids);
}

const char *fray_winner_name(fray_winner winner)
{
    static const char *const names[] = {"attacker", "defender", "draw"};
    return NAME_IN(names, winner);
}

const char *fray_ending_name(fray_ending ending)
{
    static const char *const names[] = {"no-conflict", "turn-limit"};
    return NAME_IN(names, ending);
}

const char *fray_incident_name(fray_incident incident)
{
    static const char *const names[] = {"bioweapon",        "skirmish",      "colony-attacked",
                                        "colony-destroyed", "attacked-ally", "attacked-enemy"};
    return NAME_IN(names, incident);
}
