/* Saving scenarios and design files. Their text is loaded once before it is returned, so that
 * nothing is ever saved that would not open. */
#include "formats/design_format.h"
#include "formats/scenario_format.h"
#include "os/atomic_write.h"
#include "yaml/emitter.h"

#include <string.h>

/* Returns `text` if it is `valid`. Otherwise frees it, and copies the writer's error out. */
static char *text_or_error(char *text, bool valid, writer *out, fray_error *error)
{
    if (valid)
        return text;
    free(text);
    /* A line and column would be no help, as the user has not seen this text. */
    out->error.line = out->error.column = 0;
    if (error)
        *error = out->error;
    return NULL;
}

static char *scenario_text(const fray_scenario *scenario, char *(*to_text)(json_t *),
                           fray_error *error)
{
    if (fray_scenario_check(scenario, error) != FRAY_OK)
        return NULL;
    writer out = writer_for(scenario->catalogue, false);
    char *text = to_text(write_scenario(&out, scenario));
    fray_scenario *read =
        text ? fray_scenario_parse(text, strlen(text), "", NULL, &out.error) : NULL;
    const bool valid = read != NULL;
    fray_scenario_destroy(read);
    return text_or_error(text, valid, &out, error);
}

char *fray_scenario_text(const fray_scenario *scenario, fray_error *error)
{
    return scenario_text(scenario, yaml_text, error);
}

char *fray_scenario_json(const fray_scenario *scenario, fray_error *error)
{
    return scenario_text(scenario, json_exact_text, error);
}

fray_status fray_scenario_save(const fray_scenario *scenario, const char *path, fray_error *error)
{
    fray_error cause;
    return save_text(fray_scenario_text(scenario, &cause), &cause, path, error);
}

char *fray_design_file_text(const fray_design_file *file, fray_error *error)
{
    writer out = writer_for(file->catalogue, false);
    char *text = yaml_text(write_design_file(&out, file->designs, file->design_count));
    fray_design_file *read =
        text ? fray_design_file_parse(text, strlen(text), "", NULL, &out.error) : NULL;
    const bool valid = read != NULL;
    fray_design_file_destroy(read);
    return text_or_error(text, valid, &out, error);
}

fray_status fray_design_file_save(const fray_design_file *file, const char *path, fray_error *error)
{
    fray_error cause;
    return save_text(fray_design_file_text(file, &cause), &cause, path, error);
}
