/* Checks that an armada's battles can be fought without overflow and in bounded time. */
#include "armada/member_tables.h"
#include "armada/unit_types.h"
#include "core/name_matching.h"
#include "core/sides.h"
#include "core/text.h"

#include <inttypes.h>
#include <string.h>

_Static_assert(FRAY_ARMADA_MAX_SHOTS_A_ROUND *(FRAY_ARMADA_MAX_ATTACK / 10) *
                       (10 + FRAY_ARMADA_MAX_LEVEL) <
                   INT64_MAX / 3 * 2,
               "a round's total attack fits, with room for more shots than the mean");

/* Both macros evaluate to false, for `valid || refuse(...)`. */
#define refuse(error, key, ...) (error_set(error, FRAY_INVALID, key, __VA_ARGS__), false)
#define refuse_within(error, ...) (error_within(error, __VA_ARGS__), false)

static bool counts_valid(const fray_armada *armada, const int32_t *counts, count_range range,
                         fray_error *error)
{
    for (int32_t type = 0; type < armada->type_count; type++) {
        const member entry = count_member(armada, type, range);
        if (member_check(&entry, counts, error) != FRAY_OK)
            return false;
    }
    return true;
}

/* An id is a key in files and a part of the path in errors. */
static bool id_valid(const fray_armada *armada, int32_t index, fray_error *error)
{
    static const char allowed[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_ ";
    const char *id = armada->types[index].id.text;
    name_key key;
    name_key_of(id, &key);
    if (!key.text[0] || id[strspn(id, allowed)])
        return refuse(error, "id", "an id is made of a to z, digits and dashes, unlike \"%s\"", id);
    for (int32_t other = 0; other < index; other++)
        if (!is_newer_stock_type(other) && name_key_matches(&key, armada->types[other].id.text))
            return refuse(error, "id", "two units have the id \"%s\"", id);
    return true;
}

static bool type_valid(const fray_armada *armada, int32_t index, fray_error *error)
{
    static const member members[] = {
        ID_MEMBER, TYPE_MEMBERS(AS_MEMBER),
        MEMBER("like", fray_armada_type, like, 0, FRAY_ARMADA_STOCK_TYPES - 1)};
    const fray_armada_type *type = &armada->types[index];
    if (!MEMBERS_VALID(members, type, error))
        return false;
    if (!type->name[0])
        return refuse(error, "name", "a unit needs a name");
    const int64_t structure = armada_structure(type);
    if (structure < FRAY_ARMADA_MIN_STRUCTURE || structure > FRAY_ARMADA_MAX_STRUCTURE)
        return refuse(error, "structure",
                      "the structure of %s%s must be from %d to %d, not %" PRId64, type->id.text,
                      type->structure ? "" : ", its metal plus crystal,", FRAY_ARMADA_MIN_STRUCTURE,
                      FRAY_ARMADA_MAX_STRUCTURE, structure);
    return index < FRAY_ARMADA_STOCK_TYPES || id_valid(armada, index, error);
}

fray_status armada_check_type(const fray_armada *armada, int32_t type, fray_error *error)
{
    return type_valid(armada, type, error) ? FRAY_OK : FRAY_INVALID;
}

static bool keeps_its_place(const fray_armada_type *type, const fray_armada_type *stock,
                            fray_error *error)
{
    return (strcmp(type->id.text, stock->id.text) == 0 && type->like == stock->like) ||
           refuse(error, "id", "the stock unit %s must keep its id and its place", stock->id.text);
}

static bool types_valid(const fray_armada *armada, fray_error *error)
{
    if (armada->type_count < FRAY_ARMADA_STOCK_TYPES || armada->type_count > FRAY_ARMADA_MAX_TYPES)
        return refuse(error, "units", "there must be from %d to %d types of unit, not %d",
                      FRAY_ARMADA_STOCK_TYPES, FRAY_ARMADA_MAX_TYPES, armada->type_count);
    fray_armada stock;
    armada_defaults(&stock);
    for (int32_t type = 0; type < armada->type_count; type++)
        if (!type_valid(armada, type, error) ||
            (type < stock.type_count &&
             !keeps_its_place(&armada->types[type], &stock.types[type], error)))
            return refuse_within(error, "units[%d]", type);
    for (int32_t type = 0; type < armada->type_count; type++)
        if (!counts_valid(armada, armada->types[type].rapid_fire, RAPID_FIRE_RANGE, error))
            return refuse_within(error, "units[%d].rapid_fire", type);
    return true;
}

/* `units` counts those of the fleets so far. */
static bool fleet_valid(const fray_armada *armada, const fray_armada_fleet *fleet, int64_t *units,
                        fray_error *error)
{
    static const member name[] = {TEXT_MEMBER("name", fray_armada_fleet, name)};
    static const member levels[] = {TECH_MEMBERS(AS_MEMBER)};
    if (!MEMBERS_VALID(name, fleet, error))
        return false;
    if (!MEMBERS_VALID(levels, &fleet->tech, error))
        return refuse_within(error, "tech");
    if (!counts_valid(armada, fleet->units, UNITS_RANGE, error))
        return refuse_within(error, "units");
    for (int32_t type = 0; type < FRAY_ARMADA_MAX_TYPES; type++) {
        if (type >= armada->type_count && fleet->units[type] != 0)
            return refuse(error, "units", "there is no type of unit number %d", type);
        if (fleet->units[type] != 0 && fray_armada_type_is_replaced(armada, type))
            return refuse(error, "units", "another unit has taken the name of the stock %s",
                          armada->types[type].id.text);
        *units += fleet->units[type];
    }
    return *units <= FRAY_ARMADA_MAX_UNITS ||
           refuse(error, "units", "a battle has at most %d units, and this fleet makes it %" PRId64,
                  FRAY_ARMADA_MAX_UNITS, *units);
}

static bool side_valid(const fray_armada *armada, const fray_armada_side *side, int64_t *units,
                       fray_error *error)
{
    static const member members[] = {
        TEXT_MEMBER("name", fray_armada_side, name),
        MEMBER("fleets", fray_armada_side, fleet_count, 0, FRAY_ARMADA_MAX_FLEETS)};
    if (!MEMBERS_VALID(members, side, error))
        return false;
    for (int32_t fleet = 0; fleet < side->fleet_count; fleet++)
        if (!fleet_valid(armada, &side->fleets[fleet], units, error))
            return refuse_within(error, "fleets[%d]", fleet);
    return armada_group_count(side) <= FRAY_ARMADA_MAX_GROUPS ||
           refuse(error, "fleets",
                  "a side's fleets list at most %d counts above 0 together, not %d",
                  FRAY_ARMADA_MAX_GROUPS, armada_group_count(side));
}

static int64_t units_of_type(const fray_armada_side *side, int32_t type)
{
    int64_t units = 0;
    for (int32_t fleet = 0; fleet < side->fleet_count; fleet++)
        units += side->fleets[fleet].units[type];
    return units;
}

/* A side's mean shots in a round in which each type meets only the enemy that it fires at fastest.
 */
static int64_t most_shots(const fray_armada *armada, fray_side side)
{
    int64_t shots = 0;
    for (int32_t shooter = 0; shooter < armada->type_count; shooter++) {
        int32_t longest = 1;
        for (int32_t target = 0; target < armada->type_count; target++)
            if (units_of_type(&armada->sides[other_side(side)], target) > 0)
                longest = max_int(longest, armada->types[shooter].rapid_fire[target]);
        shots += longest * units_of_type(&armada->sides[side], shooter);
    }
    return shots;
}

static bool shots_valid(const fray_armada *armada, fray_error *error)
{
    const int64_t attacker = most_shots(armada, FRAY_ATTACKER);
    const int64_t defender = most_shots(armada, FRAY_DEFENDER);
    return !armada->rules.rapid_fire || attacker + defender <= FRAY_ARMADA_MAX_SHOTS_A_ROUND ||
           refuse(error, fray_side_name(attacker >= defender ? FRAY_ATTACKER : FRAY_DEFENDER),
                  "with rapid fire, a round could take %" PRId64 " shots; the limit is %" PRId64,
                  attacker + defender, FRAY_ARMADA_MAX_SHOTS_A_ROUND);
}

static bool armada_valid(const fray_armada *armada, fray_error *error)
{
    static const member rules[] = {PRESET_MEMBER, RULE_MEMBERS(AS_MEMBER)};
    static const member resources[] = {RESOURCE_MEMBERS(AS_MEMBER)};
    if (!MEMBERS_VALID(rules, &armada->rules, error))
        return refuse_within(error, "rules");
    if (!MEMBERS_VALID(resources, &armada->resources, error))
        return refuse_within(error, "defender.resources");
    if (!types_valid(armada, error))
        return false;
    int64_t units = 0;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (!side_valid(armada, &armada->sides[side], &units, error))
            return refuse_within(error, "%s", fray_side_name(side));
    return shots_valid(armada, error);
}

fray_status armada_check(const fray_scenario *scenario, fray_error *error)
{
    return armada_valid(scenario->armada, error) ? FRAY_OK : FRAY_INVALID;
}
