/* New and changed parts. */
#include "formats/cases.h"
#include "support/scenario_loading.h"

#include <stdio.h>

typedef struct listing {
    char text[1024];
} listing;

/* A scenario with the components on line 2. */
static listing with_components(const char *components)
{
    listing made;
    snprintf(made.text, sizeof made.text, "components: [\n%s]\n" SIDES, components);
    return made;
}

static fray_part part_after(const char *components, const char *name)
{
    fray_scenario *scenario = parsed(with_components(components).text);
    const fray_part *found = fray_catalogue_find(scenario->catalogue, name);
    ck_assert_ptr_nonnull(found);
    const fray_part part = *found;
    fray_scenario_destroy(scenario);
    return part;
}

START_TEST(a_new_part_starts_as_a_copy_and_leaves_its_model_alone)
{
    const char *lance = "{id: lance, like: Ion Cannon, name: Long Lance, max_damage: 12, range: 2}";
    const fray_part part = part_after(lance, "long lance");
    ck_assert_str_eq(part.id.text, "lance");
    ck_assert_str_eq(part.origin.text, "ion-cannon");
    ck_assert(part.custom && part.min_damage == 3 && part.max_damage == 12 && part.range == 2);
    ck_assert_int_eq(part_after(lance, "ion-cannon").max_damage, 8);
    const fray_part unnamed = part_after("{id: lance, like: laser}", "lance");
    ck_assert_str_eq(unnamed.name, "lance");
}
END_TEST

START_TEST(a_stock_part_is_changed_under_any_of_its_names)
{
    const char *change = "{id: Battle Computer Mark II, attack: 7}";
    const fray_part part = part_after(change, "battle-computer-2");
    ck_assert(part.custom && part.attack == 7 && part.level == 5);
    ck_assert_str_eq(part.name, "Battle Computer Mark II");
    ck_assert_int_eq(part_after("{id: laser, max_damage: 5}", "heavy-laser").max_damage, 7);
}
END_TEST

START_TEST(a_shorthand_sets_several_figures_and_gives_way_to_each)
{
    fray_part part = part_after("{id: duralloy, size_huge: 9, size: 5}", "duralloy");
    ck_assert(part.size[FRAY_SIZE_SMALL] == 5 && part.size[FRAY_SIZE_LARGE] == 5);
    ck_assert(part.size[FRAY_SIZE_HUGE] == 9);
    part = part_after("{id: m, like: nuclear-missile-2, damage: 9, shots: unlimited}", "m");
    ck_assert(part.min_damage == 9 && part.max_damage == 9 && part.shots == FRAY_UNLIMITED);
    part = part_after("{id: t, like: hellfire-torpedoes, warheads: 2}", "t");
    ck_assert(part.warheads == 2 && part.listed_warheads == 2);
    part = part_after("{id: t, like: hellfire-torpedoes, listed_warheads: 6, warheads: 2}", "t");
    ck_assert(part.warheads == 2 && part.listed_warheads == 6);
}
END_TEST

START_TEST(params_are_a_string_or_a_mapping_and_keep_the_rest)
{
    static const char *const forms[] = {
        "{id: warp-dissipator, params: 'hit_pct=80; Speed Loss = 2'}",
        "{id: warp-dissipator, params: {hit_pct: 80, speed_loss: 2}}",
    };
    for (size_t index = 0; index < COUNT_OF(forms); index++) {
        const fray_params params = part_after(forms[index], "warp-dissipator").params;
        ck_assert(params.hit_pct == 80 && params.speed_loss == 2 && params.maneuver_loss == 2);
    }
    const fray_part part =
        part_after("{id: d, like: warp-dissipator, family: repair, params: repair_pct=9}", "d");
    ck_assert(part.params.repair_pct == 9 && part.params.hit_pct == 0 && !part.is_weapon);
}
END_TEST

START_TEST(a_hull_can_be_a_monster)
{
    const fray_part part =
        part_after("{id: beast, like: huge, monster: yes, size_class: large}", "beast");
    ck_assert(part.monster && part.size_class == FRAY_SIZE_LARGE && part.hit_points == 600);
}
END_TEST

START_TEST(a_bad_component_is_refused_at_the_figure)
{
    static const char *const cases[][3] = {
        {"{range: 2}", "1", "needs an id"},
        {"{id: lazer, range: 2}", "6", "did you mean \"laser\"? (a new part needs `like`"},
        {"{id: a, like: lazer}", "15", "did you mean \"laser\""},
        {"{id: none, like: laser}", "6", "cannot be \"none\""},
        {"{id: small, like: laser}", "6", "is a hull and cannot become a beam"},
        {"{id: laser, rnage: 2}", "13", "did you mean \"range\""},
        {"{id: laser, speed: 2}", "13", "a beam has no key \"speed\""},
        {"{id: laser, range: 0}", "20", "from 1 to 50"},
        {"{id: laser, attacks: 101}", "22", "from 1 to 100"},
        {"{id: laser, max_damage: 0}", "25", "max_damage (0) is less than min_damage (1)"},
        {"{id: laser, min_damage: 9}", "25", "max_damage (4) is less than min_damage (9)"},
        {"{id: nuclear-bomb, shots: 0}", "27", "or -1 for unlimited"},
        {"{id: nuclear-missile-2, speed: 0}", "32", "from 0.5 to 50"},
        {"{id: nuclear-missile-5, base_range: 9}", "1", "base_speed must be at least 0.5"},
        {"{id: small, hit_points: 0}", "25", "from 1 to 1000000"},
        {"{id: retro-engines, power_output: 0}", "35", "from 1 to"},
        {"{id: stasis-field, range: 0}", "27", "needs a range"},
        {"{id: stasis-field, is_weapon: no}", "31", "must be true"},
        {"{id: stasis-field, params: turns=2}", "28", "turns must be 1"},
        {"{id: stasis-field, params: turns}", "28", "key=value"},
        {"{id: stasis-field, params: turns=1;turns=1}", "28", "given twice"},
        {"{id: stasis-field, params: {push: 1}}", "29", "has no parameter \"push\""},
        {"{id: black-hole-generator, params: {kill_pct_max: 5}}", "51", "is less than"},
        {"{id: laser}, {id: Laser}", "14", "laser is repeated"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const fray_error error = refusal(with_components(cases[index][0]).text);
        char place[32];
        snprintf(place, sizeof place, "s.yaml:2:%s", cases[index][1]);
        assert_error(&error, place, cases[index][2]);
    }
}
END_TEST

START_TEST(a_range_on_a_special_that_is_never_fired_loads_with_a_warning)
{
    const listing file =
        with_components("{id: battle-scanner, range: 3}, {id: stasis-field, range: 3}");
    fray_warnings warnings = {0};
    fray_scenario *scenario = fray_scenario_parse(
        file.text, strlen(file.text), "", &(fray_load_options){.warnings = &warnings}, NULL);
    ck_assert_ptr_nonnull(scenario);
    ck_assert_uint_eq(warnings.count, 1);
    ASSERT_HOLDS(warnings.items[0].message, "battle-scanner is never fired");
    fray_warnings_release(&warnings);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_component_cases(Suite *suite)
{
    ADD_CASE(suite, "components", a_new_part_starts_as_a_copy_and_leaves_its_model_alone,
             a_stock_part_is_changed_under_any_of_its_names,
             a_shorthand_sets_several_figures_and_gives_way_to_each,
             params_are_a_string_or_a_mapping_and_keep_the_rest, a_hull_can_be_a_monster,
             a_range_on_a_special_that_is_never_fired_loads_with_a_warning,
             a_bad_component_is_refused_at_the_figure);
}
