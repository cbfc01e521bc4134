#include "design/cases.h"
#include "design/design_builder.h"

#include <math.h>

static const fray_base_design best_of_all;

static fray_base_ratings rate_base(const fray_base_design *base, double level)
{
    const fray_tech tech = fray_tech_of(level);
    fray_base_ratings ratings;
    fray_error error;
    ck_assert_msg(fray_base_rate(test_catalogue(), base, &tech, &ratings, &error) == FRAY_OK, "%s",
                  error.message);
    return ratings;
}

static const char *id_of(const fray_part *part)
{
    return part ? part->id.text : FRAY_NO_PART;
}

static void assert_base_refused(const fray_base_design *base, const char *key, const char *words)
{
    const fray_tech tech = fray_tech_of(1);
    fray_base_ratings ratings;
    fray_error error;
    ck_assert_int_eq(fray_base_rate(test_catalogue(), base, &tech, &ratings, &error), FRAY_INVALID);
    assert_error(&error, key, words);
}

START_TEST(with_no_tech_given_a_base_has_the_starting_parts)
{
    const fray_base_ratings base = rate_base(&best_of_all, 0);
    ck_assert_str_eq(id_of(base.missile), "nuclear-missile-2");
    ck_assert(!base.ecm && !base.planetary_shield && !base.scatter_pack && !base.missile_shield);
    ck_assert_double_eq_tol(base.cost, 278.9, 0.05);
    ck_assert_int_eq(base.hit_points, 50);
    ck_assert_int_eq(base.shield, 1);
    ck_assert_int_eq(base.attack, 2);
}
END_TEST

START_TEST(a_base_takes_the_best_plain_parts_at_its_level)
{
    const fray_base_ratings base = rate_base(&best_of_all, 27.9);
    ck_assert_str_eq(id_of(base.armor), "andrium");
    ck_assert_str_eq(id_of(base.computer), "battle-computer-6");
    ck_assert_str_eq(id_of(base.deflector), "deflector-shield-6");
    ck_assert_str_eq(id_of(base.ecm), "ecm-jammer-6");
    ck_assert_str_eq(id_of(base.planetary_shield), "planetary-shield-10");
    ck_assert_str_eq(id_of(base.missile), "stinger-missiles-2");
    ck_assert_str_eq(id_of(base.scatter_pack), "scatter-pack-7-missiles-2");
    ck_assert_str_eq(id_of(base.missile_shield), "anti-missile-rockets");
    const double cost = 120 + 90 * pow(2, -0.1) + 124 * pow(2, -0.2) + 144 * pow(2, -0.3) + 98 +
                        84 * pow(2, -0.9) + 151;
    ck_assert_double_eq_tol(base.cost, cost, CLOSE);
}
END_TEST

START_TEST(each_part_goes_by_its_own_field)
{
    fray_tech tech = {.level = {[FRAY_FIELD_FORCE_FIELDS] = 31}};
    fray_base_ratings base;
    ck_assert_int_eq(fray_base_rate(test_catalogue(), &best_of_all, &tech, &base, NULL), FRAY_OK);
    ck_assert_str_eq(id_of(base.deflector), "deflector-shield-7");
    ck_assert_str_eq(id_of(base.missile_shield), "zyro-shield");
    ck_assert_str_eq(id_of(base.missile), "nuclear-missile-2");
}
END_TEST

START_TEST(the_computer_defends_a_base_from_all_but_bombs)
{
    const fray_base_design design = {.armor = {"duralloy"},
                                     .computer = {"battle-computer-5"},
                                     .shield = {"deflector-shield-3"},
                                     .ecm = {"ecm-jammer-2"},
                                     .planetary_shield = {"planetary-shield-10"}};
    const fray_base_ratings base = rate_base(&design, 1);
    ck_assert_int_eq(base.hit_points, 75);
    ck_assert_int_eq(base.shield, 10 + 3);
    ck_assert_int_eq(base.attack, 5 + 1);
    ck_assert_int_eq(base.beam_defense, 5);
    ck_assert_int_eq(base.missile_defense, 5 + 2);
    ck_assert_int_eq(base.bomb_defense, 1 + 2);
}
END_TEST

