/* A scenario's defaults and its check, and the model's entry in the table of battle models. */
#include "attrition/battle.h"
#include "attrition/member_tables.h"
#include "attrition/model.h"
#include "core/error.h"
#include "core/numbers.h"

#include <stdlib.h>

fray_square fray_attrition_home(fray_side side)
{
    return side == FRAY_ATTACKER ? (fray_square){0, 0} : (fray_square){4, 4};
}

static bool init_scenario(fray_scenario *scenario, const fray_scenario *original)
{
    enum { UNSET = FRAY_ATTRITION_UNSET };
    scenario->attrition = malloc(sizeof *scenario->attrition);
    if (!scenario->attrition)
        return false;
    *scenario->attrition = original && original->attrition
                               ? *original->attrition
                               : (fray_attrition){
                                     .system = {2, 2},
                                     .turn = 1,
                                     .sides = {{.hit_percent = UNSET}, {.hit_percent = UNSET}},
                                     .garrison = UNSET,
                                     .neutral_hit_percent = UNSET,
                                     .elsewhere = {{UNSET, UNSET}, UNSET},
                                 };
    return true;
}

static bool is_valid_if_set(const member *of, const void *record, fray_error *error)
{
    return member_number(of, record) == FRAY_ATTRITION_UNSET ||
           member_check(of, record, error) == FRAY_OK;
}

/* Returns `valid`. If that is false, it puts `key` in front of the error's own. */
static bool name_if_invalid(const char *key, bool valid, fray_error *error)
{
    if (!valid)
        error_within(error, "%s", key);
    return valid;
}

static bool place_is_valid(const char *key, fray_square place, fray_error *error)
{
    static const member axes[] = {PLACE_MEMBER(x), PLACE_MEMBER(y)};
    return name_if_invalid(key, MEMBERS_VALID(axes, &place, error), error);
}

static bool side_is_valid(const fray_attrition_side *side, fray_error *error)
{
    static const member of_side[] = {
        TEXT_MEMBER("name", fray_attrition_side, name),
        MEMBER("fleets", fray_attrition_side, fleet_count, 0, FRAY_ATTRITION_MAX_FLEETS),
    };
    static const member hit = HIT_MEMBER(fray_attrition_side, hit_percent);
    static const member of_fleet[] = {TEXT_MEMBER("name", fray_attrition_fleet, name), SHIPS_MEMBER,
                                      TURNS_MEMBER};
    if (!MEMBERS_VALID(of_side, side, error) || !is_valid_if_set(&hit, side, error))
        return false;
    for (int32_t index = 0; index < side->fleet_count; index++) {
        const fray_attrition_fleet *fleet = &side->fleets[index];
        if (!MEMBERS_VALID(of_fleet, fleet, error) || !place_is_valid("from", fleet->from, error)) {
            error_within(error, "fleets[%d]", index);
            return false;
        }
    }
    return true;
}

static bool garrison_is_valid(const fray_attrition *setup, fray_error *error)
{
    static const member ships = GARRISON_MEMBER;
    static const member hit = HIT_MEMBER(fray_attrition, neutral_hit_percent);
    if (!setup->neutral)
        return name_if_invalid("defender", is_valid_if_set(&ships, setup, error), error);
    return name_if_invalid("neutral",
                           member_check(&ships, setup, error) == FRAY_OK &&
                               is_valid_if_set(&hit, setup, error),
                           error);
}

static bool elsewhere_is_valid(const fray_attrition_elsewhere *elsewhere, fray_error *error)
{
    static const member counts[] = {
        ELSEWHERE_MEMBER("attacker_systems", systems[FRAY_ATTACKER]),
        ELSEWHERE_MEMBER("defender_systems", systems[FRAY_DEFENDER]),
        ELSEWHERE_MEMBER("fleets_in_flight", fleets_in_flight),
    };
    for (size_t index = 0; index < COUNT_OF(counts); index++)
        if (!is_valid_if_set(&counts[index], elsewhere, error))
            return false;
    return true;
}

static fray_status check(const fray_scenario *scenario, fray_error *error)
{
    static const member plain[] = {TEXT_MEMBER("system_name", fray_attrition, system_name),
                                   TURN_MEMBER};
    const fray_attrition *setup = scenario->attrition;
    const bool valid =
        MEMBERS_VALID(plain, setup, error) && place_is_valid("system", setup->system, error) &&
        name_if_invalid("attacker", side_is_valid(&setup->sides[FRAY_ATTACKER], error), error) &&
        name_if_invalid("defender", side_is_valid(&setup->sides[FRAY_DEFENDER], error), error) &&
        garrison_is_valid(setup, error) &&
        name_if_invalid("elsewhere", elsewhere_is_valid(&setup->elsewhere, error), error);
    return valid ? FRAY_OK : FRAY_INVALID;
}

static void *create_battle(const fray_scenario *scenario)
{
    return attrition_battle_of(scenario->attrition, 0);
}

static void destroy_battle(void *battle)
{
    fray_attrition_battle_destroy(battle);
}

static void fight(void *battle, uint64_t seed, fray_outcome *outcome)
{
    fray_attrition_battle_reset(battle, seed);
    while (fray_attrition_battle_step(battle) == FRAY_OK)
        continue;
    fray_attrition_battle_outcome(battle, outcome);
}

const battle_model attrition_model = {
    .init_scenario = init_scenario,
    .check = check,
    .create_battle = create_battle,
    .destroy_battle = destroy_battle,
    .fight = fight,
};
