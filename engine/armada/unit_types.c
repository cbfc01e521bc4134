#include "armada/unit_types.h"

#include "armada/member_tables.h"
#include "core/embedded.h"
#include "core/name_matching.h"
#include "core/text.h"
#include "core/tsv.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

const char *fray_armada_preset_name(fray_armada_preset preset)
{
    static const char *const names[] = {"ogame", "article"};
    return NAME_IN(names, preset);
}

const char *fray_armada_kind_name(fray_armada_kind kind)
{
    static const char *const names[] = {"ship", "defense"};
    return NAME_IN(names, kind);
}

const char *armada_preset_names(int32_t value)
{
    return fray_armada_preset_name((fray_armada_preset)value);
}

const char *armada_kind_names(int32_t value)
{
    return fray_armada_kind_name((fray_armada_kind)value);
}

fray_armada_rules fray_armada_rules_defaults(fray_armada_preset preset)
{
    const bool article = preset == FRAY_ARMADA_PRESET_ARTICLE;
    return (fray_armada_rules){
        .preset = preset,
        .max_rounds = 6,
        .rapid_fire = !article,
        .exact_shields = article,
        .late_explosions = article,
        .repair_percent = 70,
        .ship_debris_percent = 30,
        .loot_percent = 50,
        .server_rounding = !article,
    };
}

/* The number of types, kept within the array even for a struct that would fail its check. */
static int32_t usable_types(const fray_armada *armada)
{
    return min_int(armada->type_count, FRAY_ARMADA_MAX_TYPES);
}

/* These three look among either the `newer` stock types or all the others. */

static int32_t type_with_id(const fray_armada *armada, const char *id, bool newer)
{
    for (int32_t type = 0; type < usable_types(armada); type++)
        if (is_newer_stock_type(type) == newer && strcmp(id, armada->types[type].id.text) == 0)
            return type;
    return -1;
}

/* An id wins over a display name. */
static int32_t type_with_key(const fray_armada *armada, const name_key *wanted, bool newer)
{
    for (int32_t type = 0; type < usable_types(armada); type++)
        if (is_newer_stock_type(type) == newer &&
            name_key_matches(wanted, armada->types[type].id.text))
            return type;
    for (int32_t type = 0; type < usable_types(armada); type++)
        if (is_newer_stock_type(type) == newer &&
            name_key_matches(wanted, armada->types[type].name))
            return type;
    return -1;
}

static int32_t type_with_name(const fray_armada *armada, const char *name, bool newer)
{
    name_key wanted;
    name_key_of(name, &wanted);
    int32_t found = type_with_id(armada, name, newer);
    if (found < 0)
        found = type_with_key(armada, &wanted, newer);
    name_key_fold(&wanted);
    return found < 0 ? type_with_key(armada, &wanted, newer) : found;
}

int32_t fray_armada_find_type(const fray_armada *armada, const char *name)
{
    const int32_t found = type_with_name(armada, name, false);
    return found >= 0 ? found : type_with_name(armada, name, true);
}

bool fray_armada_type_is_replaced(const fray_armada *armada, int32_t type)
{
    return is_newer_stock_type(type) &&
           type_with_name(armada, armada->types[type].id.text, false) >= 0;
}

static void read_cell(const char *heading, const char *text, fray_armada_type *type)
{
    static const member columns[] = {ID_MEMBER, TYPE_MEMBERS(AS_MEMBER)};
    fray_status status = FRAY_INVALID;
    for (size_t column = 0; column < COUNT_OF(columns); column++)
        if (strcmp(heading, columns[column].name) == 0)
            status = member_parse(&columns[column], type, text, NULL);
    assert(status == FRAY_OK);
    (void)status;
}

static void read_stock_types(fray_armada *armada)
{
    const char *text = (const char *)embedded_armada_tables[UNITS_TABLE].bytes;
    tsv_row headings;
    for (tsv_take_row(&text, &headings); *text; armada->type_count++) {
        fray_armada_type *type = &armada->types[armada->type_count];
        tsv_row line;
        tsv_take_row(&text, &line);
        for (size_t cell = 0; cell < line.count; cell++)
            read_cell(headings.cells[cell], line.cells[cell], type);
        type->like = armada->type_count;
        for (int32_t target = 0; target < FRAY_ARMADA_MAX_TYPES; target++)
            type->rapid_fire[target] = 1;
    }
    assert(armada->type_count == FRAY_ARMADA_STOCK_TYPES);
}

