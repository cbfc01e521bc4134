#include "design/cases.h"
#include "design/design_builder.h"

#include <stdio.h>

START_TEST(a_new_design_is_a_small_human_hull_with_the_first_parts)
{
    const fray_design design = fray_design_defaults();
    const fray_ratings ratings = rate(&design);
    ck_assert_str_eq(ratings.hull.part->id.text, "small");
    ck_assert_str_eq(ratings.race->id.text, "human");
    ck_assert_str_eq(ratings.armor.part->id.text, "titanium");
    ck_assert_str_eq(ratings.engine.part->id.text, "retro-engines");
    ck_assert_str_eq(ratings.maneuver.part->id.text, "maneuver-1");
    ck_assert_ptr_null(ratings.computer.part);
    ck_assert_ptr_null(ratings.weapons[0].part);
}
END_TEST

START_TEST(the_frame_rounds_to_nearest_and_then_armor_rounds_up)
{
    const int32_t frames[] = {2, 12, 67, 400};
    const int32_t armored[] = {5, 27, 151, 900};
    for (int32_t size = 0; size < FRAY_SIZE_COUNT; size++) {
        fray_design design = {.hull = fray_id_of(fray_size_name((fray_size)size)),
                              .race = {"neohuman"}};
        ck_assert_int_eq(rate(&design).hit_points, frames[size]);
        design.armor = fray_id_of("duralloy-2");
        ck_assert_int_eq(rate(&design).hit_points, armored[size]);
    }
}
END_TEST

START_TEST(the_frailest_ship_has_one_hit_point)
{
    fray_part race = part_like("human", "frail");
    race.hit_point_factor = 0.1;
    put(&race);
    const fray_design design = {.hull = {"small"}, .race = race.id};
    ck_assert_int_eq(rate(&design).hit_points, 1);
}
END_TEST

START_TEST(every_second_maneuver_class_adds_a_square_of_speed)
{
    fray_design design = {.hull = {"large"}, .engine = {"hyper-drives"}};
    for (int32_t rank = 1; rank <= 9; rank++) {
        snprintf(design.maneuver.text, sizeof design.maneuver.text, "maneuver-%d", rank);
        const fray_ratings ratings = rate(&design);
        ck_assert_int_eq(ratings.combat_speed, rank / 2 + 1);
        ck_assert_int_eq(ratings.beam_defense, rank);
    }
}
END_TEST

START_TEST(maneuverability_is_at_least_one_though_defense_is_not)
{
    const fray_design design = {.hull = {"huge"}};
    const fray_ratings ratings = rate(&design);
    ck_assert_int_eq(ratings.beam_defense, 0);
    ck_assert_int_eq(ratings.maneuverability, 1);
    ck_assert_int_eq(ratings.initiative, 1);
}
END_TEST

START_TEST(an_inertial_device_gives_twice_the_defense_that_it_gives_speed)
{
    const fray_design design = {.hull = {"large"}, .specials = {{"inertial-nullifier"}}};
    const fray_ratings ratings = rate(&design);
    ck_assert_int_eq(ratings.beam_defense, 1 + 4);
    ck_assert_int_eq(ratings.maneuverability, 1 + 2);
    ck_assert_int_eq(ratings.initiative, 1 + 2);
    ck_assert_int_eq(ratings.combat_speed, 1 + 2);
}
END_TEST

START_TEST(a_scanners_attack_does_not_feed_initiative)
{
    const fray_design design = {
        .hull = {"large"}, .computer = {"battle-computer-2"}, .specials = {{"battle-scanner"}}};
    const fray_ratings ratings = rate(&design);
    ck_assert_int_eq(ratings.attack, 2 + 1);
    ck_assert_int_eq(ratings.initiative, 2 + 1 + 3);
}
END_TEST

START_TEST(bonuses_that_hold_only_at_times_are_not_in_the_ratings)
{
    fray_design design = armed("large", "megabolt-cannon", 1, 30);
    design.specials[0] = fray_id_of("cloaking-device");
    const fray_ratings ratings = rate(&design);
    ck_assert_int_eq(ratings.attack, 0);
    ck_assert_int_eq(ratings.beam_defense, 1);
}
END_TEST

START_TEST(a_custom_hull_takes_the_part_sizes_of_its_class)
{
    fray_part hull = part_like("medium", "corvette");
    hull.space = 300;
    put(&hull);
    const fray_design design = {.hull = hull.id, .shield = {"deflector-shield-1"}};
    const fray_ratings ratings = rate(&design);
    ck_assert_double_eq_tol(ratings.space_total, 306, CLOSE);
    ck_assert_int_eq(ratings.deflector.space, 20 + 20);
}
END_TEST

START_TEST(roles_have_the_names_that_files_use)
{
    ck_assert_str_eq(fray_role_name(FRAY_ROLE_NONE), "none");
    ck_assert_str_eq(fray_role_name(FRAY_ROLE_COLONY), "colony");
    ck_assert_str_eq(fray_role_name(FRAY_ROLE_DESTROYER), "destroyer");
    ck_assert_ptr_null(fray_role_name((fray_role)(FRAY_ROLE_DESTROYER + 1)));
}
END_TEST

void add_rating_cases(Suite *suite)
{
    ADD_CASE(suite, "ratings", a_new_design_is_a_small_human_hull_with_the_first_parts,
             the_frame_rounds_to_nearest_and_then_armor_rounds_up,
             the_frailest_ship_has_one_hit_point,
             every_second_maneuver_class_adds_a_square_of_speed,
             maneuverability_is_at_least_one_though_defense_is_not,
             an_inertial_device_gives_twice_the_defense_that_it_gives_speed,
             a_scanners_attack_does_not_feed_initiative,
             bonuses_that_hold_only_at_times_are_not_in_the_ratings,
             a_custom_hull_takes_the_part_sizes_of_its_class, roles_have_the_names_that_files_use);
}
