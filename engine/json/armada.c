/* The report of an armada battle, as JSON. */
#include "json/tactical.h"

#include <starfray/armada.h>

/* The side and round whose part of the report is being written. */
typedef struct report_position {
    const fray_armada *armada;
    const fray_armada_report *report;
    fray_side side;
    int32_t round;
} report_position;

typedef json_t *side_writer(const report_position *at);
typedef json_t *fleet_writer(const report_position *at, int32_t fleet);
typedef json_t *group_writer(const report_position *at, const fray_armada_group *group);

static json_t *with_sides(json_t *object, report_position at, side_writer *write)
{
    for (at.side = FRAY_ATTACKER; at.side <= FRAY_DEFENDER; at.side++)
        object = json_with(object, fray_side_name(at.side), write(&at));
    return object;
}

static json_t *fleets_json(const report_position *at, fleet_writer *write)
{
    json_t *list = json_array();
    for (int32_t fleet = 0; fleet < at->armada->sides[at->side].fleet_count; fleet++)
        list = json_with_item(list, write(at, fleet));
    return list;
}

/* A fleet's groups, keyed by the id of their type. A group for which `write` gives null is left
 * out. */
static json_t *groups_json(const report_position *at, int32_t fleet, group_writer *write)
{
    const fray_armada_side_report *side = &at->report->sides[at->side];
    json_t *object = json_object();
    for (const fray_armada_group *group = side->groups; group < side->groups + side->group_count;
         group++) {
        json_t *value = group->fleet == fleet ? write(at, group) : json_null();
        if (!json_is_null(value))
            object = json_with(object, at->armada->types[group->type].id.text, value);
    }
    return object;
}

static json_t *opening_group(const report_position *at, const fray_armada_group *group)
{
    (void)at;
    return json_pack("{si si si si}", "count", group->left[0], "attack", group->strength.attack,
                     "shield", group->strength.shield, "hull", group->strength.hull);
}

static json_t *opening_fleet(const report_position *at, int32_t index)
{
    const fray_armada_fleet *fleet = &at->armada->sides[at->side].fleets[index];
    return json_pack("{ss s{si si si} so}", "name", fleet->name, "tech", "weapons",
                     fleet->tech.weapons, "shielding", fleet->tech.shielding, "armor",
                     fleet->tech.armor, "units", groups_json(at, index, opening_group));
}

static json_t *opening_side(const report_position *at)
{
    return json_pack("{ss so}", "name", at->armada->sides[at->side].name, "fleets",
                     fleets_json(at, opening_fleet));
}

static json_t *round_group(const report_position *at, const fray_armada_group *group)
{
    return json_integer(group->left[at->round]);
}

static json_t *round_fleet(const report_position *at, int32_t fleet)
{
    return json_pack("{so}", "units", groups_json(at, fleet, round_group));
}

static json_t *round_side(const report_position *at)
{
    const fray_armada_fire *fire = &at->report->sides[at->side].fire[at->round];
    return json_pack("{sI sI so so}", "shots", (json_int_t)fire->shots, "attack",
                     (json_int_t)fire->attack, "absorbed", amount_json(fire->absorbed), "fleets",
                     fleets_json(at, round_fleet));
}

static json_t *closing_group(const report_position *at, const fray_armada_group *group)
{
    return at->armada->types[group->type].kind == FRAY_ARMADA_DEFENSE
               ? json_integer(group->repaired)
               : json_null();
}

static json_t *closing_fleet(const report_position *at, int32_t fleet)
{
    const fray_armada_resources *loot = &at->report->fleet_loot[fleet];
    json_t *object = json_pack("{so}", "repaired", groups_json(at, fleet, closing_group));
    if (at->side == FRAY_DEFENDER)
        return object;
    return json_with(object, "loot",
                     json_pack("{sI sI sI}", "metal", (json_int_t)loot->metal, "crystal",
                               (json_int_t)loot->crystal, "deuterium",
                               (json_int_t)loot->deuterium));
}

static json_t *closing_side(const report_position *at)
{
    return json_pack("{sI so}", "losses", (json_int_t)at->report->sides[at->side].losses, "fleets",
                     fleets_json(at, closing_fleet));
}

char *fray_armada_battle_json(const fray_armada_battle *battle)
{
    fray_outcome outcome;
    if (fray_armada_battle_outcome(battle, &outcome) != FRAY_OK)
        return NULL;
    report_position at = {.armada = fray_armada_battle_armada(battle),
                          .report = fray_armada_battle_report(battle)};
    json_t *rounds = json_array();
    for (at.round = 1; at.round <= at.report->rounds; at.round++)
        rounds = json_with_item(rounds,
                                with_sides(json_pack("{si}", "round", at.round), at, round_side));
    json_t *report =
        json_pack("{so so so}", "opening", with_sides(json_object(), at, opening_side), "rounds",
                  rounds, "closing", with_sides(json_object(), at, closing_side));
    return json_text(json_with(outcome_json(&outcome), "report", report));
}
