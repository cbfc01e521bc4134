/* A file may be a pipe, which cannot be read twice. So what was loaded is written out in memory
 * and read back with the mod. */
#include "compare_mod.h"

#include "text/output.h"

#include <string.h>

static const char rewritten[] = "(with the mod)";

/* Lines of the rewritten text would mean nothing to the user. */
static void attribute_to_mod(const request *asked, fray_error *error)
{
    if (strcmp(error->file, rewritten) != 0)
        return;
    fray_text_copy(error->file, sizeof error->file, asked->compare);
    error->line = error->column = 0;
}

static void report_change(const request *asked, bool loaded, fray_warnings *warnings,
                          fray_error *error)
{
    for (size_t index = 0; index < warnings->count; index++)
        attribute_to_mod(asked, &warnings->items[index]);
    if (!loaded)
        attribute_to_mod(asked, error);
    report_load(loaded, warnings, error);
}

fray_scenario *changed_scenario(const request *asked, const fray_scenario *scenario)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = {
        .mods = &asked->compare, .mod_count = 1, .warnings = &warnings};
    fray_error error;
    char *text = fray_scenario_text(scenario, &error);
    fray_scenario *changed =
        text ? fray_scenario_parse(text, strlen(text), rewritten, &options, &error) : NULL;
    fray_text_destroy(text);
    report_change(asked, changed != NULL, &warnings, &error);
    return changed;
}

fray_design_file *changed_designs(const request *asked, const fray_design_file *designs)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = {
        .mods = &asked->compare, .mod_count = 1, .warnings = &warnings};
    fray_error error;
    char *text = fray_design_file_text(designs, &error);
    fray_design_file *changed =
        text ? fray_design_file_parse(text, strlen(text), rewritten, &options, &error) : NULL;
    fray_text_destroy(text);
    report_change(asked, changed != NULL, &warnings, &error);
    return changed;
}
