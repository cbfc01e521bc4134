/* The reaper, pathfinder and crawler, and scenarios that have units of their own by those names. */
#include "armada/cases.h"

#include <stdio.h>

enum { SOLAR_SATELLITE = 10, REAPER = FRAY_ARMADA_CLASSIC_TYPES, PATHFINDER, CRAWLER };

START_TEST(the_newer_units_have_their_figures)
{
    const fray_armada_side_report *side =
        &report_of(ARMADA VERSUS("crawler: 1, pathfinder: 1, reaper: 1", ""))->sides[FRAY_ATTACKER];
    const fray_armada_strength expected[] = {{2800, 700, 14000}, {200, 100, 2300}, {1, 1, 400}};
    for (int32_t index = 0; index < 3; index++) {
        ck_assert_int_eq(side->groups[index].type, REAPER + index);
        ck_assert_int_eq(side->groups[index].strength.attack, expected[index].attack);
        ck_assert_int_eq(side->groups[index].strength.shield, expected[index].shield);
        ck_assert_int_eq(side->groups[index].strength.hull, expected[index].hull);
    }
}
END_TEST

/* Lists the rapid fire by the type, or else against it. */
static const char *rapid_fire_of(const fray_armada *armada, int32_t type, bool shoots)
{
    static char list[512];
    size_t length = 0;
    list[0] = '\0';
    for (int32_t other = 0; other < armada->type_count; other++) {
        const int32_t shots =
            shoots ? armada->types[type].rapid_fire[other] : armada->types[other].rapid_fire[type];
        if (shots > 1)
            length += (size_t)snprintf(list + length, sizeof list - length, "%s %d;",
                                       armada->types[other].id.text, shots);
    }
    return list;
}

START_TEST(the_newer_units_have_rapid_fire_both_ways)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_ARMADA);
    const fray_armada *armada = scenario->armada;
    ck_assert_str_eq(rapid_fire_of(armada, REAPER, true),
                     "battleship 7;espionage-probe 5;bomber 4;solar-satellite 5;destroyer 3;"
                     "crawler 5;");
    ck_assert_str_eq(rapid_fire_of(armada, REAPER, false), "death-star 10;ion-cannon 2;");
    ck_assert_str_eq(rapid_fire_of(armada, PATHFINDER, true),
                     "light-fighter 3;heavy-fighter 2;cruiser 3;espionage-probe 5;"
                     "solar-satellite 5;crawler 5;");
    ck_assert_str_eq(rapid_fire_of(armada, PATHFINDER, false), "battleship 5;death-star 30;");
    ck_assert_str_eq(rapid_fire_of(armada, CRAWLER, true), "");
    for (const fray_armada_type *type = armada->types; type < armada->types + armada->type_count;
         type++)
        ck_assert_int_eq(type->rapid_fire[CRAWLER], type->rapid_fire[SOLAR_SATELLITE]);
    fray_scenario_destroy(scenario);
}
END_TEST

/* The hash is the one that release 0.1.0 gives. */
START_TEST(a_file_with_its_own_units_of_those_names_means_what_it_meant)
{
    fray_scenario *scenario = loaded(TESTS_FOLDER "/format-1/armada-own-units.yaml", NULL);
    for (int32_t type = 0; type < scenario->armada->type_count; type++)
        ck_assert(fray_armada_type_is_replaced(scenario->armada, type) ==
                  (type >= REAPER && type <= CRAWLER));
    char *saved = fray_scenario_text(scenario, NULL);
    fray_armada_battle *battles[] = {fought_scenario(scenario, 1), fought(saved, 1)};
    for (size_t index = 0; index < COUNT_OF(battles); index++) {
        ck_assert_uint_eq(fray_armada_battle_hash(battles[index]), UINT64_C(0xfa8e5ad91d7b34cd));
        fray_armada_battle_destroy(battles[index]);
    }
    fray_text_destroy(saved);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_replaced_unit_can_be_neither_changed_nor_fielded)
{
    fray_error error = refusal(
        ARMADA "units: [{id: reaper, attack: 1}, {id: reaper, like: bomber}]\n" VERSUS("", ""));
    assert_error(&error, "s.yaml:2:9", "another unit has taken its name");

    fray_scenario *scenario = parsed(ARMADA VERSUS("reaper: 1", ""));
    const int32_t own = fray_armada_add_type(scenario->armada, "reaper", 0);
    ck_assert_int_eq(fray_armada_find_type(scenario->armada, "Reaper"), own);
    ck_assert_int_eq(fray_scenario_check(scenario, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "attacker.fleets[0].units");
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_side_has_room_for_sixteen_fleets_of_thirty_two_types)
{
    fray_scenario *scenario = parsed(ARMADA VERSUS("", "cruiser: 1"));
    for (char id[] = "a"; fray_armada_add_type(scenario->armada, id, 0) >= 0; id[0]++)
        continue;
    fray_armada_side *side = &scenario->armada->sides[FRAY_ATTACKER];
    side->fleet_count = FRAY_ARMADA_MAX_FLEETS;
    for (int32_t fleet = 0; fleet < side->fleet_count; fleet++)
        for (int32_t type = 0; type < 32; type++)
            side->fleets[fleet].units[(fleet + type) % FRAY_ARMADA_MAX_TYPES] = 1;
    fray_armada_battle *battle = fought_scenario(scenario, 1);
    fray_outcome outcome;
    ck_assert_int_eq(fray_armada_battle_outcome(battle, &outcome), FRAY_OK);
    ck_assert_int_eq(outcome.sides[FRAY_ATTACKER].stack_count, 35);
    fray_armada_battle_destroy(battle);

    side->fleets[0].units[32] = 1;
    fray_error error;
    ck_assert_int_eq(fray_scenario_check(scenario, &error), FRAY_INVALID);
    ASSERT_HOLDS(error.message, "at most 512");
    fray_scenario_destroy(scenario);
}
END_TEST

void add_newer_unit_cases(Suite *suite)
{
    ADD_CASE(suite, "newer units", the_newer_units_have_their_figures,
             the_newer_units_have_rapid_fire_both_ways,
             a_file_with_its_own_units_of_those_names_means_what_it_meant,
             a_replaced_unit_can_be_neither_changed_nor_fielded,
             a_side_has_room_for_sixteen_fleets_of_thirty_two_types);
}
