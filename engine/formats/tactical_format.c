/* The keys of a tactical scenario. */
#include "core/text.h"
#include "design/missile_base.h"
#include "formats/challenge_format.h"
#include "formats/component_format.h"
#include "formats/design_format.h"
#include "formats/known_parts_format.h"
#include "formats/objective_format.h"
#include "formats/rules_format.h"
#include "formats/scenario_format.h"

CHOICE_NAMES(player_names, fray_player, fray_player_name)

/* Placed asteroids are written as their squares. */
static const char *layout_names(int32_t layout)
{
    return layout < FRAY_ASTEROIDS_PLACED ? fray_asteroids_name((fray_asteroids)layout) : NULL;
}

static bool read_square(const reader *in, const node *value, fray_square *square)
{
    static const member axes[] = {MEMBER("x", fray_square, x, 0, FRAY_COLUMNS - 1),
                                  MEMBER("y", fray_square, y, 0, FRAY_ROWS - 1)};
    if (!is_pair(value))
        return reader_fail(in, value, "a square is written [x, y], as in [4, 2]");
    if (read_pair(in, axes, value, square))
        return true;
    fray_error *error = &in->shared->error;
    text_append(error->message, sizeof error->message, " (the board runs from [0, 0] to [%d, %d])",
                FRAY_COLUMNS - 1, FRAY_ROWS - 1);
    return false;
}

static json_t *square_if(bool placed, fray_square at)
{
    return placed ? json_pack("[ii]", at.x, at.y) : json_null();
}

static bool read_asteroids(const reader *in, const key *of, const node *value, void *record)
{
    fray_tactical *tactical = &((fray_scenario *)record)->tactical;
    if (value->kind != NODE_LIST)
        return read_member(in, &of->value, value, record);
    for (const node *item = value->first; item; item = item->next) {
        fray_square at = {0, 0};
        if (!read_square(in, item, &at))
            return false;
        if (tactical->asteroid_squares.at[at.x][at.y] &&
            !reader_warn(in, item, "the asteroid at [%d, %d] is listed twice", at.x, at.y))
            return false;
        tactical->asteroid_squares.at[at.x][at.y] = true;
        tactical->asteroids = FRAY_ASTEROIDS_PLACED;
    }
    return true;
}

static json_t *write_asteroids(writer *out, const key *of, const void *record, const void *defaults)
{
    const fray_tactical *tactical = &((const fray_scenario *)record)->tactical;
    return tactical->asteroids == FRAY_ASTEROIDS_PLACED
               ? squares_json(&tactical->asteroid_squares)
               : write_member(out, &of->value, record, defaults);
}

static bool read_stack_square(const reader *in, const key *of, const node *value, void *record)
{
    ((fray_stack *)record)->placed = true;
    return read_square(in, value, key_place(of, record));
}

static json_t *write_stack_square(writer *out, const key *of, const void *record,
                                  const void *defaults)
{
    (void)out;
    (void)defaults;
    return square_if(((const fray_stack *)record)->placed,
                     *(const fray_square *)key_value(of, record));
}

static const key stack_keys[] = {
    {.value = MEMBER("count", fray_stack, count, 1, FRAY_MAX_SHIPS), .required = true},
    {.value = MEMBER("damage", fray_stack, damage, 0, FRAY_MAX_HIT_POINTS),
     .write = write_unless_zero},
    {.value = MEMBER("arrives", fray_stack, arrives, 1, FRAY_MAX_ROUNDS),
     .write = write_unless_zero},
    {KEY_AT("at", fray_stack, at, read_stack_square), .write = write_stack_square},
    {KEY_AT("design", fray_stack, design, read_design_or_name), .write = write_design_or_name,
     .required = true},
};
static const schema stack_schema = SCHEMA("a stack", stack_keys);

static bool read_stacks(const reader *in, const key *of, const node *list, void *record)
{
    fray_fleet *fleet = record;
    if (!check_length(in, list, FRAY_MAX_FLEET_STACKS, "a side", of->value.name))
        return false;
    for (const node *item = first_item(list); item; item = next_item(list, item)) {
        const int32_t index = fleet->stack_count++;
        if (!read_mapping(in, item, &stack_schema, &fleet->stacks[index]))
            return false;
        /* The scenario's check reports a design that cannot be rated. */
        fray_fleet_fill_weapons(in->shared->catalogue, fleet, index, NULL);
        const fray_design design = fray_fleet_design(fleet, index);
        const node *written = node_nearest(item, "design");
        if (!warn_if_overfull(in, written, &design) ||
            !warn_of_barred_parts(in, written, &design, &fleet->known))
            return false;
    }
    return true;
}

static json_t *write_stacks(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)of;
    (void)defaults;
    const fray_fleet *fleet = record;
    json_t *list = json_array();
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        fray_stack stack = fleet->stacks[index];
        unmark_changed_counts(out->catalogue, fray_fleet_design(fleet, index), &stack.design);
        list = json_with_item(list, write_mapping(out, &stack_schema, &stack, NULL));
    }
    return list;
}

