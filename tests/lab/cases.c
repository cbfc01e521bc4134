#include "lab/cases.h"

static fray_load_options with_mod(const char *mod)
{
    static const char *const path = "mod.yaml";
    if (mod)
        write_file(path, mod);
    return (fray_load_options){.mods = &path, .mod_count = mod != NULL};
}

fray_scenario *scenario_of(const char *text, const char *mod)
{
    const fray_load_options options = with_mod(mod);
    fray_error error;
    fray_scenario *scenario = fray_scenario_parse(text, strlen(text), "s.yaml", &options, &error);
    ck_assert_msg(scenario, "%s", error.message);
    return scenario;
}

fray_design_file *designs_of(const char *text, const char *mod)
{
    const fray_load_options options = with_mod(mod);
    fray_error error;
    fray_design_file *file = fray_design_file_parse(text, strlen(text), "d.yaml", &options, &error);
    ck_assert_msg(file, "%s", error.message);
    return file;
}

fray_lab_options lab_of(uint64_t seed, int64_t battles, int32_t threads)
{
    fray_lab_options options = fray_lab_defaults();
    options.seed = seed;
    options.battles = battles;
    options.threads = threads;
    return options;
}

void assert_same_json(char *first, char *second)
{
    ck_assert_msg(first && second && strcmp(first, second) == 0, "%.1500s\nis not\n%.1500s", first,
                  second);
    fray_text_destroy(first);
    fray_text_destroy(second);
}

static bool stop_once(void *context, double done)
{
    stopper *stop = context;
    REQUIRE(done >= stop->done - 1e-12 && done <= 1, "progress went from %g to %g", stop->done,
            done);
    stop->done = done;
    return ++stop->calls != stop->stop_at;
}

void attach_stopper(fray_lab_options *options, stopper *stop)
{
    options->progress = stop_once;
    options->context = stop;
}

void add_cases(Suite *suite)
{
    add_statistics_cases(suite);
    add_sequential_test_cases(suite);
    add_odds_cases(suite);
    add_sweep_cases(suite);
    add_need_cases(suite);
    add_tournament_cases(suite);
    add_counter_cases(suite);
}
