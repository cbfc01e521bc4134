#include "shared/storage/challenge_store.h"

#include "kit/os/key_values.h"
#include "kit/os/paths.h"

#include <inttypes.h>
#include <string.h>

static ui_path folder_of(const char *data_folder)
{
    return path_join(data_folder, "challenges");
}

/* A key comes back from a note that may be damaged, and must not lead out of the folder. */
static ui_path path_of(const char *data_folder, const char *key, const char *extension)
{
    return path_join(folder_of(data_folder).text,
                     string_format("%s%s", path_name(key), extension).text);
}

static void read_best(void *context, const char *key, const char *value)
{
    if (strcmp(key, "best") == 0)
        fray_whole_number_parse(value, 1, FRAY_MAX_BUDGET, context);
}

int64_t challenge_store_best(const char *data_folder, const char *key)
{
    int64_t best = 0;
    if (data_folder)
        key_values_read(path_of(data_folder, key, ".txt").text, read_best, &best);
    return best;
}

bool challenge_store_add_win(const char *data_folder, const char *key, int64_t cost,
                             fray_error *error)
{
    const int64_t best = challenge_store_best(data_folder, key);
    if (!data_folder || (best > 0 && best <= cost))
        return true;
    return folder_make(folder_of(data_folder).text, error) &&
           key_values_save(string_format("format: 1\nbest: %" PRId64 "\n", cost).text,
                           path_of(data_folder, key, ".txt").text, error);
}

static bool take_stacks(fray_scenario *challenge, const fray_scenario *last, fray_error *error)
{
    const fray_side side = challenge->tactical.challenge.side;
    fray_scenario tried = *challenge;
    fray_fleet *fleet = &tried.tactical.fleets[side];
    fleet->stack_count = last->tactical.fleets[side].stack_count;
    memcpy(fleet->stacks, last->tactical.fleets[side].stacks, sizeof fleet->stacks);
    if (fray_scenario_check(&tried, error) != FRAY_OK)
        return false;
    challenge->tactical.fleets[side] = *fleet;
    return true;
}

bool challenge_store_read_fleet(const char *data_folder, const char *key, fray_scenario *challenge,
                                fray_error *error)
{
    if (!data_folder)
        return true;
    const ui_path path = path_of(data_folder, key, ".yaml");
    if (fray_file_kind_of(path.text) == FRAY_FILE_NONE)
        return true;
    fray_scenario *last = fray_scenario_load(path.text, NULL, error);
    const bool taken = last && take_stacks(challenge, last, error);
    fray_scenario_destroy(last);
    return taken;
}

bool challenge_store_save_fleet(const char *data_folder, const char *key,
                                const fray_scenario *entry, fray_error *error)
{
    if (!data_folder)
        return true;
    char *text = fray_scenario_text(entry, error);
    const bool saved = text && folder_make(folder_of(data_folder).text, error) &&
                       key_values_save(text, path_of(data_folder, key, ".yaml").text, error);
    fray_text_destroy(text);
    return saved;
}
