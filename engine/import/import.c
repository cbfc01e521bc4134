/* The public calls, which turn a text's fleets into a scenario or into one fleet of an armada. */
#include "core/sides.h"
#include "core/text.h"
#include "import/pairing.h"
#include "import/plain_text.h"
#include "os/read_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static node place_on(int32_t line)
{
    return (node){.kind = NODE_TEXT, .line = line, .text = ""};
}

static bool read_fleets(const reader *in, const fray_armada *armada, const char *text, size_t size,
                        listed_fleets *listed)
{
    *listed =
        (listed_fleets){.in = in, .armada = armada, .side = NO_SIDE, .section = HEADING_FLEET};
    const node whole_text = place_on(0);
    if (size > FRAY_MAX_IMPORT_SIZE)
        return reader_fail(in, &whole_text, "the text is too long: the limit is %d KB",
                           FRAY_MAX_IMPORT_SIZE / 1024);
    source_text source;
    if (source_text_decode(text, size, &source, &in->shared->error) != FRAY_OK)
        return false;
    term_list *list = calloc(1, sizeof *list);
    if (!list)
        error_no_memory(&in->shared->error);
    const bool read = list && make_plain(in, &source) &&
                      split_terms(in, armada, source.text, list) && pair_terms(listed, list) &&
                      finish_fleets(listed);
    free(list);
    free(source.text);
    return read;
}

static fray_status pass_on_error(const reader *in, fray_error *error)
{
    fray_text_copy(in->shared->error.file, sizeof in->shared->error.file, in->path);
    if (error)
        *error = in->shared->error;
    return in->shared->error.status;
}

/* A report hides the levels from too few probes, and a battle at level 0 would mislead. */
static bool warn_of_missing_levels(const reader *in, const listed_fleet *own, fray_side side)
{
    char missing[FRAY_NAME_SIZE] = "";
    for (int32_t index = 0; index < LEVEL_COUNT; index++)
        if (!own->level_lines[index])
            text_append(missing, sizeof missing, "%s%s", missing[0] ? " or " : "",
                        level_members[index].name);
    const node place = place_on(0);
    return !missing[0] || reader_warn(in, &place, "the %s has no level of %s, so 0 is used",
                                      fray_side_name(side), missing);
}

static bool fill_scenario(const reader *in, const listed_fleets *listed, fray_scenario *scenario)
{
    fray_armada *armada = scenario->armada;
    armada->resources = listed->resources;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const listed_fleet *own = &listed->fleets[side];
        if (!own->first_line)
            continue;
        armada->sides[side].fleets[armada->sides[side].fleet_count++] = own->fleet;
        if (!warn_of_missing_levels(in, own, side))
            return false;
    }
    return fray_scenario_check(scenario, &in->shared->error) == FRAY_OK;
}

fray_scenario *fray_import_parse(const char *text, size_t size, const char *path,
                                 fray_warnings *warnings, fray_error *error)
{
    load_context shared = {.warnings = warnings};
    const reader in = {.shared = &shared, .path = path};
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_ARMADA);
    listed_fleets listed;
    if (!scenario)
        error_no_memory(&shared.error);
    else if (read_fleets(&in, scenario->armada, text, size, &listed) &&
             fill_scenario(&in, &listed, scenario))
        return scenario;
    fray_scenario_destroy(scenario);
    pass_on_error(&in, error);
    return NULL;
}

fray_scenario *fray_import_load(const char *source, fray_warnings *warnings, fray_error *error)
{
    const bool standard_input = strcmp(source, "-") == 0;
    FILE *stream = standard_input ? stdin : open_to_read(source);
    size_t size = 0;
    char *text = stream ? read_whole_stream(stream, &size, error) : NULL;
    if (!stream)
        error_unreadable(error, errno);
    else if (!standard_input)
        fclose(stream);
    if (!text && error)
        fray_text_copy(error->file, sizeof error->file, source);
    fray_scenario *scenario = text ? fray_import_parse(text, size, source, warnings, error) : NULL;
    free(text);
    return scenario;
}

static bool check_target(const fray_import_target *target, fray_error *error)
{
    const fray_armada *armada = target->armada;
    const bool valid = fray_side_name(target->side) &&
                       armada->type_count >= FRAY_ARMADA_STOCK_TYPES &&
                       armada->type_count <= FRAY_ARMADA_MAX_TYPES && target->fleet >= 0 &&
                       target->fleet <= armada->sides[target->side].fleet_count &&
                       target->fleet < FRAY_ARMADA_MAX_FLEETS;
    if (!valid)
        error_set(error, FRAY_INVALID, "fleet", "there is no such fleet to fill");
    return valid;
}

/* Warns of the parts of the text that a fleet of `side` has no place for. */
static bool warn_of_other_side(const listed_fleets *listed, fray_side side)
{
    const node other = place_on(listed->fleets[other_side(side)].first_line);
    if (listed->fleets[side].first_line && other.line)
        return reader_warn(listed->in, &other,
                           "left out the %s, which starts here; paste the text on that side too",
                           fray_side_name(other_side(side)));
    for (int32_t index = 0; side == FRAY_ATTACKER && index < RESOURCE_COUNT; index++) {
        const node place = place_on(listed->resource_lines[index]);
        if (place.line &&
            !reader_warn(listed->in, &place, "left out the %s, as only the defender has resources",
                         resource_members[index].name))
            return false;
    }
    return true;
}

/* Copies the values that have a line, and says which those are. */
static void copy_given(const member members[3], const int32_t lines[3], const void *from, void *to,
                       bool copied[3])
{
    for (int32_t index = 0; index < 3; index++) {
        copied[index] = lines[index] != 0;
        if (copied[index])
            member_set(&members[index], to, member_number(&members[index], from), NULL);
    }
}

static fray_imported fill_fleet(const listed_fleets *listed, const fray_import_target *target)
{
    const fray_side side = target->side;
    const listed_fleet *own =
        &listed->fleets[listed->fleets[side].first_line ? side : other_side(side)];
    fray_armada_side *fleets = &target->armada->sides[side];
    if (target->fleet == fleets->fleet_count)
        fleets->fleets[fleets->fleet_count++] = (fray_armada_fleet){.name = ""};
    fray_armada_fleet *fleet = &fleets->fleets[target->fleet];
    /* A planet whose report lists no units has none. */
    fray_imported imported = {.units = own->has_units || own->is_on_planet};
    if (imported.units)
        memcpy(fleet->units, own->fleet.units, sizeof fleet->units);
    copy_given(level_members, own->level_lines, &own->fleet.tech, &fleet->tech, imported.levels);
    if (side == FRAY_DEFENDER)
        copy_given(resource_members, listed->resource_lines, &listed->resources,
                   &target->armada->resources, imported.resources);
    return imported;
}

fray_status fray_import_fleet(const char *text, size_t size, const char *path,
                              const fray_import_target *target, fray_imported *imported,
                              fray_warnings *warnings, fray_error *error)
{
    if (!check_target(target, error))
        return FRAY_INVALID;
    load_context shared = {.warnings = warnings};
    const reader in = {.shared = &shared, .path = path};
    listed_fleets listed;
    if (!read_fleets(&in, target->armada, text, size, &listed) ||
        !warn_of_other_side(&listed, target->side))
        return pass_on_error(&in, error);
    *imported = fill_fleet(&listed, target);
    return FRAY_OK;
}