static bool read_retreat(const reader *in, const key *of, const node *value, void *record)
{
    static const struct {
        const char *word;
        int32_t round;
    } words[] = {
        {"allowed", FRAY_RETREAT_ALLOWED}, {"never", FRAY_RETREAT_NEVER},
        {"yes", FRAY_RETREAT_ALLOWED},     {"no", FRAY_RETREAT_NEVER},
        {"true", FRAY_RETREAT_ALLOWED},    {"false", FRAY_RETREAT_NEVER},
    };
    for (size_t index = 0; index < COUNT_OF(words); index++) {
        if (fray_names_match(value->text, words[index].word)) {
            ((fray_fleet *)record)->retreat_from_round = words[index].round;
            return true;
        }
    }
    return read_member(in, &of->value, value, record) ||
           reader_fail(in, value,
                       "retreat must be allowed, never, or the first round in which it is "
                       "allowed, from 1 to %d",
                       FRAY_MAX_ROUNDS);
}

static json_t *write_retreat(writer *out, const key *of, const void *record, const void *defaults)
{
    return ((const fray_fleet *)record)->retreat_from_round > FRAY_MAX_ROUNDS
               ? json_string("never")
               : write_member(out, &of->value, record, defaults);
}

static bool read_effort(const reader *in, const key *of, const node *value, void *record)
{
    return read_member(in, &of->value, value, record) &&
           (((fray_fleet *)record)->effort > 0 || reader_fail(in, value, "effort must be above 0"));
}

/* The default is left out of replays too: their orders are stored, so it decides nothing there. */
static json_t *write_effort(writer *out, const key *of, const void *record, const void *defaults)
{
    const double effort = ((const fray_fleet *)record)->effort;
    return effort == 0 || effort == 1 ? json_null()
                                      : write_member(out, &of->value, record, defaults);
}

static const key bombard_keys[] = {
    {.value = MEMBER("leave_population", fray_fleet, leave_population, 0, FRAY_MAX_POPULATION)},
};
static const schema bombard_schema = SCHEMA("bombard", bombard_keys);

static bool read_bombard(const reader *in, const key *of, const node *value, void *record)
{
    return value->kind == NODE_MAPPING ? read_mapping(in, value, &bombard_schema, record)
                                       : read_member(in, &of->value, value, record);
}

static json_t *write_bombard(writer *out, const key *of, const void *record, const void *defaults)
{
    const fray_fleet *fleet = record;
    return fleet->bombard && fleet->leave_population > 0
               ? write_mapping(out, &bombard_schema, record, NULL)
               : write_member(out, &of->value, record, defaults);
}

static const key fleet_keys[] = {
    {.value = TEXT_MEMBER("name", fray_fleet, name)},
    {PART_KEY(fray_fleet, race, RACE, read_part)},
    {KEY_AT("tech", fray_fleet, tech, read_tech), .write = write_tech},
    {KEY_AT("knows", fray_fleet, known, read_knows), .write = write_knows},
    {KEY_AT("lacks", fray_fleet, known, read_lacks), .write = write_lacks},
    {.value = CHOICE_MEMBER("player", fray_fleet, player, player_names)},
    {.value = MEMBER("effort", fray_fleet, effort, 0, FRAY_MAX_EFFORT),
     .read = read_effort,
     .write = write_effort},
    {.value = MEMBER("nerve", fray_fleet, nerve, 1, FRAY_MAX_NERVE)},
    {.value = MEMBER("retreat", fray_fleet, retreat_from_round, 1, FRAY_MAX_ROUNDS),
     .read = read_retreat,
     .write = write_retreat},
    {.value = MEMBER("bombard", fray_fleet, bombard, 0, 1),
     .read = read_bombard,
     .write = write_bombard},
    {KEY("stacks", read_stacks), .write = write_stacks},
    {KEY("colony", read_elsewhere)},
};
static const schema fleet_schema = SCHEMA("a side", fleet_keys);

/* A slot that is left out takes the best part, so an empty one must be spelt out. */
static bool read_base_part(const reader *in, const key *of, const node *value, void *record)
{
    *(fray_id *)key_place(of, record) = fray_id_of(FRAY_NO_PART);
    return read_optional_part(in, of, value, record);
}

static bool read_colony_square(const reader *in, const key *of, const node *value, void *record)
{
    ((fray_colony *)record)->placed = true;
    return read_square(in, value, key_place(of, record));
}

static json_t *write_colony_square(writer *out, const key *of, const void *record,
                                   const void *defaults)
{
    (void)out;
    (void)defaults;
    return square_if(((const fray_colony *)record)->placed,
                     *(const fray_square *)key_value(of, record));
}

