#include "inputs.h"

#include "models/model_cli.h"

#include <string.h>

fray_load_options load_options(const request *asked, fray_warnings *warnings)
{
    return (fray_load_options){
        .mods = asked->mods, .mod_count = asked->mod_count, .warnings = warnings};
}

uint64_t chosen_seed(const request *asked)
{
    return asked->has_seed ? asked->seed : fray_fresh_seed();
}

void apply_rule_options(const request *asked, fray_rules *rules, int32_t *retreat_from_round)
{
    if (asked->preset)
        *rules =
            fray_rules_defaults((fray_preset)preset_called(FRAY_MODEL_TACTICAL, asked->preset));
    if (asked->retreat_from_round)
        *retreat_from_round = asked->retreat_from_round;
}

fray_catalogue *load_catalogue(const request *asked)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = load_options(asked, &warnings);
    fray_error error;
    fray_catalogue *catalogue = fray_catalogue_load(&options, &error);
    report_load(catalogue != NULL, &warnings, &error);
    return catalogue;
}

/* The command or option that does not apply to the model, or an empty line. */
static line inapplicable_option(const request *asked, fray_model model)
{
    line found = {""};
    if (model != FRAY_MODEL_TACTICAL) {
        const char *tactical = !asked->command->takes_any_model   ? asked->command->name
                               : asked->has_player[FRAY_ATTACKER] ? "--attacker"
                               : asked->has_player[FRAY_DEFENDER] ? "--defender"
                               : asked->retreat_from_round        ? "--retreat"
                               : asked->record                    ? "--record"
                               : asked->compare                   ? "--compare"
                                                                  : "";
        line_add(&found, "", "%s", tactical);
    }
    if (!found.text[0] && asked->preset && preset_called(model, asked->preset) < 0)
        line_add(&found, "", "--rules %s", asked->preset);
    return found;
}

fray_scenario *load_scenario(const request *asked, const char *source)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = load_options(asked, &warnings);
    fray_error error;
    fray_scenario *scenario = fray_scenario_load(source, &options, &error);
    report_load(scenario != NULL, &warnings, &error);
    if (!scenario)
        return NULL;
    const line unwanted = inapplicable_option(asked, scenario->model);
    if (unwanted.text[0]) {
        report_wrong_model(source, unwanted.text, scenario->model);
        fray_scenario_destroy(scenario);
        return NULL;
    }
    if (asked->preset)
        cli_of(scenario->model)
            ->use_preset(scenario, preset_called(scenario->model, asked->preset));
    if (asked->has_seed || !scenario->has_seed)
        scenario->seed = chosen_seed(asked);
    scenario->has_seed = true;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        fray_fleet *fleet = &scenario->tactical.fleets[side];
        if (asked->has_player[side]) {
            fleet->player = asked->players[side];
            fleet->effort = asked->efforts[side];
        }
        if (asked->retreat_from_round)
            fleet->retreat_from_round = asked->retreat_from_round;
    }
    return scenario;
}

static bool may_write(const request *asked, const char *path, fray_file_kind kind)
{
    const fray_load_options options = load_options(asked, NULL);
    fray_error error;
    if (!path || strcmp(path, "-") == 0 ||
        fray_output_check(path, kind, asked->operands[0], &options, &error) == FRAY_OK)
        return true;
    report_error(&error);
    return false;
}

fray_scenario *load_battle(const request *asked)
{
    return may_write(asked, asked->record, FRAY_FILE_REPLAY) &&
                   may_write(asked, asked->output, FRAY_FILE_SCENARIO)
               ? load_scenario(asked, asked->operands[0])
               : NULL;
}

exit_code record_battle(const request *asked, const fray_replay *replay)
{
    fray_error error;
    return !asked->record || fray_replay_save(replay, asked->record, &error) == FRAY_OK
               ? EXIT_DONE
               : report_error(&error);
}

const fray_scenario *scenario_in(const fray_file *file)
{
    return file->replay ? fray_replay_scenario(file->replay) : file->scenario;
}
