/* A scenario is refused, or else can be fought, and saved as one that fights alike. */
#include "fuzz.h"

#include <string.h>

static void try_scenario(const fray_scenario *scenario)
{
    fray_error error;
    char *text = fray_scenario_text(scenario, &error);
    expect(text, "what loads can be written", &error);
    fray_scenario *again = fray_scenario_parse(text, strlen(text), "", NULL, &error);
    expect(again, "what is written loads", &error);
    char *text_again = fray_scenario_text(again, &error);
    expect(text_again && strcmp(text, text_again) == 0, "it is written the same again", NULL);
    expect(short_battle_hash(scenario) == short_battle_hash(again), "it fights the same again",
           NULL);
    fray_text_destroy(text_again);
    fray_scenario_destroy(again);
    fray_text_destroy(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    if (reaches_outside(bytes, size))
        return 0;
    fray_error error;
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = {.warnings = &warnings};
    fray_scenario *scenario =
        fray_scenario_parse((const char *)bytes, size, "input.yaml", &options, &error);
    if (scenario)
        try_scenario(scenario);
    else
        expect_refusal(&error);
    fray_scenario_destroy(scenario);
    fray_warnings_release(&warnings);
    return 0;
}
