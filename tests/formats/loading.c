/* Files that name other files, mods, warnings and the stock content. */
#include "formats/cases.h"
#include "support/scenario_loading.h"

static const fray_design *first_design(const fray_scenario *scenario, fray_side side)
{
    return &scenario->tactical.fleets[side].stacks[0].design;
}

START_TEST(paths_are_relative_to_the_file_that_names_them)
{
    write_file("flotte é/s.yaml", "designs: [船.yaml, ../b.yaml]\n" SIDES);
    write_file("flotte é/船.yaml", "designs: [../b.yaml, {name: Fighter, hull: huge}]");
    write_file("b.yaml", "designs: [{name: Spare, hull: small}]");
    fray_scenario *scenario = loaded("flotte é/s.yaml", NULL);
    ck_assert_str_eq(first_design(scenario, FRAY_ATTACKER)->hull.text, "huge");
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(race_and_tech_come_from_the_side_then_the_design_then_its_file)
{
    write_file("d.yaml", "race: alkari\ntech: 12\ndesigns:\n"
                         "- {name: A, hull: small, tech: {weapons: 20}}\n"
                         "- {name: B, hull: small, race: sakkra}\n");
    write_file("s.yaml", "designs: d.yaml\n"
                         "attacker: {tech: {computers: 3}, stacks: {design: A, count: 1}}\n"
                         "defender: {stacks: {design: B, count: 1}}\n");
    fray_scenario *scenario = loaded("s.yaml", NULL);
    const fray_design design = fray_fleet_design(&scenario->tactical.fleets[FRAY_ATTACKER], 0);
    ck_assert(design.tech.level[FRAY_FIELD_COMPUTERS] == 3);
    ck_assert(design.tech.level[FRAY_FIELD_WEAPONS] == 20);
    ck_assert(design.tech.level[FRAY_FIELD_PROPULSION] == 12);
    ck_assert_str_eq(design.race.text, "alkari");
    ck_assert_str_eq(first_design(scenario, FRAY_DEFENDER)->race.text, "sakkra");
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(changes_apply_from_design_files_then_the_scenario_then_each_mod)
{
    write_file("d.yaml", "components: [{id: laser, level: 2, range: 2, attacks: 2, size: 2}]\n"
                         "designs: [{name: Fighter, hull: large, weapons: lance}]");
    write_file("s.yaml", "designs: d.yaml\n"
                         "components: [{id: laser, range: 3, attacks: 3, size: 3}]\n" SIDES);
    write_file("m1.yaml", "components: [{id: laser, attacks: 4, size: 4}]");
    write_file("m2.yaml", "components: [{id: laser, size: 5}, {id: lance, like: laser}]");
    const char *const mods[] = {"m1.yaml", "m2.yaml"};
    fray_scenario *scenario = loaded("s.yaml", &(fray_load_options){mods, 2, NULL});
    const fray_part *lance = fray_catalogue_find(scenario->catalogue, "lance");
    ck_assert(lance->level == 2 && lance->range == 3 && lance->attacks == 4 && lance->size[0] == 5);
    ck_assert_str_eq(first_design(scenario, FRAY_DEFENDER)->weapons[0].type.text, "lance");
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(design_files_clash_only_where_they_disagree)
{
    write_file("s.yaml", "designs: [a.yaml, b.yaml]\n" SIDES);
    write_file("a.yaml", "components: [{id: laser, range: 2}, {id: lance, like: laser, size: 7}]");
    write_file("b.yaml", "components: [{id: lance, like: laser, size: 7}, {id: small, space: 50}]");
    fray_scenario_destroy(loaded("s.yaml", NULL));
    write_file("b.yaml", "components: [{id: laser, attacks: 2}]");
    fray_scenario_destroy(loaded("s.yaml", NULL));
    write_file("b.yaml", "components: [{id: laser, range: 3}]");
    fray_error error = refusal_of_file("s.yaml", NULL);
    assert_error(&error, "b.yaml:1:33", "clashes with a.yaml:1 over the range of laser");
    write_file("b.yaml", "components: [{id: lance, like: laser}]");
    error = refusal_of_file("s.yaml", NULL);
    assert_error(&error, "b.yaml:1:14", "over the size of lance");
}
END_TEST

START_TEST(an_error_in_a_named_file_points_to_the_right_file)
{
    static const char *const cases[][3] = {
        {"designs: [a.yaml]", "a.yaml:1:11", "a.yaml includes itself"},
        {"designs: [./s.yaml]", "a.yaml:1:11", "s.yaml includes itself"},
        {"designs: [gone.yaml]", "a.yaml:1:11", "gone.yaml cannot be read"},
        {"designs:\n- {name: A, hull: tiny}", "a.yaml:2:19", "unknown hull"},
        {"designs:\n- {name: A, hull: small, maneuver: maneuver-9}", "a.yaml:2:36", "warp 9"},
        {"designs:\n- {name: Fighter, hull: small}", "s.yaml:2:30", "two designs are named"},
        {"format: 7", "a.yaml:1:9", "newer"},
    };
    write_file("s.yaml", "designs: [a.yaml, {name: Fighter, hull: huge}]\n" SIDES);
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        write_file("a.yaml", cases[index][0]);
        const fray_error error = refusal_of_file("s.yaml", NULL);
        assert_error(&error, cases[index][1], cases[index][2]);
    }
}
END_TEST

START_TEST(what_has_no_effect_or_may_surprise_gets_a_warning)
{
    write_file("s.yaml", "components:\n"
                         "- {id: nuclear-missile-2, max_damage: 8}\n"
                         "- {id: lance, like: laser, name: Laser}\n"
                         "asteroids: [[4, 4], [4, 4]]\n"
                         "attacker: {stacks: {count: 1, design:\n"
                         "  {name: Fat, hull: small, weapons: death-ray}}}\n"
                         "defender: {bombard: no}\n");
    write_file("m.yaml", "tech: 3");
    static const char *const expected[][2] = {
        {"s.yaml:2:39", "now does 4 to 8 damage"},
        {"s.yaml:3:34", "already means laser"},
        {"m.yaml:1:7", "not its tech"},
        {"s.yaml:4:21", "listed twice"},
        {"s.yaml:5:31", "Fat is over-full"},
        {"s.yaml:7:21", "no effect"},
    };
    const char *const mods[] = {"m.yaml"};
    fray_warnings warnings = {NULL, 0};
    fray_scenario_destroy(loaded("s.yaml", &(fray_load_options){mods, 1, &warnings}));
    ck_assert_uint_eq(warnings.count, COUNT_OF(expected));
    for (size_t index = 0; index < COUNT_OF(expected); index++)
        assert_error(&warnings.items[index], expected[index][0], expected[index][1]);
    fray_warnings_release(&warnings);
}
END_TEST

START_TEST(the_stock_content_loads_without_a_warning)
{
    enter_scratch();
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = {NULL, 0, &warnings};
    int32_t count = 0;
    for (; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, count); count++)
        fray_scenario_destroy(loaded(fray_stock_scenario_id(FRAY_MODEL_TACTICAL, count), &options));
    ck_assert_int_gt(count, 0);
    fray_design_file *stock = fray_stock_designs(&options, NULL);
    ck_assert(stock && stock->design_count > 0);
    /* A stack finds a stock design by name, whichever file holds it. */
    for (size_t later = 0; later < stock->design_count; later++)
        for (size_t earlier = 0; earlier < later; earlier++)
            ck_assert(!fray_names_match(stock->designs[earlier].name, stock->designs[later].name));
    ck_assert_uint_eq(warnings.count, 0);
    fray_design_file_destroy(stock);
}
END_TEST

START_TEST(a_file_comes_before_the_stock_scenario_of_its_name)
{
    write_file("first-contact", "name: Mine\n" SIDES);
    fray_scenario *scenario = loaded("first-contact", NULL);
    ck_assert_str_eq(scenario->name, "Mine");
    fray_scenario_destroy(scenario);
    const fray_error error = refusal_of_file("frist-contact", NULL);
    ck_assert_int_eq(error.status, FRAY_IO_ERROR);
    assert_error(&error, "frist-contact", "did you mean \"first-contact\"");
}
END_TEST

void add_loading_cases(Suite *suite)
{
    ADD_CASE(suite, "loading", paths_are_relative_to_the_file_that_names_them,
             race_and_tech_come_from_the_side_then_the_design_then_its_file,
             changes_apply_from_design_files_then_the_scenario_then_each_mod,
             design_files_clash_only_where_they_disagree,
             an_error_in_a_named_file_points_to_the_right_file,
             what_has_no_effect_or_may_surprise_gets_a_warning,
             the_stock_content_loads_without_a_warning,
             a_file_comes_before_the_stock_scenario_of_its_name);
}
