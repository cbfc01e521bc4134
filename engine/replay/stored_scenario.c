#include "replay/stored_scenario.h"

#include "core/name_matching.h"
#include "formats/component_format.h"
#include "replay/comparison.h"

#include <string.h>

bool is_self_contained(json_t *stored)
{
    bool self_contained = json_is_object(stored);
    for (void *entry = json_object_iter(stored); entry;
         entry = json_object_iter_next(stored, entry))
        self_contained &= !names_same(json_object_iter_key(entry), "designs") &&
                          strcmp(json_object_iter_key(entry), "<<") != 0;
    return self_contained;
}

static bool is_stock_component(json_t *component, const fray_catalogue *stock)
{
    const char *id = json_string_value(json_object_get(component, "id"));
    const fray_part *part = id ? fray_catalogue_find(stock, id) : NULL;
    json_t *unchanged = part ? stock_component(part) : NULL;
    if (!unchanged)
        return false;
    const comparison found = compare_lines(component, unchanged);
    json_decref(unchanged);
    return !found.differing && !found.unknown_keys;
}

/* The header gives every part as a component, but only those unlike the stock ones are custom. */
static bool drop_stock_components(json_t *stored)
{
    fray_catalogue *stock = fray_catalogue_create();
    if (!stock)
        return false;
    json_t *list = json_object_get(stored, "components");
    for (size_t index = json_array_size(list); index-- > 0;)
        if (is_stock_component(json_array_get(list, index), stock))
            json_array_remove(list, index);
    fray_catalogue_destroy(stock);
    return true;
}

/* The orders are stored, so any player can stand in for one that this release lacks. */
static void replace_unknown_players(json_t *stored, stored_reading *reading)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        json_t *name = json_object_get(json_object_get(stored, fray_side_name(side)), "player");
        fray_player player = FRAY_PLAYER_CAPTAIN;
        if (json_is_string(name) && !fray_player_parse(json_string_value(name), &player)) {
            json_string_set(name, fray_player_name(FRAY_PLAYER_CAPTAIN));
            reading->met_unknown = true;
        }
    }
}

static bool has_figure_that_was_mended(const fray_part *part)
{
    return (part->device == FRAY_DEVICE_PULSAR && part->range > 1) ||
           (part->damage_loss > 0 && part->min_damage < part->max_damage);
}

/* This one switch stands for the older rule when it is on, so a header that lacks it was fought
 * with it. It is left off where it could make no difference. */
static void keep_old_custom_figures(const json_t *stored, fray_scenario *scenario)
{
    if (json_object_get(json_object_get(stored, "rules"), "old_custom_figures"))
        return;
    for (int32_t index = 0; index < fray_catalogue_count(scenario->catalogue); index++)
        scenario->tactical.rules.old_custom_figures |=
            has_figure_that_was_mended(fray_catalogue_part(scenario->catalogue, index));
}

fray_scenario *scenario_from_header(json_t *stored, stored_reading *reading, fray_error *error)
{
    if (reading->may_be_newer)
        replace_unknown_players(stored, reading);
    char *text =
        drop_stock_components(stored) ? json_line(json_incref(stored), EXACT_DIGITS) : NULL;
    if (!text) {
        error_no_memory(error);
        return NULL;
    }
    fray_scenario *scenario = parse_stored_scenario(text, reading, error);
    free(text);
    if (scenario)
        keep_old_custom_figures(stored, scenario);
    return scenario;
}
