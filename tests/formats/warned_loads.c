#include "formats/warned_loads.h"

#include <stdio.h>

fray_warnings warnings_of(const char *path, const char *mod)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = {
        .mods = &mod, .mod_count = mod != NULL, .warnings = &warnings};
    fray_file file;
    fray_error error;
    ck_assert_msg(fray_file_load(path, &options, &file, &error) == FRAY_OK, "%s", error.message);
    fray_file_release(&file);
    return warnings;
}

const char *text_in(const char *path)
{
    static char text[1 << 16];
    FILE *stream = fopen(path, "rb");
    ck_assert_ptr_nonnull(stream);
    text[fread(text, 1, sizeof text - 1, stream)] = '\0';
    fclose(stream);
    return text;
}

fray_scenario *saved_and_loaded(const fray_scenario *scenario, const char *path)
{
    fray_error error;
    enter_scratch();
    ck_assert_msg(fray_scenario_save(scenario, path, &error) == FRAY_OK, "%s", error.message);
    return loaded(path, NULL);
}

char *replay_text_of(const fray_scenario *scenario)
{
    fray_replay *replay = played(scenario, 1, 0, 12);
    char *text = fray_replay_text(replay, NULL);
    ck_assert_ptr_nonnull(text);
    fray_replay_destroy(replay);
    return text;
}

const fray_design *first_design(const fray_scenario *scenario, fray_side side)
{
    return &scenario->tactical.fleets[side].stacks[0].design;
}
