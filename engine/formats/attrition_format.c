/* The keys of an attrition scenario. */
#include "attrition/member_tables.h"
#include "formats/scenario_format.h"

static fray_attrition *attrition_of(const void *scenario)
{
    return ((const fray_scenario *)scenario)->attrition;
}

/* read_own and write_own are for a plain member of the model's own part of the scenario. */
static bool read_own(const reader *in, const key *of, const node *value, void *record)
{
    return read_member(in, &of->value, value, attrition_of(record));
}

static json_t *write_own(writer *out, const key *of, const void *record, const void *defaults)
{
    return write_member(out, &of->value, attrition_of(record), attrition_of(defaults));
}

static json_t *write_if_set(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    return member_number(&of->value, record) == FRAY_ATTRITION_UNSET
               ? json_null()
               : write_member(out, &of->value, record, NULL);
}

static bool read_place(const reader *in, const key *of, const node *value, void *record)
{
    static const member axes[] = {PLACE_MEMBER(x), PLACE_MEMBER(y)};
    if (!is_pair(value))
        return reader_fail(in, value, "%s is a place on the map, written [x, y], as in [2, 3]",
                           of->value.name);
    return read_pair(in, axes, value, key_place(of, record));
}

static json_t *write_place(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)out;
    (void)defaults;
    const fray_square *place = key_value(of, record);
    return json_pack("[ii]", place->x, place->y);
}

static bool read_system(const reader *in, const key *of, const node *value, void *record)
{
    return read_place(in, of, value, attrition_of(record));
}

static json_t *write_system(writer *out, const key *of, const void *record, const void *defaults)
{
    return write_place(out, of, attrition_of(record), defaults);
}

static const key fleet_keys[] = {
    {.value = TEXT_MEMBER("name", fray_attrition_fleet, name)},
    {.value = SHIPS_MEMBER, .required = true},
    {KEY_AT("from", fray_attrition_fleet, from, read_place), .write = write_place},
    {.value = TURNS_MEMBER},
};
static const schema fleet_schema = SCHEMA("a fleet", fleet_keys);

static bool read_fleets(const reader *in, const key *of, const node *list, void *record)
{
    fray_attrition_side *side = key_place(of, record);
    const bool attacking = side == &((fray_attrition *)record)->sides[FRAY_ATTACKER];
    if (!check_length(in, list, FRAY_ATTRITION_MAX_FLEETS, "a side", of->value.name))
        return false;
    for (const node *item = first_item(list); item; item = next_item(list, item)) {
        fray_attrition_fleet *fleet = &side->fleets[side->fleet_count++];
        fleet->from = fray_attrition_home(attacking ? FRAY_ATTACKER : FRAY_DEFENDER);
        if (!read_mapping(in, item, &fleet_schema, fleet))
            return false;
    }
    return true;
}

static json_t *write_fleets(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    static const fray_attrition_fleet arrived;
    const fray_attrition_side *side = key_value(of, record);
    json_t *list = json_array();
    for (int32_t index = 0; index < side->fleet_count; index++)
        list =
            json_with_item(list, write_mapping(out, &fleet_schema, &side->fleets[index], &arrived));
    return list;
}

// clang-format off
#define SIDE_KEYS(side) \
    {.value = TEXT_MEMBER("name", fray_attrition, sides[side].name)}, \
    {.value = HIT_MEMBER(fray_attrition, sides[side].hit_percent), .write = write_if_set}, \
    {KEY_AT("fleets", fray_attrition, sides[side], read_fleets), .write = write_fleets}
// clang-format on

static const key attacker_keys[] = {SIDE_KEYS(FRAY_ATTACKER)};
static const schema attacker_schema = SCHEMA("the attacker", attacker_keys);