START_TEST(naming_a_missile_leaves_out_the_scatter_pack_unless_that_is_named_too)
{
    fray_base_design design = {.missile = {"hyper-v-rockets-2"}};
    ck_assert_ptr_null(rate_base(&design, 50).scatter_pack);
    design.scatter_pack = fray_id_of("scatter-pack-5-rockets-2");
    ck_assert_str_eq(id_of(rate_base(&design, 50).scatter_pack), "scatter-pack-5-rockets-2");
}
END_TEST

START_TEST(every_slot_may_be_empty)
{
    const fray_id none = {"None"};
    const fray_base_design design = {none, none, none, none, none, none, none, none};
    const fray_base_ratings base = rate_base(&design, 50);
    ck_assert(!base.missile && !base.scatter_pack && !base.missile_shield);
    ck_assert_double_eq(base.cost, 120);
    ck_assert_int_eq(base.hit_points, 50);
    ck_assert_int_eq(base.shield, 0);
    ck_assert_int_eq(base.attack, 1);
}
END_TEST

START_TEST(a_custom_part_is_taken_if_it_is_better_not_if_it_is_newer)
{
    fray_part missile = part_like("nuclear-missile-2", "hammer");
    missile.min_damage = missile.max_damage = 99;
    put(&missile);
    fray_part computer = part_like("battle-computer-1", "abacus");
    computer.level = 12;
    put(&computer);
    fray_part armor = part_like("neutronium", "relic");
    armor.level = 1;
    armor.restricted = true;
    put(&armor);
    const fray_base_ratings base = rate_base(&best_of_all, 12);
    ck_assert_str_eq(id_of(base.missile), "hammer");
    ck_assert_str_eq(id_of(base.computer), "battle-computer-3");
    ck_assert_str_eq(id_of(base.armor), "duralloy");
}
END_TEST

START_TEST(a_part_that_a_base_cannot_carry_is_refused)
{
    assert_base_refused(&(fray_base_design){.armor = {"titanium-2"}}, "armor", "plain armor");
    assert_base_refused(&(fray_base_design){.missile = {"nuclear-missile-5"}}, "missile",
                        "two-shot");
    assert_base_refused(&(fray_base_design){.missile = {"proton-torpedoes"}}, "missile",
                        "is a torpedo");
    assert_base_refused(&(fray_base_design){.missile = {"scatter-pack-5-rockets-2"}}, "missile",
                        "single-warhead");
    assert_base_refused(&(fray_base_design){.scatter_pack = {"zeon-missiles-2"}}, "scatter_pack",
                        "scatter packs");
    assert_base_refused(&(fray_base_design){.missile_shield = {"battle-scanner"}}, "missile_shield",
                        "a missile shield");
    assert_base_refused(&(fray_base_design){.ecm = {"ecm-jamer-1"}}, "ecm", "\"ecm-jammer-1\"");
}
END_TEST

START_TEST(a_base_refuses_a_tech_level_out_of_range)
{
    const fray_tech tech = fray_tech_of(-3);
    fray_base_ratings base;
    fray_error error;
    ck_assert_int_eq(fray_base_rate(test_catalogue(), &best_of_all, &tech, &base, &error),
                     FRAY_INVALID);
    assert_error(&error, "tech.computers", "-3");
}
END_TEST

void add_base_cases(Suite *suite)
{
    ADD_CASE(suite, "missile bases", with_no_tech_given_a_base_has_the_starting_parts,
             a_base_takes_the_best_plain_parts_at_its_level, each_part_goes_by_its_own_field,
             the_computer_defends_a_base_from_all_but_bombs,
             naming_a_missile_leaves_out_the_scatter_pack_unless_that_is_named_too,
             every_slot_may_be_empty, a_custom_part_is_taken_if_it_is_better_not_if_it_is_newer,
             a_part_that_a_base_cannot_carry_is_refused, a_base_refuses_a_tech_level_out_of_range);
}
