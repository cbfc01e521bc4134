/* Scenarios and design files on their way out. Their text is loaded once before it is handed over,
 * so that nothing is ever saved that would not open. */
#include "formats/design_format.h"
#include "formats/scenario_format.h"
#include "os/atomic_write.h"
#include "yaml/emitter.h"

#include <string.h>

/* Takes over `text`, and gives it back if it is `sound`. */
static char *text_or_error(char *text, bool sound, writer *out, fray_error *error)
{
    if (sound)
        return text;
    free(text);
    /* A place in text that nobody has seen would be no help. */
    out->error.line = out->error.column = 0;
    if (error)
        *error = out->error;
    return NULL;
}

static char *scenario_text(const fray_scenario *scenario, char *(*spell)(json_t *),
                           fray_error *error)
{
    if (fray_scenario_check(scenario, error) != FRAY_OK)
        return NULL;
    writer out = writer_for(scenario->catalogue, false);
    char *text = spell(write_scenario(&out, scenario));
    fray_scenario *read =
        text ? fray_scenario_parse(text, strlen(text), "", NULL, &out.error) : NULL;
    const bool sound = read != NULL;
    fray_scenario_destroy(read);
    return text_or_error(text, sound, &out, error);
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
    const bool sound = read != NULL;
    fray_design_file_destroy(read);
    return text_or_error(text, sound, &out, error);
}

fray_status fray_design_file_save(const fray_design_file *file, const char *path, fray_error *error)
{
    fray_error cause;
    return save_text(fray_design_file_text(file, &cause), &cause, path, error);
}
