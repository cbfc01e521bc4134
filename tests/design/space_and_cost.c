/* Space and cost. */
#include "design/cases.h"
#include "design/design_builder.h"

#include "design/miniaturization.h"

START_TEST(a_fighter_adds_up_part_by_part)
{
    const fray_design design = armed("small", "laser", 1, 1);
    const fray_ratings ratings = rate(&design);
    ck_assert_int_eq(ratings.weapons[0].space, 10 + 25);
    ck_assert_int_eq(ratings.maneuver.space, 2);
    ck_assert_double_eq_tol(ratings.hull.cost, 6, CLOSE);
    ck_assert_double_eq_tol(ratings.weapons[0].cost, 8 + 25 * 0.2, CLOSE);
    ck_assert_double_eq_tol(ratings.maneuver.cost, 2 * 0.2, CLOSE);
    ck_assert_double_eq_tol(ratings.engines, 2.7, CLOSE);
    ck_assert_int_eq(ratings.cost, 20);
}
END_TEST

START_TEST(parts_shrink_and_cheapen_at_their_fields_rate_for_fifty_levels)
{
    const fray_part *laser = fray_catalogue_find(test_catalogue(), "laser");
    const fray_part *shield = fray_catalogue_find(test_catalogue(), "deflector-shield-1");
    for (int32_t level = 1; level < 70; level++) {
        const fray_tech tech = fray_tech_of(level + 0.9);
        const double gap = fmin(level - 1, 50);
        ck_assert_double_eq_tol(size_factor(laser, &tech), pow(2, -gap / 10), 1e-14);
        ck_assert_double_eq_tol(size_factor(shield, &tech), pow(0.97164, gap), 1e-14);
        ck_assert_double_eq_tol(cost_factor(shield, &tech), pow(2, -gap / 10), 1e-14);
    }
}
END_TEST

START_TEST(ten_levels_halve_a_weapon_exactly_but_not_its_power)
{
    fray_design design = armed("small", "laser", 1, 1);
    design.tech.level[FRAY_FIELD_WEAPONS] = 11;
    const fray_ratings ratings = rate(&design);
    ck_assert_int_eq(ratings.weapons[0].space, 5 + 25);
    ck_assert_double_eq_tol(ratings.weapons[0].cost, 4 + 25 * 0.2, CLOSE);
}
END_TEST

START_TEST(a_part_above_the_tech_level_is_allowed_at_its_listed_size)
{
    const fray_design design = armed("large", "mauler-device", 1, 1);
    ck_assert_int_eq(rate(&design).weapons[0].space, 150 + 300);
}
END_TEST

START_TEST(torpedoes_scanners_and_fuel_tanks_never_shrink)
{
    fray_design design = armed("large", "anti-matter-torpedoes", 1, 99);
    design.tech.level[FRAY_FIELD_PROPULSION] = 1;
    design.specials[0] = fray_id_of("battle-scanner");
    design.specials[1] = fray_id_of("reserve-fuel-tanks");
    const fray_ratings ratings = rate(&design);
    ck_assert_int_eq(ratings.weapons[0].space, 75 + 300);
    ck_assert_int_eq(ratings.specials[0].space, 50 + 50);
    ck_assert_int_eq(ratings.specials[1].space, 500);
}
END_TEST

/* Two levels on, a laser takes 8.71 + 25 and costs 6.96. */
START_TEST(each_weapon_is_rounded_before_it_is_counted)
{
    fray_design design = armed("large", "laser", 10, 1);
    design.tech.level[FRAY_FIELD_WEAPONS] = 3;
    const fray_ratings ratings = rate(&design);
    ck_assert_int_eq(ratings.weapons[0].space, 340);
    ck_assert_double_eq_tol(ratings.weapons[0].cost, 10 * (7 + 25 * 0.2), CLOSE);
}
END_TEST

/* One level on, a laser costs 7.46 and a two-shot rack 10.26. */
START_TEST(heavy_mounts_and_large_racks_multiply_the_rounded_price)
{
    fray_design design = armed("large", "heavy-laser", 1, 1);
    design.weapons[1] = (fray_weapon){{"nuclear-missile-5"}, 1};
    design.tech.level[FRAY_FIELD_WEAPONS] = 2;
    const fray_ratings ratings = rate(&design);
    ck_assert_double_eq_tol(ratings.weapons[0].cost, 3 * 8 + 75 * 0.2, CLOSE);
    ck_assert_double_eq_tol(ratings.weapons[1].cost, 1.5 * 11 + 30 * 0.2, CLOSE);
}
END_TEST

