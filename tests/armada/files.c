/* Armada scenarios, as files and as structs. */
#include "armada/cases.h"

#include <stdio.h>

#define ANY_SIDES VERSUS("cruiser: 1", "cruiser: 1")

static const fray_armada_type *type_in(const fray_scenario *scenario, const char *name)
{
    const int32_t type = fray_armada_find_type(scenario->armada, name);
    ck_assert_int_ge(type, 0);
    return &scenario->armada->types[type];
}

static int32_t shots_in(const fray_scenario *scenario, const char *shooter, const char *target)
{
    return type_in(scenario, shooter)
        ->rapid_fire[type_in(scenario, target) - scenario->armada->types];
}

START_TEST(a_scenario_changes_figures_and_adds_units)
{
    fray_scenario *scenario = parsed(
        ARMADA "units:\n"
               "  - {id: Cruiser, metal: 43000, rapid_fire: {Rocket Launcher: 1, The Wasp: 4}}\n"
               "  - {id: light-fighter, attack: 7}\n"
               "  - {id: wasp, like: light-fighter, name: The Wasp, kind: defence}\n" VERSUS(
                   "the wasp: 3", "Light_Fighter: 2"));
    const fray_armada_tech untrained = {0};
    ck_assert_int_eq(fray_armada_strength_of(type_in(scenario, "cruiser"), &untrained).hull, 5000);
    ck_assert_int_eq(type_in(scenario, "light-fighter")->attack, 7);
    ck_assert_int_eq(type_in(scenario, "wasp")->attack, 50);
    ck_assert_int_eq(type_in(scenario, "wasp")->kind, FRAY_ARMADA_DEFENSE);
    ck_assert_int_eq(shots_in(scenario, "cruiser", "rocket-launcher"), 1);
    ck_assert_int_eq(shots_in(scenario, "cruiser", "light-fighter"), 6);
    ck_assert_int_eq(shots_in(scenario, "cruiser", "wasp"), 4);
    ck_assert_int_eq(shots_in(scenario, "death-star", "wasp"), 200);
    ck_assert_int_eq(shots_in(scenario, "wasp", "espionage-probe"), 5);
    ck_assert_int_eq(scenario->armada->sides[0].fleets[0].units[FRAY_ARMADA_STOCK_TYPES], 3);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(saving_leaves_out_the_defaults)
{
    fray_scenario *scenario = parsed(ARMADA "rules: {preset: ogame, rapid_fire: yes}\n"
                                            "units: {id: bomber, attack: 1000}\n" ANY_SIDES);
    char *text = fray_scenario_text(scenario, NULL);
    ASSERT_HOLDS(text, "cruiser: 1");
    ck_assert_msg(!strstr(text, "rules") && !strstr(text, "bomber") && !strstr(text, "tech"), "%s",
                  text);
    fray_text_destroy(text);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(stock_scenarios_are_described_and_survive_saving)
{
    int32_t count = 0;
    for (const char *id; (id = fray_stock_scenario_id(FRAY_MODEL_ARMADA, count)); count++) {
        fray_scenario *scenario = loaded(id, NULL);
        ck_assert(scenario->name[0] && scenario->description[0]);
        char *text = fray_scenario_text(scenario, NULL);
        fray_scenario *again = parsed(text);
        ck_assert_mem_eq(again->armada->sides, scenario->armada->sides,
                         sizeof again->armada->sides);
        for (int32_t type = 0; type < scenario->armada->type_count; type++)
            ck_assert_str_eq(again->armada->types[type].name, scenario->armada->types[type].name);
        fray_scenario_destroy(again);
        fray_text_destroy(text);
        fray_scenario_destroy(scenario);
    }
    ck_assert_int_ge(count, 3);
}
END_TEST

START_TEST(a_bad_file_is_refused_with_its_place_and_cause)
{
    static const char *const cases[][3] = {
        {VERSUS("cruser: 1", ""), "2:30", "did you mean \"cruiser\""},
        {VERSUS("xyzzy: 1", ""), "2:30", "the units are small-cargo, large-cargo"},
        {VERSUS("cruiser: -1", ""), "2:39", "cruiser must be from 0 to 200000000"},
        {VERSUS("cruiser: 1.5", ""), "2:39", "whole number"},
        {VERSUS("cruiser: ", ""), "2:30", "cruiser must be a single value"},
        {VERSUS("cruiser: 200000000", "bomber: 1"), "3:22", "at most 200000000 units"},
        {VERSUS("death-star: 4000000", "espionage-probe: 1"), "2:1", "the limit is 5000000000"},
        {"attacker: {fleets: {units: [cruiser]}}\ndefender: {}", "2:21", "unit: number"},
        {"attacker: {fleets: {tech: 101}}\ndefender: {}", "2:27", "tech must be from 0 to 100"},
        {"attacker: {fleets: {tech: {shields: 1}}}\ndefender: {}", "2:28", "shielding"},
        {"attacker: {units: {cruiser: 1}}\ndefender: {}", "2:12", "fleets"},
        {"attacker: {resources: {metal: 1}}\ndefender: {}", "2:12", "only the defender"},
        {"attacker: {fleets: [{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}]}\ndefender: {}",
         "2:69", "at most 16 fleets"},
        {"attacker: {}", "1:1", "defender"},
        {"rules: moo1\n" ANY_SIDES, "2:8", "ogame or article"},
        {"nebula: yes\n" ANY_SIDES, "2:1", "unknown key"},
        {"units: {id: wasp}\n" ANY_SIDES, "2:13", "needs `like`"},
        {"units: {id: bomber, like: cruiser}\n" ANY_SIDES, "2:27", "already"},
        {"units: {id: a.b, like: cruiser}\n" ANY_SIDES, "2:13", "an id is made of"},
        {"units: [{id: a, like: cruiser}, {id: b, like: a}]\n" ANY_SIDES, "2:47", "a stock unit"},
        {"units: [{id: bomber}, {id: Bomber}]\n" ANY_SIDES, "2:23", "listed twice"},
        {"units: [{id: cruiser}, {id: bomber, metal: 0, crystal: 0}]\n" ANY_SIDES, "2:24",
         "metal plus crystal"},
        {"units: {id: bomber, rapid_fire: {cruiser: 0}}\n" ANY_SIDES, "2:43", "from 1 to 10000"},
        {"units: {id: bomber, name: Hog}\n" VERSUS("bomber: 1, hog: 2", ""), "3:41", "given twice"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        char text[512];
        char place[32];
        snprintf(text, sizeof text, ARMADA "%s", cases[index][0]);
        snprintf(place, sizeof place, "s.yaml:%s", cases[index][1]);
        const fray_error error = refusal(text);
        assert_error(&error, place, cases[index][2]);
    }
}
END_TEST

static void assert_refused(fray_scenario *scenario, const char *key)
{
    fray_error error = {.status = FRAY_OK};
    ck_assert_int_eq(fray_scenario_check(scenario, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, key);
    ck_assert_ptr_null(fray_armada_battle_create(scenario, 1, NULL));
    fray_scenario_destroy(scenario);
}

START_TEST(a_bad_struct_is_refused_with_its_key)
{
    fray_scenario *sound = loaded("armada-prototype", NULL);
    fray_scenario *changed = NULL;
#define ASSERT_REFUSED(member, value, key)                                                         \
    changed = fray_scenario_clone(sound);                                                          \
    changed->armada->member = value;                                                               \
    assert_refused(changed, key)
    ASSERT_REFUSED(rules.preset, 2, "rules.preset");
    ASSERT_REFUSED(rules.max_rounds, 21, "rules.max_rounds");
    ASSERT_REFUSED(rules.repair_percent, -1, "rules.repair_percent");
    ASSERT_REFUSED(type_count, 36, "units");
    ASSERT_REFUSED(types[1].id, fray_id_of("barge"), "units[1].id");
    ASSERT_REFUSED(types[25].id, fray_id_of("Cruiser"), "units[25].id");
    ASSERT_REFUSED(types[25].like, 25, "units[25].like");
    ASSERT_REFUSED(types[3].structure, 9, "units[3].structure");
    ASSERT_REFUSED(types[3].rapid_fire[25], 0, "units[3].rapid_fire.lancer");
    ASSERT_REFUSED(sides[1].fleet_count, 17, "defender.fleets");
    ASSERT_REFUSED(sides[0].fleets[0].tech.armor, -1, "attacker.fleets[0].tech.armor");
    ASSERT_REFUSED(sides[0].fleets[0].units[4], -1, "attacker.fleets[0].units.cruiser");
    ASSERT_REFUSED(sides[0].fleets[0].units[26], 1, "attacker.fleets[0].units");
    ASSERT_REFUSED(resources.metal, UINT64_MAX, "defender.resources.metal");
    fray_scenario_destroy(sound);

    fray_scenario *tactical = fray_scenario_create(FRAY_MODEL_TACTICAL);
    ck_assert_ptr_null(fray_armada_battle_create(tactical, 1, NULL));
    fray_scenario_destroy(tactical);
}
END_TEST

void add_file_cases(Suite *suite)
{
    ADD_CASE(suite, "files", a_scenario_changes_figures_and_adds_units,
             saving_leaves_out_the_defaults, stock_scenarios_are_described_and_survive_saving,
             a_bad_file_is_refused_with_its_place_and_cause, a_bad_struct_is_refused_with_its_key);
}
