#include "design/cases.h"
#include "design/design_builder.h"

#include <math.h>

static void assert_refused(const fray_design *design, const char *key, const char *words)
{
    fray_ratings ratings;
    fray_error error;
    ck_assert_int_eq(fray_design_rate(test_catalogue(), design, &ratings, NULL), FRAY_INVALID);
    ck_assert_int_eq(fray_design_rate(test_catalogue(), design, &ratings, &error), FRAY_INVALID);
    assert_error(&error, key, words);
}

START_TEST(a_design_needs_a_hull)
{
    assert_refused(&(fray_design){.name = "Ghost"}, "hull", "needs a hull");
}
END_TEST

START_TEST(an_unknown_part_is_refused_with_the_nearest_that_would_do)
{
    assert_refused(&(fray_design){.hull = {"smal"}}, "hull", "\"small\"");
    assert_refused(&(fray_design){.hull = {"small"}, .race = {"alkary"}}, "race", "\"alkari\"");
    assert_refused(&(fray_design){.hull = {"small"}, .weapons[1] = {{"pulson-misiles-2"}, 0}},
                   "weapons[1].type", "\"pulson-missiles-2\"");
    assert_refused(&(fray_design){.hull = {"small"}, .specials[2] = {"batle-scanner"}},
                   "specials[2]", "\"battle-scanner\"");
}
END_TEST

START_TEST(a_part_fits_only_its_own_kind_of_slot)
{
    assert_refused(&(fray_design){.hull = {"small"}, .armor = {"laser"}}, "armor",
                   "is a beam, not");
    assert_refused(&(fray_design){.hull = {"small"}, .shield = {"planetary-shield-5"}}, "shield",
                   "is a planetary shield, not");
    assert_refused(&(fray_design){.hull = {"small"}, .weapons = {{{"repulsor-beam"}, 1}}},
                   "weapons[0].type", "is a special, not a weapon");
}
END_TEST

START_TEST(specials_of_one_group_exclude_each_other)
{
    fray_design design = {.hull = {"huge"},
                          .specials = {{"zyro-shield"}, {"battle-scanner"}, {"lightning-shield"}}};
    assert_refused(&design, "specials[2]", "both Zyro Shield and Lightning Shield");
    design.specials[2] = fray_id_of("Battle Scanner");
    assert_refused(&design, "specials[2]", "only one Battle Scanner");
}
END_TEST

START_TEST(specials_of_one_family_need_not_exclude_each_other)
{
    const fray_design projectors = {
        .hull = {"huge"}, .specials = {{"ion-stream-projector"}, {"neutron-stream-projector"}}};
    ck_assert(rate(&projectors).valid);
    const fray_design focused = {.hull = {"huge"},
                                 .specials = {{"high-energy-focus"}, {"oracle-interface"}}};
    ck_assert(rate(&focused).valid);
}
END_TEST

START_TEST(the_maneuver_class_may_not_exceed_the_warp)
{
    const fray_design design = {
        .hull = {"small"}, .engine = {"nuclear-engines"}, .maneuver = {"maneuver-3"}};
    assert_refused(&design, "maneuver", "warp 3");
}
END_TEST

START_TEST(a_bank_holds_from_none_to_the_limit)
{
    fray_design design = armed("huge", "laser", FRAY_MAX_MOUNTS, 1);
    ck_assert_int_eq(rate(&design).weapons[0].count, FRAY_MAX_MOUNTS);
    design.weapons[0].count++;
    assert_refused(&design, "weapons[0].count", "9999");
    design.weapons[0].count = -1;
    assert_refused(&design, "weapons[0].count", "-1");
}
END_TEST

START_TEST(a_tech_level_is_from_one_to_the_limit)
{
    const double levels[] = {-1, 0.5, FRAY_MAX_TECH + 1, INFINITY, NAN};
    fray_design design = armed("small", "laser", 1, FRAY_MAX_TECH);
    ck_assert(rate(&design).valid);
    for (size_t i = 0; i < sizeof levels / sizeof levels[0]; i++) {
        design.tech.level[FRAY_FIELD_FORCE_FIELDS] = levels[i];
        assert_refused(&design, "tech.force_fields", "1 to 999");
    }
}
END_TEST

START_TEST(armor_may_not_take_hit_points_past_the_limit)
{
    fray_part hull = part_like("huge", "moon");
    hull.hit_points = FRAY_MAX_HIT_POINTS / 5;
    put(&hull);
    fray_design design = {.hull = hull.id, .armor = {"neutronium"}};
    ck_assert_int_eq(rate(&design).hit_points, 4000000);
    design.armor = fray_id_of("neutronium-2");
    assert_refused(&design, "hull", "6000000 hit points");
}
END_TEST

START_TEST(a_special_may_not_take_speed_past_the_limit)
{
    fray_part maneuver = part_like("maneuver-1", "sprint");
    maneuver.combat_speed = FRAY_MAX_SPEED;
    put(&maneuver);
    fray_design design = {.hull = {"small"}, .maneuver = maneuver.id};
    ck_assert_int_eq(rate(&design).combat_speed, FRAY_MAX_SPEED);
    design.specials[0] = fray_id_of("inertial-stabilizer");
    assert_refused(&design, "maneuver", "21 squares");
}
END_TEST

START_TEST(space_and_cost_are_refused_before_they_overflow)
{
    fray_part engine = part_like("retro-engines", "treadmill");
    fray_part weapon = part_like("laser", "glutton");
    engine.power_output = 1;
    for (int32_t size = 0; size < FRAY_SIZE_COUNT; size++)
        engine.size[size] = weapon.power[size] = 1e6;
    put(&engine);
    put(&weapon);
    fray_design design = armed("huge", "glutton", FRAY_MAX_MOUNTS, 1);
    design.engine = engine.id;
    assert_refused(&design, "", "past the limit");
}
END_TEST

START_TEST(a_refused_shrink_changes_nothing)
{
    fray_design design = armed("huge", "lazer", 1, 1);
    fray_error error;
    ck_assert_int_eq(fray_design_shrink(test_catalogue(), &design, &error), FRAY_INVALID);
    assert_error(&error, "weapons[0].type", "lazer");
    ck_assert_str_eq(design.hull.text, "huge");
}
END_TEST

void add_refusal_cases(Suite *suite)
{
    ADD_CASE(suite, "refusals", a_design_needs_a_hull,
             an_unknown_part_is_refused_with_the_nearest_that_would_do,
             a_part_fits_only_its_own_kind_of_slot, specials_of_one_group_exclude_each_other,
             specials_of_one_family_need_not_exclude_each_other,
             the_maneuver_class_may_not_exceed_the_warp, a_bank_holds_from_none_to_the_limit,
             a_tech_level_is_from_one_to_the_limit, armor_may_not_take_hit_points_past_the_limit,
             a_special_may_not_take_speed_past_the_limit,
             space_and_cost_are_refused_before_they_overflow, a_refused_shrink_changes_nothing);
}