static bool read_attacker(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    const node *garrison = node_get(value, "garrison");
    if (garrison)
        return reader_fail(in, garrison, "only the defender or a neutral can have a garrison");
    if (!node_get(in->root, "defender") && !node_get(in->root, "neutral"))
        return reader_fail(in, in->root, "the attacker needs a \"defender\" or a \"neutral\"");
    return read_mapping(in, value, &attacker_schema, attrition_of(record));
}

static json_t *write_attacker(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    return write_mapping(out, &attacker_schema, attrition_of(record), attrition_of(defaults));
}

static const key defender_keys[] = {
    SIDE_KEYS(FRAY_DEFENDER),
    {.value = GARRISON_MEMBER, .write = write_if_set},
};
static const schema defender_schema = SCHEMA("the defender", defender_keys);

static bool read_defender(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    return read_mapping(in, value, &defender_schema, attrition_of(record));
}

static json_t *write_defender(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    json_t *side =
        write_mapping(out, &defender_schema, attrition_of(record), attrition_of(defaults));
    if (attrition_of(record)->neutral)
        json_object_del(side, "garrison");
    return side;
}

static const key neutral_keys[] = {
    {.value = GARRISON_MEMBER, .required = true},
    {.value = HIT_MEMBER(fray_attrition, neutral_hit_percent), .write = write_if_set},
};
static const schema neutral_schema = SCHEMA("the neutral", neutral_keys);

static bool read_neutral(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    fray_attrition *setup = attrition_of(record);
    if (setup->garrison != FRAY_ATTRITION_UNSET)
        return reader_fail(in, value, "a system has one garrison, and the defender's is there");
    setup->neutral = true;
    return read_mapping(in, value, &neutral_schema, setup);
}

static json_t *write_neutral(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    (void)defaults;
    return attrition_of(record)->neutral
               ? write_mapping(out, &neutral_schema, attrition_of(record), NULL)
               : json_null();
}

static const key elsewhere_keys[] = {
    {.value = ELSEWHERE_MEMBER("attacker_systems", systems[FRAY_ATTACKER]), .write = write_if_set},
    {.value = ELSEWHERE_MEMBER("defender_systems", systems[FRAY_DEFENDER]), .write = write_if_set},
    {.value = ELSEWHERE_MEMBER("fleets_in_flight", fleets_in_flight), .write = write_if_set},
};
static const schema elsewhere_schema = SCHEMA("elsewhere", elsewhere_keys);

static bool read_counts(const reader *in, const key *of, const node *value, void *record)
{
    (void)of;
    fray_attrition_elsewhere *counts = &attrition_of(record)->elsewhere;
    if (!read_mapping(in, value, &elsewhere_schema, counts))
        return false;
    const bool enough = counts->fleets_in_flight != FRAY_ATTRITION_UNSET &&
                        (counts->systems[FRAY_ATTACKER] != FRAY_ATTRITION_UNSET ||
                         counts->systems[FRAY_DEFENDER] != FRAY_ATTRITION_UNSET);
    return enough || reader_warn(in, value,
                                 "no capture ends the game unless both the loser's systems and "
                                 "fleets_in_flight are given");
}

static json_t *write_counts(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    (void)defaults;
    return unless_empty(
        write_mapping(out, &elsewhere_schema, &attrition_of(record)->elsewhere, NULL));
}

static const key attrition_keys[] = {
    SCENARIO_KEYS,
    {.value = TURN_MEMBER, .read = read_own, .write = write_own},
    {KEY_AT("system", fray_attrition, system, read_system), .write = write_system},
    {.value = TEXT_MEMBER("system_name", fray_attrition, system_name),
     .read = read_own,
     .write = write_own},
    {KEY("attacker", read_attacker), .write = write_attacker, .required = true},
    {KEY("defender", read_defender), .write = write_defender},
    {KEY("neutral", read_neutral), .write = write_neutral},
    {KEY("elsewhere", read_counts), .write = write_counts},
};

const scenario_format attrition_format = {SCHEMA("an attrition scenario", attrition_keys),
                                          embedded_attrition_scenarios};
