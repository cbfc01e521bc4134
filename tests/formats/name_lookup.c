/* Names in any script find their design, part or unit, and names that format 1 tells apart stay
 * apart. */
#include "formats/cases.h"
#include "support/scenario_loading.h"

/* Each pair matches, but a file may define both. */
static const char *const matching_pairs[][2] = {
    {"Ștefan", "ștefan"}, {"Éclair", "E\u0301clair"},   {"Straße", "STRASSE"},
    {"Άρης", "άρης"},     {"한", "\u1112\u1161\u11ab"},
};

/* `first` and `second` stand for $1 and $2 in `pattern`. */
static fray_scenario *parsed_with(const char *pattern, const char *first, const char *second)
{
    char text[1024];
    char *end = text;
    for (; *pattern; pattern++) {
        if (*pattern == '$')
            end = stpcpy(end, *++pattern == '1' ? first : second);
        else
            *end++ = *pattern;
    }
    *end = '\0';
    return parsed(text);
}

static const fray_design *attacking_design(const fray_scenario *scenario, int32_t stack)
{
    return &scenario->tactical.fleets[FRAY_ATTACKER].stacks[stack].design;
}

START_TEST(a_matching_name_finds_a_design_and_a_part)
{
    for (size_t index = 0; index < 2 * COUNT_OF(matching_pairs); index++) {
        const char *defined = matching_pairs[index / 2][index % 2];
        fray_scenario *scenario =
            parsed_with("components: {id: $1, like: laser}\n"
                        "designs: {name: $1, hull: large, weapons: $2}\n"
                        "attacker: {stacks: {design: $2, count: 1}}\ndefender: {}",
                        defined, matching_pairs[index / 2][1 - index % 2]);
        ck_assert_str_eq(attacking_design(scenario, 0)->name, defined);
        ck_assert_str_eq(attacking_design(scenario, 0)->weapons[0].type.text, defined);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

static void assert_keeps_both(const fray_scenario *scenario, const char *const names[2])
{
    for (int32_t stack = 0; stack < 2; stack++) {
        const fray_design *design = attacking_design(scenario, stack);
        ck_assert_str_eq(design->name, names[stack]);
        const fray_part *weapon =
            fray_catalogue_find(scenario->catalogue, design->weapons[0].type.text);
        ck_assert_str_eq(weapon->id.text, names[stack]);
        ck_assert_int_eq(weapon->range, 2 + stack);
    }
}

START_TEST(two_matching_names_in_one_file_each_mean_their_own)
{
    for (size_t index = 0; index < COUNT_OF(matching_pairs); index++) {
        fray_scenario *scenario = parsed_with(
            "templates: {$1: 1, $2: 2}\n"
            "components: [{id: $1, like: laser, range: 2}, {id: $2, like: laser, range: 3}]\n"
            "designs: [{name: $1, hull: large, weapons: $1}, {name: $2, hull: huge, weapons: $2}]\n"
            "attacker: {stacks: [{design: $1, count: 1}, {design: $2, count: 1}]}\ndefender: {}",
            matching_pairs[index][0], matching_pairs[index][1]);
        assert_keeps_both(scenario, matching_pairs[index]);
        char *text = fray_scenario_text(scenario, NULL);
        fray_scenario *reloaded = parsed(text);
        assert_keeps_both(reloaded, matching_pairs[index]);
        fray_scenario_destroy(reloaded);
        fray_text_destroy(text);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(a_third_spelling_of_two_designs_is_refused_with_both_places)
{
    const fray_error error =
        refusal("designs:\n- {name: Ștefan, hull: small}\n- {name: ștefan, hull: huge}\n"
                "attacker: {stacks: {design: S\u0326tefan, count: 1}}\ndefender: {}");
    assert_error(&error, "s.yaml:4:29", "at s.yaml:2 and at s.yaml:3");
}
END_TEST

START_TEST(the_same_name_in_another_case_is_still_a_repeat)
{
    const fray_error error =
        refusal("designs:\n- {name: Éclair, hull: small}\n- {name: éclair, hull: huge}\n" SIDES);
    assert_error(&error, "s.yaml:3:10", "already on line 2");
}
END_TEST

START_TEST(a_component_changes_the_part_that_its_id_matches)
{
    write_file("mod.yaml", "components: {id: ștefan, range: 3}");
    write_file("s.yaml", "components: {id: Ștefan, like: laser}\n" SIDES);
    const char *const mods[] = {"mod.yaml"};
    fray_scenario *scenario = loaded("s.yaml", &(fray_load_options){.mods = mods, .mod_count = 1});
    const fray_part *part = fray_catalogue_find(scenario->catalogue, "ștefan");
    ck_assert_str_eq(part->id.text, "Ștefan");
    ck_assert_int_eq(part->range, 3);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(an_armada_unit_is_found_by_the_same_name_and_then_by_a_matching_one)
{
    fray_scenario *scenario = parsed(
        "model: armada\nattacker: {}\ndefender: {}\n"
        "units: [{id: a, like: cruiser, name: Ștefan}, {id: b, like: cruiser, name: ștefan},\n"
        "  {id: c, like: cruiser, name: Éclair}]");
    const fray_armada *armada = scenario->armada;
    ck_assert_int_eq(fray_armada_find_type(armada, "ȘTEFAN"), FRAY_ARMADA_STOCK_TYPES);
    ck_assert_int_eq(fray_armada_find_type(armada, "ștefan"), FRAY_ARMADA_STOCK_TYPES + 1);
    ck_assert_int_eq(fray_armada_find_type(armada, "e\u0301clair"), FRAY_ARMADA_STOCK_TYPES + 2);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_name_lookup_cases(Suite *suite)
{
    ADD_CASE(suite, "name lookup", a_matching_name_finds_a_design_and_a_part,
             two_matching_names_in_one_file_each_mean_their_own,
             a_third_spelling_of_two_designs_is_refused_with_both_places,
             the_same_name_in_another_case_is_still_a_repeat,
             a_component_changes_the_part_that_its_id_matches,
             an_armada_unit_is_found_by_the_same_name_and_then_by_a_matching_one);
}
