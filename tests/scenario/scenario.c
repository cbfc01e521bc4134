#include "support/suite.h"

#include <starfray/scenario.h>

START_TEST(a_clone_shares_nothing_with_its_original)
{
    fray_scenario *original = fray_scenario_create(FRAY_MODEL_TACTICAL);
    original->tactical.nebula = true;
    fray_scenario *clone = fray_scenario_clone(original);
    fray_part laser = *fray_catalogue_find(original->catalogue, "laser");
    laser.max_damage = 5;
    ck_assert_int_eq(fray_catalogue_put(original->catalogue, &laser, NULL), FRAY_OK);
    fray_scenario_destroy(original);

    ck_assert(clone->tactical.nebula);
    ck_assert_int_eq(fray_catalogue_find(clone->catalogue, "laser")->max_damage, 4);
    fray_scenario_destroy(clone);
}
END_TEST

START_TEST(a_fleets_race_and_tech_override_a_designs_only_where_given)
{
    fray_fleet fleet = {.stack_count = 1};
    fleet.stacks[0].design = (fray_design){.race = {"alkari"}, .tech = fray_tech_of(5)};
    fleet.tech.level[FRAY_FIELD_WEAPONS] = 9;
    fray_design design = fray_fleet_design(&fleet, 0);
    ck_assert_str_eq(design.race.text, "alkari");
    ck_assert_double_eq(design.tech.level[FRAY_FIELD_WEAPONS], 9);
    ck_assert_double_eq(design.tech.level[FRAY_FIELD_COMPUTERS], 5);

    fleet.race = fray_id_of("mrrshan");
    design = fray_fleet_design(&fleet, 0);
    ck_assert_str_eq(design.race.text, "mrrshan");
}
END_TEST

START_TEST(a_list_of_names_ends_with_null)
{
    ck_assert_str_eq(fray_preset_name(FRAY_PRESET_MOO1), "moo1");
    ck_assert_ptr_null(fray_preset_name((fray_preset)(FRAY_PRESET_MOO1 + 1)));
    ck_assert_ptr_null(fray_preset_name((fray_preset)-1));
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "scenarios", a_clone_shares_nothing_with_its_original,
             a_fleets_race_and_tech_override_a_designs_only_where_given,
             a_list_of_names_ends_with_null);
}
