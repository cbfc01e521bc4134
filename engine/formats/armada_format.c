/* The keys of an armada scenario. */
#include "armada/member_tables.h"
#include "armada/short_names.h"
#include "armada/short_numbers.h"
#include "armada/unit_types.h"
#include "core/decimal.h"
#include "core/text.h"
#include "formats/scenario_format.h"

#include <string.h>

// clang-format off
#define AS_KEY(...) {.value = __VA_ARGS__}
#define AS_RESOURCE_KEY(...) {.value = __VA_ARGS__, .read = read_resource}
// clang-format on

static fray_armada *armada_of(const void *scenario)
{
    return ((const fray_scenario *)scenario)->armada;
}

static bool read_preset(const reader *in, const key *of, const node *value, void *record)
{
    fray_armada_rules *rules = record;
    if (!read_member(in, &of->value, value, rules))
        return false;
    *rules = fray_armada_rules_defaults(rules->preset);
    return true;
}

static const key rules_keys[] = {{.value = PRESET_MEMBER, .read = read_preset},
                                 RULE_MEMBERS(AS_KEY)};
static const schema rules_schema = SCHEMA("the rules", rules_keys);

static bool read_rules(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    return read_mapping_or_first(in, value, &rules_schema, &armada_of(record)->rules);
}

static json_t *write_rules(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    const fray_armada_rules *rules = &armada_of(record)->rules;
    fray_armada_rules unchanged = fray_armada_rules_defaults(rules->preset);
    unchanged.preset = armada_of(defaults)->rules.preset;
    return unless_empty(write_mapping(out, &rules_schema, rules, &unchanged));
}

/* The index of the named type, or -1 after filling the error. `advice` is added to that if no name
 * is near. */
static int32_t type_named(const reader *in, const fray_armada *armada, const node *name,
                          const char *advice)
{
    const int32_t found = fray_armada_find_type(armada, name->text);
    if (found >= 0)
        return found;
    (void)reader_fail(in, name, "there is no unit \"%s\"", name->text);
    const suggestion guess = armada_suggest_type(armada, name->text);
    fray_error *error = &in->shared->error;
    if (suggestion_append(&guess, error))
        return -1;
    text_append(error->message, sizeof error->message, "; %s", advice ? advice : "the units are ");
    for (int32_t type = 0; !advice && type < armada->type_count; type++)
        if (!fray_armada_type_is_replaced(armada, type))
            text_append(error->message, sizeof error->message, "%s%s", type ? ", " : "",
                        armada->types[type].id.text);
    return -1;
}

/* As type_named, but it also takes players' abbreviations and plurals. */
static int32_t type_called(const reader *in, const fray_armada *armada, const node *name)
{
    const named_types found = armada_types_named(armada, name->text);
    if (found.other < 0)
        return found.type >= 0 ? found.type : type_named(in, armada, name, NULL);
    error_ambiguous_unit(&in->shared->error, armada, name->text, found);
    reader_locate(in, name);
    return -1;
}

/* A text that is a number anywhere else in a file is that number here, so "2.640" is not whole.
 * Any other may be in players' shorthand, as "86'500" and "120k" are. */
static bool read_amount(const reader *in, const member *of, const node *value, void *record)
{
    double number = 0;
    if (value->kind != NODE_TEXT || decimal_parse(value->text, &number) ||
        strchr(value->text, '\n'))
        return read_member(in, of, value, record);
    if (amount_parse(of, record, value->text, &in->shared->error) == FRAY_OK)
        return true;
    reader_locate(in, value);
    return false;
}

static bool read_counts(const reader *in, const fray_armada *armada, const node *mapping,
                        count_range range, int32_t *counts)
{
    if (mapping->kind != NODE_MAPPING)
        return reader_fail(in, mapping, "%s must be a mapping of unit: number, as in {cruiser: 5}",
                           mapping->key->text);
    bool given[FRAY_ARMADA_MAX_TYPES] = {false};
    for (const node *value = mapping->first; value; value = value->next) {
        const int32_t type = type_called(in, armada, value->key);
        if (type < 0)
            return false;
        const member entry = count_member(armada, type, range);
        if (given[type])
            return reader_fail(in, value->key, "%s is given twice", entry.name);
        given[type] = true;
        if (!read_amount(in, &entry, value, counts))
            return false;
    }
    return true;
}

/* Leaves out what `counts` has in common with `defaults`. */
static json_t *write_counts(const fray_armada *armada, const int32_t *counts,
                            const int32_t *defaults)
{
    json_t *mapping = json_object();
    for (int32_t type = 0; type < armada->type_count; type++)
        if (counts[type] != defaults[type] && !fray_armada_type_is_replaced(armada, type))
            mapping = json_with(mapping, armada->types[type].id.text, json_integer(counts[type]));
    return unless_empty(mapping);
}