START_TEST(the_price_of_armor_is_not_rounded)
{
    const fray_design design = {.hull = {"small"}, .armor = {"duralloy"}, .tech = fray_tech_of(30)};
    ck_assert_double_eq_tol(rate(&design).armor.cost, 2 / 4.0, CLOSE);
}
END_TEST

START_TEST(maneuvering_draws_thrust_over_warp_rounded_down)
{
    const double top_class_draw[] = {2, 15, 100, 700};
    fray_design design = {.engine = {"impulse-engines"}, .maneuver = {"maneuver-5"}};
    for (int32_t size = 0; size < FRAY_SIZE_COUNT; size++) {
        design.hull = fray_id_of(fray_size_name((fray_size)size));
        ck_assert_double_eq(rate(&design).maneuver.power, top_class_draw[size]);
    }
    design = (fray_design){.hull = {"medium"}, .engine = {"nuclear-engines"}};
    ck_assert_double_eq(rate(&design).maneuver.power, 7);
}
END_TEST

/* At propulsion 48 a unit of space gives 3.87 power from retros and 1.80 from hyper drives. */
START_TEST(an_old_engine_is_more_compact_than_a_new_one)
{
    fray_design design = armed("huge", "death-ray", 1, 1);
    design.tech.level[FRAY_FIELD_PROPULSION] = 48;
    ck_assert_double_eq_tol(2000.0 / (double)(rate(&design).weapons[0].space - 2000), 3.87, 0.01);
    design.engine = fray_id_of("hyper-drives");
    ck_assert_double_eq_tol(2000.0 / (double)(rate(&design).weapons[0].space - 2000), 1.80, 0.01);
}
END_TEST

START_TEST(a_field_left_out_is_the_highest_level_among_its_parts)
{
    fray_design design = armed("large", "laser", 1, 0);
    design.weapons[1] = (fray_weapon){{"ion-cannon"}, 1};
    design.weapons[2] = (fray_weapon){{"phasor"}, 0};
    design.engine = fray_id_of("fusion-drives");
    design.computer = fray_id_of("battle-computer-1");
    design.armor = fray_id_of("zortrium");
    design.tech.level[FRAY_FIELD_CONSTRUCTION] = 2.5;
    const fray_tech tech = rate(&design).tech;
    ck_assert_double_eq(tech.level[FRAY_FIELD_WEAPONS], 10);
    ck_assert_double_eq(tech.level[FRAY_FIELD_PROPULSION], 18);
    ck_assert_double_eq(tech.level[FRAY_FIELD_COMPUTERS], 1);
    ck_assert_double_eq(tech.level[FRAY_FIELD_PLANETOLOGY], 1);
    ck_assert_double_eq(tech.level[FRAY_FIELD_CONSTRUCTION], 2.5);
}
END_TEST

START_TEST(a_race_has_at_least_nine_tenths_of_the_space)
{
    fray_part race = part_like("human", "cramped");
    race.space_factor = 0.5;
    put(&race);
    const fray_design design = {.hull = {"large"}, .race = race.id};
    ck_assert_double_eq_tol(rate(&design).space_total, 1020 * 0.9, CLOSE);
}
END_TEST

START_TEST(an_over_full_design_pays_for_its_overflow)
{
    const fray_design design = armed("small", "laser", 2, 1);
    const fray_ratings ratings = rate(&design);
    ck_assert(!ratings.valid);
    ck_assert_double_eq_tol(ratings.overflow, 72 - 40.8, CLOSE);
    ck_assert_int_eq(ratings.cost, 64); /* 6 + 16 + 52 x 0.2 + 31.2 */
}
END_TEST

