/* A pack is refused, or else has read nothing outside its folder, and each of its scenarios can be
 * saved as one that fights alike without it. The input is a pack.yaml, and after a form feed the
 * scenario.yaml beside it. tools/fuzz.py lays out the rest of the folder. */
#include "fuzz.h"

#include <string.h>

/* The id of a part that only a file outside the pack defines. */
static const char outside[] = "outsider";

static void write_part(const char *path, const uint8_t *bytes, size_t size)
{
    fray_error error;
    expect(fray_bytes_save(bytes, size, path, &error) == FRAY_OK, "the input can be written",
           &error);
}

static void expect_art_within(const fray_pack *pack, const char *art)
{
    expect(art[0] != '/' || strncmp(art, pack->folder, strlen(pack->folder)) == 0,
           "art lies within the pack", NULL);
}

static void expect_nothing_from_outside(const fray_pack *pack, const fray_catalogue *catalogue,
                                        bool may_define_it)
{
    expect(may_define_it || !fray_catalogue_find(catalogue, outside), "no file outside is read",
           NULL);
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++)
        expect_art_within(pack, fray_catalogue_part(catalogue, index)->art);
}

static void try_scenario(const fray_scenario *scenario)
{
    fray_error error;
    expect(fray_scenario_save(scenario, "saved.yaml", &error) == FRAY_OK, "what loads can be saved",
           &error);
    fray_scenario *again = fray_scenario_load("saved.yaml", NULL, &error);
    expect(again, "what is saved loads without the pack", &error);
    expect(short_battle_hash(scenario) == short_battle_hash(again), "it fights the same again",
           NULL);
    fray_scenario_destroy(again);
}

static bool mentions_outside(const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at + strlen(outside) <= size; at++)
        if (memcmp(bytes + at, outside, strlen(outside)) == 0)
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const uint8_t *form_feed = size > 0 ? memchr(bytes, '\f', size) : NULL;
    const size_t first = form_feed ? (size_t)(form_feed - bytes) : size;
    write_part("pack/pack.yaml", bytes, first);
    write_part("pack/scenario.yaml", form_feed ? form_feed + 1 : bytes,
               form_feed ? size - first - 1 : 0);
    fray_error error;
    fray_warnings warnings = {NULL, 0};
    fray_pack *pack = fray_pack_load("pack", &(fray_load_options){.warnings = &warnings}, &error);
    fray_warnings_release(&warnings);
    if (!pack) {
        expect_refusal(&error);
        return 0;
    }
    expect_nothing_from_outside(pack, pack->designs->catalogue, mentions_outside(bytes, size));
    for (size_t index = 0; index < pack->designs->design_count; index++)
        expect_art_within(pack, pack->designs->designs[index].art);
    if (pack->scenario_count > 0) {
        expect_nothing_from_outside(pack, pack->scenarios[0].scenario->catalogue,
                                    mentions_outside(bytes, size));
        try_scenario(pack->scenarios[0].scenario);
    }
    fray_pack_destroy(pack);
    return 0;
}
