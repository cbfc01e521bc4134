#include "shared/editor/scenario_document.h"

/* Each version of a ground scenario holds a map of a million cells. */
enum { GROUND_VERSIONS = 32 };

int scenario_version_limit(fray_model model)
{
    return model == FRAY_MODEL_GROUND ? GROUND_VERSIONS : MOST_VERSIONS;
}

static void *copy_scenario(const void *content)
{
    return fray_scenario_clone(content);
}

static bool restore(void *content, const void *copy)
{
    fray_scenario *scenario = content;
    fray_scenario *restored = fray_scenario_clone(copy);
    if (!restored)
        return false;
    const fray_scenario edited = *scenario;
    *scenario = *restored;
    *restored = edited;
    fray_scenario_destroy(restored);
    return true;
}

static void destroy(void *content)
{
    fray_scenario_destroy(content);
}

static bool fits(const void *content, const fray_file *file)
{
    return file->scenario && file->scenario->model == ((const fray_scenario *)content)->model;
}

static void *take(fray_file *file)
{
    fray_scenario *scenario = file->scenario;
    file->scenario = NULL;
    return scenario;
}

static bool has_fault(const void *content)
{
    return fray_scenario_check(content, NULL) != FRAY_OK;
}

static fray_status save(const void *content, const char *path, fray_error *error)
{
    return fray_scenario_save(content, path, error);
}

const ui_document_type scenario_document_type = {.file_kind = FRAY_FILE_SCENARIO,
                                                 .copy = copy_scenario,
                                                 .restore = restore,
                                                 .destroy = destroy,
                                                 .fits = fits,
                                                 .take = take,
                                                 .has_fault = has_fault,
                                                 .save = save};