static const key type_keys[] = {
    {KEY("id", read_elsewhere), .required = true},
    {KEY("like", read_elsewhere)},
    TYPE_MEMBERS(AS_KEY),
    {KEY("rapid_fire", read_elsewhere)},
};
static const schema type_schema = SCHEMA("a unit", type_keys);

/* The stock type that an entry of `units` changes, or the new one that it adds; -1 on failure. */
static int32_t declare_type(const reader *in, fray_armada *armada, const node *entry)
{
    static const member id_member = ID_MEMBER;
    fray_armada_type named = {0};
    if (!read_mapping(in, entry, &type_schema, &named) ||
        !read_member(in, &id_member, node_get(entry, "id"), &named))
        return -1;
    const node *like = node_get(entry, "like");
    if (!like)
        return type_named(in, armada, node_get(entry, "id"),
                          "a new one needs `like`, the stock unit that it starts from");
    const int32_t origin = expect_text(in, like, "like") ? type_called(in, armada, like) : -1;
    if (origin < 0)
        return -1;
    const int32_t namesake = fray_armada_find_type(armada, named.id.text);
    if (origin >= FRAY_ARMADA_STOCK_TYPES)
        (void)reader_fail(in, like, "like must name a stock unit, not %s", like->text);
    else if (namesake >= 0 && !is_newer_stock_type(namesake))
        (void)reader_fail(in, like, "there is a unit %s already; `like` is for a new id",
                          named.id.text);
    else if (armada->type_count == FRAY_ARMADA_MAX_TYPES)
        (void)reader_fail(in, entry, "a scenario adds at most %d units",
                          FRAY_ARMADA_MAX_TYPES - FRAY_ARMADA_STOCK_TYPES);
    else
        return fray_armada_add_type(armada, named.id.text, origin);
    return -1;
}

/* The check knows a type by its place in the table, which is not that in the file. */
static bool check_type(const reader *in, const fray_armada *armada, int32_t type, const node *entry)
{
    if (armada_check_type(armada, type, &in->shared->error) == FRAY_OK)
        return true;
    reader_locate_key(in, entry);
    return false;
}

/* New types are all made before any figure changes, so each starts from stock figures and rapid
 * fire may name any of them. */
static bool read_types(const reader *in, const key *of, const node *list, void *record)
{
    (void)of;
    fray_armada *armada = armada_of(record);
    const node *entries[FRAY_ARMADA_MAX_TYPES] = {NULL};
    for (const node *entry = first_item(list); entry; entry = next_item(list, entry)) {
        const int32_t type = declare_type(in, armada, entry);
        if (type < 0)
            return false;
        if (entries[type])
            return reader_fail(in, entry, "%s is listed twice", armada->types[type].id.text);
        entries[type] = entry;
    }
    for (int32_t type = 0; type < armada->type_count; type++)
        if (entries[type] &&
            (!read_mapping(in, entries[type], &type_schema, &armada->types[type]) ||
             !check_type(in, armada, type, entries[type])))
            return false;
    for (int32_t type = 0; type < armada->type_count; type++) {
        if (entries[type] && fray_armada_type_is_replaced(armada, type))
            return reader_fail(in, entries[type],
                               "this changes the stock %s, but another unit has taken its name",
                               armada->types[type].id.text);
        const node *shots = entries[type] ? node_get(entries[type], "rapid_fire") : NULL;
        if (shots &&
            !read_counts(in, armada, shots, RAPID_FIRE_RANGE, armada->types[type].rapid_fire))
            return false;
    }
    return true;
}

/* The entry of `units` for a type, or JSON's null for a stock type that is unchanged. */
static json_t *write_type(writer *out, const fray_armada *armada, const fray_armada *unchanged,
                          int32_t index)
{
    const fray_armada_type *type = &armada->types[index];
    const fray_armada_type *defaults = &unchanged->types[index];
    json_t *entry = json_pack("{ss}", "id", type->id.text);
    if (index >= FRAY_ARMADA_STOCK_TYPES)
        entry = json_with(entry, "like", json_string(armada->types[type->like].id.text));
    entry = json_merged(entry, write_mapping(out, &type_schema, type, defaults));
    if (strcmp(type->name, defaults->name) == 0)
        json_object_del(entry, "name");
    entry = with_given(entry, "rapid_fire",
                       write_counts(armada, type->rapid_fire, defaults->rapid_fire));
    if (json_object_size(entry) != 1)
        return entry;
    json_decref(entry);
    return json_null();
}

static json_t *write_types(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    const fray_armada *armada = armada_of(record);
    fray_armada unchanged = *armada_of(defaults);
    for (int32_t type = FRAY_ARMADA_STOCK_TYPES; type < armada->type_count; type++)
        fray_armada_add_type(&unchanged, armada->types[type].id.text, armada->types[type].like);
    json_t *list = json_array();
    for (int32_t type = 0; type < armada->type_count; type++) {
        if (fray_armada_type_is_replaced(armada, type))
            continue;
        json_t *entry = write_type(out, armada, &unchanged, type);
        if (!json_is_null(entry))
            list = json_with_item(list, entry);
    }
    return unless_empty(list);
}

