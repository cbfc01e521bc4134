/* Scenarios from files and from structs. */
#include "attrition/cases.h"
#include "core/text.h"

#define ATTACKER "attacker: {fleets: [{ships: 5}]}\n"
#define DEFENDER "defender: {garrison: 5}\n"

START_TEST(fleets_come_from_home_unless_the_file_says)
{
    fray_scenario *scenario =
        scenario_with("attacker: {fleets: [{ships: 1}]}\n"
                      "defender: {fleets: [{ships: 2}, {ships: 3, from: [1, 2]}]}");
    const fray_attrition *setup = scenario->attrition;
    const fray_attrition_fleet *defenders = setup->sides[FRAY_DEFENDER].fleets;
    ck_assert_int_eq(setup->sides[FRAY_ATTACKER].fleets[0].from.x, 0);
    ck_assert(defenders[0].from.x == 4 && defenders[0].from.y == 4);
    ck_assert(defenders[1].from.x == 1 && defenders[1].from.y == 2);
    ck_assert_int_eq(setup->garrison, UNSET);
    fray_scenario_destroy(scenario);
}
END_TEST

static void assert_round_trip(fray_scenario *scenario)
{
    fray_error error;
    char *text = fray_scenario_text(scenario, &error);
    REQUIRE(text, "%s", error.message);
    fray_scenario *again = fray_scenario_parse(text, strlen(text), "s.yaml", NULL, &error);
    REQUIRE(again, "%s in %s", error.message, text);
    char *before = fray_attrition_json(scenario, 3, NULL);
    char *after = fray_attrition_json(again, 3, NULL);
    REQUIRE(strcmp(before, after) == 0, "another battle from %s", text);
    fray_text_destroy(before);
    fray_text_destroy(after);
    fray_text_destroy(text);
    fray_scenario_destroy(again);
    fray_scenario_destroy(scenario);
}

START_TEST(a_saved_scenario_fights_the_same_battle)
{
    int32_t stock = 0;
    for (; fray_stock_scenario_id(FRAY_MODEL_ATTRITION, stock); stock++)
        assert_round_trip(
            fray_scenario_load(fray_stock_scenario_id(FRAY_MODEL_ATTRITION, stock), NULL, NULL));
    ck_assert_int_ge(stock, 3);
    for (int32_t trial = 0; trial < trials(150); trial++)
        assert_round_trip(arbitrary_attrition((uint64_t)trial));
}
END_TEST

START_TEST(a_bad_file_is_refused_with_its_line_and_cause)
{
    static const struct {
        const char *keys;
        int32_t line;
        const char *cause;
    } cases[] = {
        {DEFENDER, 1, "needs a value for \"attacker\""},
        {ATTACKER, 1, "needs a \"defender\" or a \"neutral\""},
        {ATTACKER "defender: {garison: 5}", 3, "\"garrison\""},
        {ATTACKER "defender: {garrison: -1}", 3, "from 0 to 1000000"},
        {ATTACKER "defender: {hit_percent: 101}", 3, "from 0 to 100"},
        {ATTACKER "defender: {hit_percent: 0.5}", 3, "whole number"},
        {ATTACKER "defender: {fleets: [{from: [1, 1]}]}", 3, "\"ships\""},
        {ATTACKER "defender: {fleets: [{ships: 1000001}]}", 3, "1000000"},
        {ATTACKER "defender: {fleets: [{ships: 1, from: 3}]}", 3, "[x, y]"},
        {"attacker: {garrison: 5}\n" DEFENDER, 2, "only the defender or a neutral"},
        {ATTACKER DEFENDER "neutral: {garrison: 5}", 4, "one garrison"},
        {ATTACKER "neutral: {hit_percent: 5}", 3, "\"garrison\""},
        {ATTACKER DEFENDER "system: [2, 1000]", 4, "from 0 to 999"},
        {ATTACKER DEFENDER "elsewhere: {fleets_in_flight: -1}", 4, "from 0"},
        {ATTACKER DEFENDER "nebula: true", 4, "unknown key"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        fray_error error;
        ck_assert_msg(!try_scenario(cases[index].keys, NULL, &error), "%s", cases[index].keys);
        ASSERT_HOLDS(error.message, cases[index].cause);
        ck_assert_int_eq(error.line, cases[index].line);
    }
    char crowd[1024] = DEFENDER "attacker:\n  fleets:\n";
    for (int32_t fleet = 0; fleet <= FRAY_ATTRITION_MAX_FLEETS; fleet++)
        text_append(crowd, sizeof crowd, "  - ships: 1\n");
    fray_error error;
    ck_assert_ptr_null(try_scenario(crowd, NULL, &error));
    ASSERT_HOLDS(error.message, "at most 30 fleets");
}
END_TEST

START_TEST(counts_that_cannot_end_the_game_earn_a_warning)
{
    fray_warnings warnings = {0};
    fray_scenario_destroy(
        try_scenario(ATTACKER DEFENDER "elsewhere: {defender_systems: 0}", &warnings, NULL));
    ck_assert_uint_eq(warnings.count, 1);
    ASSERT_HOLDS(warnings.items[0].message, "fleets_in_flight");
    fray_warnings_release(&warnings);
}
END_TEST

START_TEST(a_bad_struct_is_refused_with_its_key)
{
    fray_scenario *scenario = scenario_with(ATTACKER "neutral: {garrison: 5}");
    fray_attrition *setup = scenario->attrition;
    fray_attrition_side *attacker = &setup->sides[FRAY_ATTACKER];
    const struct {
        int32_t *number;
        const char *key;
    } numbers[] = {
        {&setup->system.y, "system.y"},
        {&setup->turn, "turn"},
        {&setup->garrison, "neutral.garrison"},
        {&setup->neutral_hit_percent, "neutral.hit_percent"},
        {&setup->elsewhere.systems[FRAY_DEFENDER], "elsewhere.defender_systems"},
        {&setup->sides[FRAY_DEFENDER].hit_percent, "defender.hit_percent"},
        {&attacker->fleet_count, "attacker.fleets"},
        {&attacker->fleets[0].ships, "attacker.fleets[0].ships"},
        {&attacker->fleets[0].turns, "attacker.fleets[0].turns"},
        {&attacker->fleets[0].from.x, "attacker.fleets[0].from.x"},
    };
    fray_error error;
    for (size_t index = 0; index < 2 * COUNT_OF(numbers); index++) {
        int32_t *number = numbers[index / 2].number;
        const int32_t sound = *number;
        *number = index % 2 ? INT32_MAX : -2;
        ck_assert_ptr_null(fray_attrition_battle_create(scenario, 0, &error));
        ck_assert_str_eq(error.key, numbers[index / 2].key);
        *number = sound;
    }
    memset(attacker->fleets[0].name, 'x', FRAY_NAME_SIZE);
    ck_assert_int_eq(fray_scenario_check(scenario, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "attacker.fleets[0].name");
    fray_scenario_destroy(scenario);

    scenario = fray_scenario_create(FRAY_MODEL_TACTICAL);
    ck_assert_ptr_null(fray_attrition_json(scenario, 0, &error));
    ck_assert_str_eq(error.key, "model");
    fray_scenario_destroy(scenario);
}
END_TEST

void add_file_cases(Suite *suite)
{
    ADD_CASE(suite, "files", fleets_come_from_home_unless_the_file_says,
             a_saved_scenario_fights_the_same_battle, a_bad_file_is_refused_with_its_line_and_cause,
             counts_that_cannot_end_the_game_earn_a_warning, a_bad_struct_is_refused_with_its_key);
}
