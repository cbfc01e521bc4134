/* The stock mods, and the components that change a whole family. */
#include "design/catalogue_columns.h"
#include "formats/cases.h"
#include "support/played_battles.h"

#include <stdio.h>

static const char *const fusion[] = {"fusion"};
static const char *const moo1[] = {"moo1-prices"};
static const char *const both[] = {"moo1-prices", "fusion"};

#define WITH(names) (&(fray_load_options){.mods = (names), .mod_count = COUNT_OF(names)})

static fray_ratings rated(const fray_catalogue *parts, const char *hull, const char *weapon,
                          int32_t count, double tech)
{
    const fray_design design = {.hull = fray_id_of(hull),
                                .weapons = {{fray_id_of(weapon), count}},
                                .tech = fray_tech_of(tech)};
    fray_ratings ratings;
    ck_assert_int_eq(fray_design_rate(parts, &design, &ratings, NULL), FRAY_OK);
    return ratings;
}

START_TEST(fusion_fits_four_nuclear_missiles_on_a_medium_hull)
{
    fray_catalogue *parts = fray_catalogue_load(WITH(fusion), NULL);
    const fray_ratings ratings = rated(parts, "medium", "nuclear-missile-2", 4, 1);
    ck_assert_int_eq(ratings.space_used, 203);
    ck_assert_double_eq(ratings.space_total, 204);
    ck_assert_int_eq(ratings.cost, 79);
    fray_catalogue_destroy(parts);
}
END_TEST

START_TEST(fusion_scales_space_before_rounding_and_price_after)
{
    /* Retro engines take 1 space and 0.2 BC for a unit of power at tech 1. At tech 11 they take
     * 0.97164^10 and 0.1, and a level 1 weapon has half its size and cost. */
    static const struct {
        const char *weapon;
        double tech;
        int64_t space;
        double cost;
    } rows[] = {
        {"nuclear-missile-2", 11, 27, 6 * 2.0 / 3 + 20 * 2.0 / 3 * 0.1},
        {"nuclear-missile-5", 11, 40, 1.5 * 6 * 2 / 3 + 20 * 0.1},
        {"anti-matter-torpedoes", 1, 250, 56 * 2.0 / 3 + 200 * 0.2},
        {"laser", 1, 35, 8 + 25 * 0.2},
    };
    fray_catalogue *parts = fray_catalogue_load(WITH(fusion), NULL);
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        const fray_fitting bank =
            rated(parts, "huge", rows[row].weapon, 1, rows[row].tech).weapons[0];
        ck_assert_int_eq(bank.space, rows[row].space);
        ck_assert_double_eq_tol(bank.cost, rows[row].cost, 1e-9);
    }
    fray_catalogue_destroy(parts);
}
END_TEST

START_TEST(a_fusion_base_costs_two_thirds_frame_and_all)
{
    static const fray_base_design best;
    fray_catalogue *parts[] = {fray_catalogue_create(), fray_catalogue_load(WITH(fusion), NULL)};
    for (int32_t level = 1; level <= 60; level++) {
        const fray_tech tech = fray_tech_of(level);
        fray_base_ratings bases[2];
        for (size_t index = 0; index < COUNT_OF(bases); index++)
            ck_assert_int_eq(fray_base_rate(parts[index], &best, &tech, &bases[index], NULL),
                             FRAY_OK);
        ck_assert_double_eq_tol(bases[1].cost, bases[0].cost * 2 / 3, 1e-9);
        if (level == 1)
            ck_assert_double_eq_tol(bases[1].cost, 185.94, 0.01);
    }
    fray_catalogue_destroy(parts[0]);
    fray_catalogue_destroy(parts[1]);
}
END_TEST

START_TEST(moo1_prices_are_the_catalogue_s_and_leave_the_rest_alone)
{
    fray_catalogue *stock = fray_catalogue_create();
    fray_catalogue *parts = fray_catalogue_load(WITH(moo1), NULL);
    for (int32_t index = 0; index < fray_catalogue_count(stock); index++) {
        fray_part expected = *fray_catalogue_part(stock, index);
        for (int32_t size = 0; fray_family_is_weapon(expected.family) && size < FRAY_SIZE_COUNT;
             size++)
            expected.cost[size] = expected.moo1_cost;
        REQUIRE(!parts_differ(&expected, fray_catalogue_part(parts, index)), "%s",
                expected.id.text);
    }
    /* The hull, the laser and engines for 27 power: 6 + 3 + 5.4. */
    ck_assert_int_eq(rated(parts, "small", "laser", 1, 1).cost, 15);
    fray_catalogue_destroy(parts);
    fray_catalogue_destroy(stock);
}
END_TEST

