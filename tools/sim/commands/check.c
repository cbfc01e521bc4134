/* check: whether files load, and what they hold. */
#include "inputs.h"
#include "models/model_cli.h"
#include "text/colony.h"

static size_t custom_parts(const fray_catalogue *catalogue)
{
    size_t count = 0;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++)
        count += fray_catalogue_part(catalogue, index)->custom;
    return count;
}

static const char *kind_of(const fray_file *file)
{
    if (file->replay)
        return "replay";
    return file->scenario ? "scenario" : file->designs->design_count > 0 ? "design file" : "mod";
}

static exit_code print_summary(const char *path, const fray_file *file)
{
    const fray_scenario *scenario = scenario_in(file);
    line summary = {""};
    line_add(&summary, "", "%s", kind_of(file));
    if (scenario) {
        line_add(&summary, ", ", "%s", cli_of(scenario->model)->summary(scenario).text);
    } else if (file->designs->design_count > 0) {
        line_add(&summary, ", ", "%zu design%s", file->designs->design_count,
                 fray_plural((int64_t)file->designs->design_count));
    }
    const bool has_colony = scenario && scenario->tactical.has_colony;

    const size_t custom = custom_parts(scenario ? scenario->catalogue : file->designs->catalogue);
    if (custom > 0)
        line_add(&summary, ", ", "%zu custom part%s", custom, fray_plural((int64_t)custom));
    if (file->replay) {
        const int32_t orders = fray_replay_length(file->replay) - 1;
        line_add(&summary, ", ", "%d order%s, %s", orders, fray_plural(orders),
                 fray_replay_verified(file->replay) ? "verified"
                                                    : "from another engine and not verified");
        if (fray_replay_is_newer(file->replay))
            line_add(&summary, ", ", "from a newer release");
    }
    print_line("%s: ok (%s)", path, summary.text);
    return has_colony ? print_colony(scenario) : EXIT_DONE;
}

static json_t *error_json(const fray_error *error)
{
    return json_pack("{ss si si ss ss}", "file", printable(error->file).text, "line", error->line,
                     "column", error->column, "key", printable(error->key).text, "message",
                     printable(error->message).text);
}

/* `error` is NULL for a file that loaded. */
static json_t *result_json(const char *path, const fray_file *file, const fray_warnings *warnings,
                           const fray_error *error)
{
    if (error)
        return json_pack("{ss sb so}", "file", printable(path).text, "ok", false, "error",
                         error_json(error));
    const fray_scenario *scenario = scenario_in(file);
    json_t *list = json_array();
    json_t *result = json_pack("{ss sb ss so}", "file", printable(path).text, "ok", true, "kind",
                               kind_of(file), "warnings", list);
    bool complete = result != NULL;
    for (size_t index = 0; complete && index < warnings->count; index++)
        complete = json_array_append_new(list, error_json(&warnings->items[index])) == 0;
    if (complete && scenario && scenario->tactical.has_colony)
        complete = json_object_set_new(result, "colony", colony_json(scenario)) == 0;
    if (complete && file->replay)
        complete = json_object_set_new(result, "verified",
                                       json_boolean(fray_replay_verified(file->replay))) == 0;
    if (complete && file->replay && fray_replay_is_newer(file->replay))
        complete = json_object_set_new(result, "newer", json_true()) == 0;
    if (complete)
        return result;
    json_decref(result);
    return NULL;
}

static exit_code check_file(const request *asked, const char *path, json_t *results)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = load_options(asked, &warnings);
    fray_error error;
    fray_file file;
    const bool loaded = fray_file_load(path, &options, &file, &error) == FRAY_OK;
    const bool listed =
        !asked->json || json_array_append_new(results, result_json(path, &file, &warnings,
                                                                   loaded ? NULL : &error)) == 0;
    exit_code code = report_load(loaded, &warnings, &error);
    if (!listed)
        code = report_no_memory();
    else if (loaded && !asked->json)
        code = print_summary(path, &file);
    fray_file_release(&file);
    return code;
}

static exit_code check(const request *asked)
{
    json_t *results = asked->json ? json_array() : NULL;
    bool valid = true;
    for (int32_t index = 0; index < asked->operand_count; index++)
        valid &= check_file(asked, asked->operands[index], results) == EXIT_DONE;
    if (asked->json)
        valid &= print_json(json_pack("{sb so}", "ok", valid, "files", results)) == EXIT_DONE;
    return valid ? EXIT_DONE : EXIT_FAILED;
}

const command check_command = {
    .name = "check",
    .operands = "FILE...",
    .summary = "Check scenarios, design files, mods and replays",
    .details = "Every file is checked, and the exit code is 1 if any has an error.\n"
               "A colony is shown with the parts that its bases end up with.",
    .fewest_operands = 1,
    .most_operands = INT32_MAX,
    .run = check,
};
