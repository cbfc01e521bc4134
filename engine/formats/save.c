/* Saving scenarios and design files. Their text is loaded once before it is returned, so that
 * nothing is ever saved that would not open. */
#include "core/numbers.h"
#include "formats/design_format.h"
#include "formats/loaded_file.h"
#include "formats/scenario_format.h"
#include "os/atomic_write.h"
#include "yaml/emitter.h"

#include <string.h>

/* Writes a scenario or a design file that is to be at the writer's `path`. NULL, with the writer's
 * error set, unless it would open there without mods. */
typedef char *text_writer(writer *out, const void *content);

static char *checked_scenario(char *text, writer *out)
{
    fray_scenario *read =
        text ? fray_scenario_parse(text, strlen(text), out->path, NULL, &out->error) : NULL;
    if (!read) {
        free(text);
        return NULL;
    }
    fray_scenario_destroy(read);
    return text;
}

static char *scenario_yaml(writer *out, const void *scenario)
{
    return checked_scenario(yaml_text(write_scenario(out, scenario)), out);
}

static char *scenario_json(writer *out, const void *scenario)
{
    return checked_scenario(json_exact_text(write_scenario(out, scenario)), out);
}

static char *design_file_yaml(writer *out, const void *content)
{
    const fray_design_file *file = content;
    char *text = yaml_text(write_design_file(out, file->designs, file->design_count));
    fray_design_file *read =
        text ? fray_design_file_parse(text, strlen(text), out->path, NULL, &out->error) : NULL;
    if (!read) {
        free(text);
        return NULL;
    }
    fray_design_file_destroy(read);
    return text;
}

static char *standalone_text(text_writer *write, const void *content,
                             const fray_catalogue *catalogue, const char *path, fray_error *error)
{
    writer out = writer_for(catalogue, false);
    out.path = path;
    char *text = write(&out, content);
    if (!text && error) {
        *error = out.error;
        /* A line and column would be no help, as the user has not seen this text. */
        error->line = error->column = 0;
    }
    return text;
}

/* The text that is nearest to the loaded file and still opens. An included file may have gone, and
 * a design may be sound only with a part as a mod has changed it. */
static char *text_to_save(text_writer *write, const void *content, const fray_catalogue *catalogue,
                          const char *path, fray_error *error)
{
    static const save_style styles[] = {
        {.keeps_includes = true},
        {.keeps_includes = true, .keeps_mod_fit = true},
        {.keeps_includes = false},
        {.keeps_mod_fit = true},
    };
    const loaded_file *loaded = loaded_file_of(catalogue);
    for (size_t index = 0; loaded && index < COUNT_OF(styles); index++) {
        if ((styles[index].keeps_includes && !includes_are_reachable(loaded, path)) ||
            (styles[index].keeps_mod_fit && !loaded->before_mods))
            continue;
        writer out = writer_for(catalogue, false);
        out.loaded = loaded;
        out.style = styles[index];
        out.path = path;
        char *text = write(&out, content);
        if (text)
            return text;
    }
    return standalone_text(write, content, catalogue, path, error);
}

char *fray_scenario_text(const fray_scenario *scenario, fray_error *error)
{
    return fray_scenario_check(scenario, error) == FRAY_OK
               ? standalone_text(scenario_yaml, scenario, scenario->catalogue, "", error)
               : NULL;
}

char *fray_scenario_json(const fray_scenario *scenario, fray_error *error)
{
    return fray_scenario_check(scenario, error) == FRAY_OK
               ? standalone_text(scenario_json, scenario, scenario->catalogue, "", error)
               : NULL;
}

fray_status fray_scenario_save(const fray_scenario *scenario, const char *path, fray_error *error)
{
    fray_error cause;
    char *text = fray_scenario_check(scenario, &cause) == FRAY_OK
                     ? text_to_save(scenario_yaml, scenario, scenario->catalogue, path, &cause)
                     : NULL;
    return save_text(text, &cause, path, error);
}

char *fray_design_file_text(const fray_design_file *file, fray_error *error)
{
    return standalone_text(design_file_yaml, file, file->catalogue, "", error);
}

fray_status fray_design_file_save(const fray_design_file *file, const char *path, fray_error *error)
{
    fray_error cause;
    return save_text(text_to_save(design_file_yaml, file, file->catalogue, path, &cause), &cause,
                     path, error);
}
