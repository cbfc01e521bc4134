/* Loading all of a pack: its designs, and then each scenario with the pack applied. */
#include "formats/load.h"

#include <stdlib.h>
#include <string.h>

static bool is_repeated(const fray_error *warning, const fray_error *earlier, size_t count)
{
    for (const fray_error *each = earlier; each < earlier + count; each++)
        if (each->line == warning->line && each->column == warning->column &&
            strcmp(each->file, warning->file) == 0 && strcmp(each->message, warning->message) == 0)
            return true;
    return false;
}

/* Each scenario's load warns again about the pack's own files. Keeps the first of each from `first`
 * on, up to the limit. */
static void drop_repeated_warnings(fray_warnings *warnings, size_t first)
{
    size_t kept = 0;
    for (size_t index = first; index < warnings->count && kept <= FRAY_MAX_WARNINGS; index++)
        if (!is_repeated(&warnings->items[index], &warnings->items[first], kept))
            warnings->items[first + kept++] = warnings->items[index];
    warnings->count = first + kept;
    if (kept > FRAY_MAX_WARNINGS)
        fray_text_copy(warnings->items[warnings->count - 1].message, FRAY_MESSAGE_SIZE,
                       MORE_WARNINGS);
}

fray_pack *fray_pack_load(const char *path, const fray_load_options *options, fray_error *error)
{
    fray_warnings *warnings = options ? options->warnings : NULL;
    const size_t earlier_warnings = warnings ? warnings->count : 0;
    fray_pack *pack = calloc(1, sizeof *pack);
    if (!pack) {
        error_no_memory(error);
        return NULL;
    }
    bool loaded = load_pack_designs(path, options, pack, error);
    for (size_t index = 0; loaded && index < pack->scenario_count; index++) {
        fray_pack_scenario *listed = &pack->scenarios[index];
        listed->scenario = load_pack_scenario(path, listed->path, options, error);
        loaded = listed->scenario != NULL;
        if (warnings)
            drop_repeated_warnings(warnings, earlier_warnings);
    }
    if (loaded)
        return pack;
    fray_pack_destroy(pack);
    return NULL;
}

void fray_pack_destroy(fray_pack *pack)
{
    if (!pack)
        return;
    for (size_t index = 0; index < pack->scenario_count; index++)
        fray_scenario_destroy(pack->scenarios[index].scenario);
    free(pack->scenarios);
    fray_design_file_destroy(pack->designs);
    free(pack);
}
