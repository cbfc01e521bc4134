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

/* The flag and the path stand where an error in a file has its place. */
static void name_flag(const char *flag, fray_error *error)
{
    if (!error->key[0] && error->status != FRAY_INVALID)
        return;
    line place = {""};
    line_add(&place, "", "%s%s%s", flag, error->key[0] ? " " : "", error->key);
    fray_text_copy(error->file, sizeof error->file, place.text);
}

void report_settings(const char *flag, bool applied, fray_warnings *warnings, fray_error *error)
{
    for (size_t index = 0; index < warnings->count; index++)
        name_flag(flag, &warnings->items[index]);
    if (!applied)
        name_flag(flag, error);
    report_load(applied, warnings, error);
}

/* Takes the scenario, and gives it with each --set applied. NULL after reporting a failure. */
static fray_scenario *with_settings(const request *asked, fray_scenario *scenario)
{
    if (asked->setting_count == 0)
        return scenario;
    /* One byte more than a path may have, so that one that is too long shows it. */
    char paths[MOST_SETTINGS][FRAY_NAME_SIZE + 1];
    fray_setting settings[MOST_SETTINGS];
    for (size_t index = 0; index < asked->setting_count; index++) {
        const char *text = asked->settings[index];
        const size_t length = strcspn(text, "=");
        snprintf(paths[index], sizeof paths[index], "%.*s", (int)length, text);
        settings[index] = (fray_setting){paths[index], text + length + 1};
    }
    fray_warnings warnings = {NULL, 0};
    fray_error error;
    fray_scenario *changed =
        fray_scenario_with(scenario, settings, asked->setting_count, &warnings, &error);
    fray_scenario_destroy(scenario);
    report_settings("--set", changed != NULL, &warnings, &error);
    return changed;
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
    for (int32_t side = 0; asked->retreat_from_round && side < FRAY_SIDE_COUNT; side++)
        scenario->tactical.fleets[side].retreat_from_round = asked->retreat_from_round;
    /* After the two flags that set many values, so that --set can change one of those. */
    scenario = with_settings(asked, scenario);
    if (!scenario)
        return NULL;
    if (asked->has_seed || !scenario->has_seed)
        scenario->seed = chosen_seed(asked);
    scenario->has_seed = true;
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        fray_fleet *fleet = &scenario->tactical.fleets[side];
        if (asked->has_player[side]) {
            fleet->player = asked->players[side];
            fleet->effort = asked->efforts[side];
        }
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
                   may_write(asked, asked->output, FRAY_FILE_SCENARIO) &&
                   may_write(asked, asked->plot, FRAY_FILE_SVG)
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

exit_code check_plot_option(const request *asked)
{
    return asked->plot && strcmp(asked->plot, "-") == 0
               ? report_usage(asked->command, "--plot takes the path of a file, not \"-\"")
               : EXIT_DONE;
}

exit_code save_plot(const request *asked, char *picture)
{
    if (!picture)
        return report_no_memory();
    fray_error error;
    const fray_status status = fray_text_save(picture, asked->plot, &error);
    fray_text_destroy(picture);
    return status == FRAY_OK ? EXIT_DONE : report_error(&error);
}

const fray_scenario *scenario_in(const fray_file *file)
{
    return file->replay ? fray_replay_scenario(file->replay) : file->scenario;
}
