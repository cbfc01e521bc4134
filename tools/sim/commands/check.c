/* check: whether files load, and what they hold. */
#include "inputs.h"
#include "models/model_cli.h"
#include "text/colony.h"

/* What one operand holds: a file, a run, or a pack or a campaign or both. */
typedef struct content {
    fray_file file;
    fray_pack *pack;
    fray_campaign *campaign;
    fray_run *run;
} content;

static void add_count(line *summary, size_t count, const char *noun)
{
    if (count > 0)
        line_add(summary, ", ", "%zu %s%s", count, noun, fray_plural((int64_t)count));
}

static void add_part_counts(line *summary, const fray_catalogue *catalogue)
{
    size_t custom = 0;
    size_t hidden = 0;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        custom += part->custom && !part->hidden;
        hidden += part->hidden;
    }
    add_count(summary, custom, "custom part");
    add_count(summary, hidden, "hidden part");
}

static exit_code print_pack(const char *path, const fray_pack *pack)
{
    line summary = {""};
    line_add(&summary, "", "pack \"%s\"", pack->name);
    add_count(&summary, pack->scenario_count, "scenario");
    add_count(&summary, pack->campaign[0] != '\0', "campaign");
    add_count(&summary, pack->designs->design_count, "design");
    add_part_counts(&summary, pack->designs->catalogue);
    print_line("%s: ok (%s)", path, summary.text);
    for (size_t index = 0; index < pack->scenario_count; index++) {
        const fray_pack_scenario *listed = &pack->scenarios[index];
        print_line("  %s: %s", listed->path,
                   cli_of(listed->scenario->model)->summary(listed->scenario).text);
    }
    return EXIT_DONE;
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
    if (scenario)
        line_add(&summary, ", ", "%s", cli_of(scenario->model)->summary(scenario).text);
    else
        add_count(&summary, file->designs->design_count, "design");
    const bool has_colony = scenario && scenario->tactical.has_colony;

    add_part_counts(&summary, scenario ? scenario->catalogue : file->designs->catalogue);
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

static const char *kind_of_content(const content *read)
{
    if (read->pack || read->run)
        return read->pack ? "pack" : "run";
    return read->campaign ? "campaign" : kind_of(&read->file);
}

static exit_code print_content(const char *path, const content *read)
{
    if (read->pack)
        return print_pack(path, read->pack);
    if (!read->run && !read->campaign)
        return print_summary(path, &read->file);
    print_line("%s: ok (%s, \"%s\")", path, kind_of_content(read),
               fray_campaign_name(read->run ? fray_run_campaign(read->run) : read->campaign));
    return EXIT_DONE;
}

static json_t *error_json(const fray_error *error)
{
    return json_pack("{ss si si ss ss}", "file", printable(error->file).text, "line", error->line,
                     "column", error->column, "key", printable(error->key).text, "message",
                     printable(error->message).text);
}

static json_t *scenario_paths_json(const fray_pack *pack)
{
    json_t *list = json_array();
    for (size_t index = 0; index < pack->scenario_count; index++) {
        if (json_array_append_new(list, json_string(printable(pack->scenarios[index].path).text)) !=
            0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

/* `error` is NULL for a file that loaded. */
static json_t *result_json(const char *path, const content *read, const fray_warnings *warnings,
                           const fray_error *error)
{
    if (error)
        return json_pack("{ss sb so}", "file", printable(path).text, "ok", false, "error",
                         error_json(error));
    const fray_file *file = &read->file;
    const fray_scenario *scenario = scenario_in(file);
    json_t *list = json_array();
    json_t *result = json_pack("{ss sb ss so}", "file", printable(path).text, "ok", true, "kind",
                               kind_of_content(read), "warnings", list);
    bool complete = result != NULL;
    for (size_t index = 0; complete && index < warnings->count; index++)
        complete = json_array_append_new(list, error_json(&warnings->items[index])) == 0;
    if (complete && read->pack)
        complete = json_object_set_new(result, "scenarios", scenario_paths_json(read->pack)) == 0;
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

static bool load_content(const char *path, const fray_load_options *options, content *read,
                         fray_error *error)
{
    const fray_file_kind kind = fray_file_kind_of(path);
    if (fray_is_pack(path)) {
        read->pack = fray_pack_load(path, options, error);
        if (!read->pack || !read->pack->campaign[0])
            return read->pack != NULL;
    } else if (kind == FRAY_FILE_RUN) {
        read->run = fray_run_load(path, error);
        return read->run != NULL;
    } else if (kind != FRAY_FILE_CAMPAIGN) {
        return fray_file_load(path, options, &read->file, error) == FRAY_OK;
    }
    read->campaign = fray_campaign_load(read->pack ? read->pack->campaign : path, options, error);
    return read->campaign != NULL;
}

static exit_code check_file(const request *asked, const char *path, json_t *results)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = load_options(asked, &warnings);
    fray_error error;
    content read = {.pack = NULL};
    const bool loaded = load_content(path, &options, &read, &error);
    const bool listed =
        !asked->json || json_array_append_new(results, result_json(path, &read, &warnings,
                                                                   loaded ? NULL : &error)) == 0;
    exit_code code = report_load(loaded, &warnings, &error);
    if (!listed)
        code = report_no_memory();
    else if (loaded && !asked->json)
        code = print_content(path, &read);
    fray_file_release(&read.file);
    fray_pack_destroy(read.pack);
    fray_campaign_destroy(read.campaign);
    fray_run_destroy(read.run);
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
    .summary = "Check scenarios, design files, mods, packs, replays and campaigns",
    .details = "Every file is checked, and the exit code is 1 if any has an error.\n"
               "A pack is checked with all of its designs, scenarios and art.\n"
               "A colony is shown with the parts that its bases end up with.",
    .fewest_operands = 1,
    .most_operands = INT32_MAX,
    .run = check,
};