static const key level_keys[] = {TECH_MEMBERS(AS_KEY)};
static const schema levels_schema = SCHEMA("tech", level_keys);

static bool read_levels(const reader *in, const key *of, const node *value, void *record)
{
    fray_armada_tech *tech = key_place(of, record);
    if (value->kind != NODE_TEXT)
        return read_mapping(in, value, &levels_schema, tech);
    if (is_level_triple(value->text)) {
        const bool read = level_triple_parse(value->text, tech, &in->shared->error) == FRAY_OK;
        if (!read)
            reader_locate(in, value);
        return read;
    }
    member every_level = level_keys[0].value;
    every_level.name = of->value.name;
    if (!read_member(in, &every_level, value, tech))
        return false;
    tech->shielding = tech->armor = tech->weapons;
    return true;
}

static json_t *write_levels(writer *out, const key *of, const void *record, const void *defaults)
{
    return unless_empty(
        write_mapping(out, &levels_schema, key_value(of, record), key_value(of, defaults)));
}

static const key fleet_keys[] = {
    {.value = TEXT_MEMBER("name", fray_armada_fleet, name)},
    {KEY_AT("tech", fray_armada_fleet, tech, read_levels), .write = write_levels},
    {KEY("units", read_elsewhere)},
};
static const schema fleet_schema = SCHEMA("a fleet", fleet_keys);

static const key side_keys[] = {
    {.value = TEXT_MEMBER("name", fray_armada_side, name)},
    {KEY("fleets", read_elsewhere)},
    {KEY("resources", read_elsewhere)},
};
static const schema side_schema = SCHEMA("a side", side_keys);

static bool read_resource(const reader *in, const key *of, const node *value, void *record)
{
    return read_amount(in, &of->value, value, record);
}

static const key resource_keys[] = {RESOURCE_MEMBERS(AS_RESOURCE_KEY)};
static const schema resources_schema = SCHEMA("resources", resource_keys);

static fray_side side_of(const key *of)
{
    return strcmp(of->value.name, fray_side_name(FRAY_ATTACKER)) == 0 ? FRAY_ATTACKER
                                                                      : FRAY_DEFENDER;
}

static bool read_fleets(const reader *in, const fray_armada *armada, const node *list,
                        fray_armada_side *side)
{
    if (!check_length(in, list, FRAY_ARMADA_MAX_FLEETS, "a side", "fleets"))
        return false;
    for (const node *item = first_item(list); item; item = next_item(list, item)) {
        fray_armada_fleet *fleet = &side->fleets[side->fleet_count++];
        const node *units = node_get(item, "units");
        if (!read_mapping(in, item, &fleet_schema, fleet) ||
            (units && !read_counts(in, armada, units, UNITS_RANGE, fleet->units)))
            return false;
    }
    return true;
}

static bool read_side(const reader *in, const key *of, const node *value, void *record)
{
    fray_armada *armada = armada_of(record);
    fray_armada_side *side = &armada->sides[side_of(of)];
    const node *resources = node_get(value, "resources");
    if (resources && side_of(of) == FRAY_ATTACKER)
        return reader_fail(in, resources, "only the defender has resources to lose");
    return read_mapping(in, value, &side_schema, side) &&
           read_fleets(in, armada, node_get(value, "fleets"), side) &&
           (!resources || read_mapping(in, resources, &resources_schema, &armada->resources));
}

static json_t *write_side(writer *out, const key *of, const void *record, const void *defaults)
{
    static const fray_armada_fleet bare;
    const fray_armada *armada = armada_of(record);
    const fray_armada_side *side = &armada->sides[side_of(of)];
    json_t *fleets = json_array();
    for (const fray_armada_fleet *fleet = side->fleets; fleet < side->fleets + side->fleet_count;
         fleet++)
        fleets = json_with_item(fleets,
                                with_given(write_mapping(out, &fleet_schema, fleet, &bare), "units",
                                           write_counts(armada, fleet->units, bare.units)));
    json_t *mapping = json_with(write_mapping(out, &side_schema, side, NULL), "fleets", fleets);
    if (side_of(of) == FRAY_ATTACKER)
        return mapping;
    return with_given(mapping, "resources",
                      unless_empty(write_mapping(out, &resources_schema, &armada->resources,
                                                 &armada_of(defaults)->resources)));
}

static const key armada_keys[] = {
    SCENARIO_KEYS,
    {KEY("rules", read_rules), .write = write_rules},
    {KEY("units", read_types), .write = write_types},
    {KEY("attacker", read_side), .write = write_side, .required = true},
    {KEY("defender", read_side), .write = write_side, .required = true},
};

const scenario_format armada_format = {SCHEMA("an armada scenario", armada_keys),
                                       embedded_armada_scenarios};
