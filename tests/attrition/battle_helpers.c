#include "attrition/battle_helpers.h"

#include "core/text.h"

#include <string.h>

fray_scenario *try_scenario(const char *keys, fray_warnings *warnings, fray_error *error)
{
    char text[4096] = "model: attrition\n";
    text_append(text, sizeof text, "%s", keys);
    return fray_scenario_parse(text, strlen(text), "s.yaml",
                               &(fray_load_options){.warnings = warnings}, error);
}

fray_scenario *scenario_with(const char *keys)
{
    fray_error error;
    fray_scenario *scenario = try_scenario(keys, NULL, &error);
    ck_assert_msg(scenario, "%s", error.message);
    return scenario;
}

ending ending_of(const fray_scenario *scenario, uint64_t seed)
{
    static fray_attrition_battle *battle;
    fray_attrition_battle_destroy(battle);
    fray_error error;
    battle = fray_attrition_battle_create(scenario, seed, &error);
    REQUIRE(battle, "%s", error.message);
    while (fray_attrition_battle_step(battle) == FRAY_OK)
        continue;
    ending end;
    fray_attrition_battle_view(battle, &end.view);
    REQUIRE(fray_attrition_battle_outcome(battle, &end.outcome) == FRAY_OK, "no outcome");
    return end;
}

ending certain_ending(const char *keys)
{
    fray_scenario *scenario = scenario_with(keys);
    const ending end = ending_of(scenario, 1);
    fray_scenario_destroy(scenario);
    return end;
}

fray_attrition_fight fight_of(bool assault, int32_t attackers, int32_t defenders)
{
    fray_attrition_fight fight = {.assault = assault,
                                  .forces = {{.start = attackers, .hit_percent = UNSET},
                                             {.start = defenders, .hit_percent = UNSET}}};
    attrition_fight_begin(&fight);
    return fight;
}

static int32_t sometimes(dice *luck, int32_t most, int32_t otherwise)
{
    return dice_percent(luck, 20) ? dice_between(luck, 0, most) : otherwise;
}

static fray_square arbitrary_place(dice *luck)
{
    const int32_t x = dice_below(luck, 5);
    return (fray_square){x, sometimes(luck, FRAY_ATTRITION_MAX_COORDINATE, 2)};
}

static void arbitrary_side(dice *luck, fray_attrition_side *side, int32_t most_ships)
{
    side->hit_percent = sometimes(luck, 100, UNSET);
    side->fleet_count = dice_below(luck, 4);
    side->fleet_count = sometimes(luck, FRAY_ATTRITION_MAX_FLEETS, side->fleet_count);
    for (int32_t index = 0; index < side->fleet_count; index++) {
        side->fleets[index].ships = dice_between(luck, 0, most_ships);
        side->fleets[index].from = arbitrary_place(luck);
        side->fleets[index].turns = sometimes(luck, 2, 0);
    }
}

fray_scenario *arbitrary_attrition(uint64_t seed)
{
    static const int32_t sizes[] = {2, 9, 60, 3000};
    dice luck = dice_seeded(seed);
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_ATTRITION);
    fray_attrition *setup = scenario->attrition;
    const int32_t most_ships = sizes[dice_below(&luck, COUNT_OF(sizes))];
    setup->system = arbitrary_place(&luck);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        arbitrary_side(&luck, &setup->sides[side], most_ships);
        setup->elsewhere.systems[side] = sometimes(&luck, 2, 0);
    }
    setup->elsewhere.fleets_in_flight = dice_percent(&luck, 80) ? 0 : UNSET;
    if (dice_percent(&luck, 70)) {
        setup->garrison = dice_between(&luck, 0, most_ships);
        setup->neutral = dice_percent(&luck, 50);
        setup->neutral_hit_percent = setup->neutral ? sometimes(&luck, 100, UNSET) : UNSET;
    }
    return scenario;
}