static int32_t stock_type(const fray_armada *armada, const char *id)
{
    return max_int(type_with_id(armada, id, false), type_with_id(armada, id, true));
}

static void read_stock_rapid_fire(fray_armada *armada)
{
    const char *text = (const char *)embedded_armada_tables[RAPID_FIRE_TABLE].bytes;
    tsv_row line;
    for (tsv_take_row(&text, &line); *text;) {
        tsv_take_row(&text, &line);
        const int32_t shooter = stock_type(armada, line.cells[0]);
        const int32_t target = stock_type(armada, line.cells[1]);
        assert(shooter >= 0 && target >= 0);
        armada->types[shooter].rapid_fire[target] = (int32_t)strtol(line.cells[2], NULL, 10);
    }
}

void armada_defaults(fray_armada *armada)
{
    *armada = (fray_armada){.rules = fray_armada_rules_defaults(FRAY_ARMADA_PRESET_OGAME)};
    read_stock_types(armada);
    read_stock_rapid_fire(armada);
}

int32_t fray_armada_add_type(fray_armada *armada, const char *id, int32_t like)
{
    if (armada->type_count < FRAY_ARMADA_STOCK_TYPES ||
        armada->type_count >= FRAY_ARMADA_MAX_TYPES || like < 0 || like >= FRAY_ARMADA_STOCK_TYPES)
        return -1;
    const int32_t added = armada->type_count++;
    fray_armada_type *type = &armada->types[added];
    *type = armada->types[like];
    type->id = fray_id_of(id);
    fray_text_copy(type->name, sizeof type->name, type->id.text);
    for (int32_t shooter = 0; shooter <= added; shooter++)
        armada->types[shooter].rapid_fire[added] = armada->types[shooter].rapid_fire[like];
    return added;
}

int64_t fray_armada_side_units(const fray_armada_side *side)
{
    int64_t units = 0;
    for (int32_t fleet = 0; fleet < min_int(side->fleet_count, FRAY_ARMADA_MAX_FLEETS); fleet++)
        for (int32_t type = 0; type < FRAY_ARMADA_MAX_TYPES; type++)
            units += side->fleets[fleet].units[type];
    return units;
}

int32_t armada_group_count(const fray_armada_side *side)
{
    int32_t groups = 0;
    for (int32_t fleet = 0; fleet < side->fleet_count; fleet++)
        for (int32_t type = 0; type < FRAY_ARMADA_MAX_TYPES; type++)
            groups += side->fleets[fleet].units[type] > 0;
    return groups;
}

int64_t armada_structure(const fray_armada_type *type)
{
    return type->structure ? type->structure : (int64_t)(type->cost.metal + type->cost.crystal);
}

fray_armada_strength fray_armada_strength_of(const fray_armada_type *type,
                                             const fray_armada_tech *tech)
{
    return (fray_armada_strength){
        .attack = (int32_t)((int64_t)type->attack * (10 + tech->weapons) / 10),
        .shield = (int32_t)((int64_t)type->shield * (10 + tech->shielding) / 10),
        .hull = (int32_t)(armada_structure(type) * (10 + tech->armor) / 100),
    };
}

fray_armada_strength fray_armada_strength_under(const fray_armada_rules *rules,
                                                const fray_armada_type *type,
                                                const fray_armada_tech *tech)
{
    fray_armada_strength strength = fray_armada_strength_of(type, tech);
    if (!rules->server_rounding)
        return strength;
    /* On OGame's servers a probe's shield is a fraction too small for the table, so it rounds up to
     * 1 at every level. */
    strength.shield = type->like == ESPIONAGE_PROBE && type->shield == 0
                          ? 1
                          : (int32_t)divide_up((int64_t)type->shield * (10 + tech->shielding), 10);
    return strength;
}
