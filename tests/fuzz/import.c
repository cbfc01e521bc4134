/* A text is refused, or else gives a scenario that can be saved, and pastes as the same fleets. */
#include "fuzz.h"

#include <string.h>

static void try_paste(const char *text, size_t size, const fray_armada *imported, fray_side side)
{
    fray_scenario *blank = fray_scenario_create(FRAY_MODEL_ARMADA);
    const fray_import_target target = {blank->armada, side, 0};
    fray_imported replaced;
    fray_error error;
    expect(fray_import_fleet(text, size, "", &target, &replaced, NULL, &error) == FRAY_OK,
           "what imports can be pasted", &error);
    const fray_armada_fleet *pasted = &blank->armada->sides[side].fleets[0];
    const fray_armada_fleet *fleet = &imported->sides[side].fleets[0];
    expect(memcmp(pasted->units, fleet->units, sizeof fleet->units) == 0 &&
               memcmp(&pasted->tech, &fleet->tech, sizeof fleet->tech) == 0,
           "it pastes as the same fleet", NULL);
    fray_scenario_destroy(blank);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *text = (const char *)bytes;
    fray_error error;
    fray_warnings warnings = {NULL, 0};
    fray_scenario *scenario = fray_import_parse(text, size, "input.txt", &warnings, &error);
    fray_warnings_release(&warnings);
    if (!scenario) {
        expect_refusal(&error);
        return 0;
    }
    char *saved = fray_scenario_text(scenario, &error);
    expect(saved, "what imports can be written", &error);
    fray_text_destroy(saved);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (scenario->armada->sides[side].fleet_count > 0)
            try_paste(text, size, scenario->armada, side);
    fray_scenario_destroy(scenario);
    return 0;
}