#define BASE_KEY(slot, family)                                                                     \
    KEY_AT(#slot, fray_colony, base.slot, read_base_part),                                         \
        .write = write_part, .families = FAMILY_BIT(FRAY_FAMILY_##family)

static const key colony_keys[] = {
    {.value = TEXT_MEMBER("name", fray_colony, name)},
    {.value = MEMBER("population", fray_colony, population, 0, FRAY_MAX_POPULATION),
     .required = true},
    {.value = MEMBER("factories", fray_colony, factories, 0, FRAY_MAX_POPULATION)},
    {.value = MEMBER("bases", fray_colony, bases, 0, FRAY_MAX_BASES)},
    {BASE_KEY(armor, ARMOR)},
    {BASE_KEY(computer, COMPUTER)},
    {BASE_KEY(shield, SHIELD)},
    {BASE_KEY(ecm, ECM)},
    {BASE_KEY(planetary_shield, PLANETARY_SHIELD)},
    {BASE_KEY(missile, MISSILE)},
    {BASE_KEY(scatter_pack, MISSILE)},
    {BASE_KEY(missile_shield, SPECIAL)},
    {.value = MEMBER("interdictor", fray_colony, interdictor, 0, 1)},
    {.value = MEMBER("antidote", fray_colony, antidote, 0, 2)},
    {KEY_AT("at", fray_colony, at, read_colony_square), .write = write_colony_square},
};
static const schema colony_schema = SCHEMA("a colony", colony_keys);

static bool read_attacker(const reader *in, const key *of, const node *value, void *record)
{
    const node *colony = node_get(value, "colony");
    if (colony)
        return reader_fail(in, colony, "only the defender can have a colony");
    return read_mapping(in, value, &fleet_schema, key_place(of, record));
}

static bool read_defender(const reader *in, const key *of, const node *value, void *record)
{
    fray_tactical *tactical = &((fray_scenario *)record)->tactical;
    const node *colony = node_get(value, "colony");
    const node *bombard = node_get(value, "bombard");
    tactical->has_colony = colony != NULL;
    return read_mapping(in, value, &fleet_schema, key_place(of, record)) &&
           (!colony || (read_mapping(in, colony, &colony_schema, &tactical->colony) &&
                        warn_of_barred_base_parts(in, colony, tactical))) &&
           (!bombard || reader_warn(in, bombard, "bombard has no effect on the defender's side"));
}

static json_t *write_attacker(writer *out, const key *of, const void *record, const void *defaults)
{
    fray_fleet fleet = *(const fray_fleet *)key_value(of, record);
    if (fleet.nerve == 0)
        fleet.nerve = 1;
    if (fleet.retreat_from_round == 0)
        fleet.retreat_from_round = FRAY_RETREAT_ALLOWED;
    return write_mapping(out, &fleet_schema, &fleet, key_value(of, defaults));
}

static json_t *write_colony(writer *out, const fray_tactical *tactical)
{
    static const fray_colony bare;
    fray_colony colony = tactical->colony;
    fray_base_ratings base;
    if (fray_fleet_rate_base(out->catalogue, &tactical->fleets[FRAY_DEFENDER], &colony.base, &base,
                             &out->error) != FRAY_OK)
        return NULL;
    if (out->complete)
        colony.base = base_design_of(&base);
    return write_mapping(out, &colony_schema, &colony, &bare);
}

static json_t *write_defender(writer *out, const key *of, const void *record, const void *defaults)
{
    const fray_tactical *tactical = &((const fray_scenario *)record)->tactical;
    json_t *side = write_attacker(out, of, record, defaults);
    json_object_del(side, "bombard");
    return tactical->has_colony ? json_with(side, "colony", write_colony(out, tactical)) : side;
}

static const key tactical_keys[] = {
    SCENARIO_KEYS,
    {KEY_AT("rules", fray_scenario, tactical.rules, read_rules), .write = write_rules},
    {.value = CHOICE_MEMBER("asteroids", fray_scenario, tactical.asteroids, layout_names),
     .read = read_asteroids,
     .write = write_asteroids},
    {.value = MEMBER("nebula", fray_scenario, tactical.nebula, 0, 1)},
    {KEY("designs", read_elsewhere), .write = write_listed_designs},
    {KEY("components", read_elsewhere)},
    {KEY_AT("attacker", fray_scenario, tactical.fleets[FRAY_ATTACKER], read_attacker),
     .write = write_attacker, .required = true},
    {KEY_AT("defender", fray_scenario, tactical.fleets[FRAY_DEFENDER], read_defender),
     .write = write_defender, .required = true},
    {KEY_AT("objective", fray_scenario, tactical, read_objective), .write = write_objective},
    {KEY_AT("challenge", fray_scenario, tactical.challenge, read_challenge),
     .write = write_challenge},
};

const scenario_format tactical_format = {SCHEMA("a scenario", tactical_keys),
                                         embedded_tactical_scenarios};