START_TEST(a_design_that_is_exactly_full_is_valid)
{
    fray_design design = armed("medium", "laser", 6, 1);
    design.tech.level[FRAY_FIELD_CONSTRUCTION] = 6.25;
    const fray_ratings ratings = rate(&design);
    ck_assert_int_eq(ratings.space_used, 225);
    ck_assert(ratings.valid);
    ck_assert_int_eq(fray_design_most_weapons(test_catalogue(), &design, 0), 6);
    design.tech.level[FRAY_FIELD_CONSTRUCTION] = 6.24;
    ck_assert(!rate(&design).valid);
    ck_assert_int_eq(fray_design_most_weapons(test_catalogue(), &design, 0), 5);
}
END_TEST

/* With 35 a laser, the hulls hold 1, 5, 26 and 125. */
START_TEST(shrinking_takes_the_smallest_hull_that_fits_or_else_the_huge)
{
    const int32_t counts[] = {1, 2, 5, 6, 26, 27, 126};
    const char *const hulls[] = {"small", "medium", "medium", "large", "large", "huge", "huge"};
    for (size_t i = 0; i < sizeof counts / sizeof counts[0]; i++) {
        fray_design design = armed("large", "laser", counts[i], 1);
        ck_assert_int_eq(fray_design_shrink(test_catalogue(), &design, NULL), FRAY_OK);
        ck_assert_str_eq(design.hull.text, hulls[i]);
        ck_assert_int_eq(rate(&design).valid, counts[i] <= 125);
    }
}
END_TEST

START_TEST(shrinking_sizes_the_parts_afresh_for_each_hull)
{
    fray_design design = {.hull = {"huge"}, .specials = {{"reserve-fuel-tanks"}}};
    ck_assert_int_eq(fray_design_shrink(test_catalogue(), &design, NULL), FRAY_OK);
    ck_assert_str_eq(design.hull.text, "small");
}
END_TEST

START_TEST(a_bank_holds_nothing_without_a_type_or_a_sound_design)
{
    fray_design design = armed("medium", "laser", 0, 1);
    ck_assert_int_eq(fray_design_most_weapons(test_catalogue(), &design, 0), 5);
    ck_assert_int_eq(fray_design_most_weapons(test_catalogue(), &design, 1), 0);
    ck_assert_int_eq(fray_design_most_weapons(test_catalogue(), &design, -1), 0);
    ck_assert_int_eq(fray_design_most_weapons(test_catalogue(), &design, FRAY_MAX_WEAPONS), 0);
    design.maneuver = fray_id_of("maneuver-9");
    ck_assert_int_eq(fray_design_most_weapons(test_catalogue(), &design, 0), 0);
}
END_TEST

START_TEST(weapons_that_take_no_space_fill_the_bank)
{
    fray_part weapon = part_like("laser", "speck");
    for (int32_t size = 0; size < FRAY_SIZE_COUNT; size++)
        weapon.size[size] = weapon.power[size] = 0;
    put(&weapon);
    const fray_design design = armed("small", "speck", 1, 1);
    ck_assert_int_eq(fray_design_most_weapons(test_catalogue(), &design, 0), FRAY_MAX_MOUNTS);
}
END_TEST

void add_fitting_cases(Suite *suite)
{
    ADD_CASE(suite, "space and cost", a_fighter_adds_up_part_by_part,
             parts_shrink_and_cheapen_at_their_fields_rate_for_fifty_levels,
             ten_levels_halve_a_weapon_exactly_but_not_its_power,
             a_part_above_the_tech_level_is_allowed_at_its_listed_size,
             torpedoes_scanners_and_fuel_tanks_never_shrink,
             each_weapon_is_rounded_before_it_is_counted,
             heavy_mounts_and_large_racks_multiply_the_rounded_price,
             the_price_of_armor_is_not_rounded, maneuvering_draws_thrust_over_warp_rounded_down,
             an_old_engine_is_more_compact_than_a_new_one,
             a_field_left_out_is_the_highest_level_among_its_parts,
             a_race_has_at_least_nine_tenths_of_the_space,
             an_over_full_design_pays_for_its_overflow, a_design_that_is_exactly_full_is_valid,
             shrinking_takes_the_smallest_hull_that_fits_or_else_the_huge,
             shrinking_sizes_the_parts_afresh_for_each_hull,
             a_bank_holds_nothing_without_a_type_or_a_sound_design,
             weapons_that_take_no_space_fill_the_bank);
}