START_TEST(the_mods_combine_in_any_order_and_reach_a_file_s_own_parts)
{
    static const char *const again[] = {"Fusion", "moo1-prices", "fusion"};
    write_file("s.yaml", "components: [{id: dart, like: nuclear-missile-2, moo1_cost: 6}]\n" SIDES);
    fray_scenario *scenarios[] = {loaded("s.yaml", WITH(both)), loaded("s.yaml", WITH(again))};
    for (size_t index = 0; index < COUNT_OF(scenarios); index++) {
        const fray_fitting bank =
            rated(scenarios[index]->catalogue, "huge", "dart", 3, 1).weapons[0];
        ck_assert_double_eq_tol(bank.cost, 3 * 4 + 40 * 0.2, 1e-9);
        fray_scenario_destroy(scenarios[index]);
    }
}
END_TEST

START_TEST(a_replay_holds_the_mods_and_only_then_their_keys)
{
    for (int32_t modded = 0; modded < 2; modded++) {
        fray_scenario *scenario = loaded("siege", modded ? WITH(both) : NULL);
        fray_replay *fought = played(scenario, 1, 0, 10000);
        char *text = fray_replay_text(fought, NULL);
        ck_assert((strstr(text, "base_factor") != NULL) == modded);
        fray_replay *read = fray_replay_parse(text, strlen(text), "", NULL);
        ck_assert(read && fray_replay_verified(read));
        ck_assert_uint_eq(final_hash(fray_replay_scenario(read)), final_hash(scenario));
        fray_replay_destroy(read);
        fray_text_destroy(text);
        fray_replay_destroy(fought);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(a_file_wins_over_a_stock_mod_and_a_slip_gets_a_hint)
{
    static const char *const slip[] = {"fuzion"};
    write_file("fusion", "components: [{id: laser, range: 3}]");
    fray_catalogue *parts = fray_catalogue_load(WITH(fusion), NULL);
    ck_assert_int_eq(remove("fusion"), 0);
    ck_assert_int_eq(fray_catalogue_find(parts, "laser")->range, 3);
    ck_assert(!fray_catalogue_find(parts, "nuclear-missile-2")->custom);
    fray_catalogue_destroy(parts);
    const fray_error error = refusal_of_file("siege", WITH(slip));
    assert_error(&error, "fuzion", "did you mean \"fusion\"");
}
END_TEST

START_TEST(a_component_for_a_family_is_checked_for_every_part)
{
    static const char *const rows[][3] = {
        {"{every: beems, range: 2}", "s.yaml:1:21", "did you mean \"beams\""},
        {"{every: [], range: 2}", "s.yaml:1:14", "every needs a family"},
        {"{every: beams, id: laser}", "s.yaml:1:32", "with `every` has no id"},
        {"{every: [beams, ecm], range: 2}", "s.yaml:1:35", "an ECM jammer has no key \"range\""},
        {"{every: beams, max_damage: 1}", "s.yaml:1:40", "(in neutron-pellet-gun)"},
        {"{every: hulls, cost: moo1_cost}", "s.yaml:1:34", "cost"},
    };
    for (size_t row = 0; row < COUNT_OF(rows); row++) {
        char text[256];
        snprintf(text, sizeof text, "components: %s\n" SIDES, rows[row][0]);
        const fray_error error = refusal(text);
        assert_error(&error, rows[row][1], rows[row][2]);
    }
}
END_TEST

START_TEST(a_part_that_a_program_fills_in_without_the_factors_is_not_scaled)
{
    fray_catalogue *parts = fray_catalogue_create();
    fray_part missile = *fray_catalogue_find(parts, "nuclear-missile-2");
    missile.ship_factor = missile.base_factor = 0;
    ck_assert_int_eq(fray_catalogue_put(parts, &missile, NULL), FRAY_OK);
    ck_assert_int_eq(rated(parts, "medium", missile.id.text, 1, 1).weapons[0].space, 70);
    fray_catalogue_destroy(parts);
}
END_TEST

void add_stock_mod_cases(Suite *suite)
{
    ADD_CASE(suite, "stock mods", fusion_fits_four_nuclear_missiles_on_a_medium_hull,
             fusion_scales_space_before_rounding_and_price_after,
             a_fusion_base_costs_two_thirds_frame_and_all,
             moo1_prices_are_the_catalogue_s_and_leave_the_rest_alone,
             the_mods_combine_in_any_order_and_reach_a_file_s_own_parts,
             a_replay_holds_the_mods_and_only_then_their_keys,
             a_file_wins_over_a_stock_mod_and_a_slip_gets_a_hint,
             a_component_for_a_family_is_checked_for_every_part,
             a_part_that_a_program_fills_in_without_the_factors_is_not_scaled);
}
