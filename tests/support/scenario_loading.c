#include "support/scenario_loading.h"

#include <stdio.h>

static fray_scenario *accepted(fray_scenario *scenario, const fray_error *error)
{
    ck_assert_msg(scenario, "%s:%d:%d: %s", error->file, error->line, error->column,
                  error->message);
    return scenario;
}

fray_scenario *parsed(const char *text)
{
    fray_error error = {.status = FRAY_OK};
    return accepted(fray_scenario_parse(text, strlen(text), "s.yaml", NULL, &error), &error);
}

fray_scenario *loaded(const char *path, const fray_load_options *options)
{
    fray_error error = {.status = FRAY_OK};
    return accepted(fray_scenario_load(path, options, &error), &error);
}

fray_error refusal(const char *text)
{
    fray_error error = {.status = FRAY_OK};
    ck_assert_msg(!fray_scenario_parse(text, strlen(text), "s.yaml", NULL, &error),
                  "accepted: %.1500s", text);
    ck_assert_int_eq(error.status, FRAY_INVALID);
    return error;
}

fray_error refusal_of_file(const char *path, const fray_load_options *options)
{
    fray_error error = {.status = FRAY_OK};
    fray_file file;
    ck_assert_int_ne(fray_file_load(path, options, &file, &error), FRAY_OK);
    ck_assert(!file.scenario && !file.designs);
    return error;
}

void assert_error(const fray_error *error, const char *place, const char *cause)
{
    char text[2 * FRAY_PATH_SIZE];
    fray_error_describe(error, text, sizeof text);
    ck_assert_msg(strncmp(text, place, strlen(place)) == 0 && text[strlen(place)] == ':' &&
                      strstr(text, cause),
                  "wanted %s: ...%s..., got %s", place, cause, text);
}
