/* What holds for any design, tried on random ones. */
#include "design/cases.h"
#include "design/design_builder.h"

#include "core/dice.h"

static const fray_part *any_part(dice *source, fray_family first, fray_family last)
{
    for (;;) {
        const int32_t index = dice_below(source, fray_catalogue_count(test_catalogue()));
        const fray_part *part = fray_catalogue_part(test_catalogue(), index);
        if (part->family >= first && part->family <= last)
            return part;
    }
}

static fray_id perhaps(dice *source, fray_family family)
{
    return dice_percent(source, 50) ? any_part(source, family, family)->id : fray_id_of(NULL);
}

/* The design's first bank always has a type. A tech field is sometimes left out. */
static fray_design any_design(int32_t seed)
{
    dice source = dice_seeded((uint64_t)seed);
    fray_design design = {.hull = any_part(&source, FRAY_FAMILY_HULL, FRAY_FAMILY_HULL)->id};
    design.race = perhaps(&source, FRAY_FAMILY_RACE);
    design.armor = perhaps(&source, FRAY_FAMILY_ARMOR);
    design.computer = perhaps(&source, FRAY_FAMILY_COMPUTER);
    design.shield = perhaps(&source, FRAY_FAMILY_SHIELD);
    design.ecm = perhaps(&source, FRAY_FAMILY_ECM);
    design.specials[1] = perhaps(&source, FRAY_FAMILY_SPECIAL);
    const fray_part *engine = any_part(&source, FRAY_FAMILY_ENGINE, FRAY_FAMILY_ENGINE);
    const fray_part *maneuver = any_part(&source, FRAY_FAMILY_MANEUVER, FRAY_FAMILY_MANEUVER);
    design.engine = engine->id;
    if (maneuver->maneuver_class <= engine->warp)
        design.maneuver = maneuver->id;
    for (int32_t slot = dice_below(&source, FRAY_MAX_WEAPONS); slot >= 0; slot--) {
        design.weapons[slot].type = any_part(&source, FRAY_FAMILY_BEAM, FRAY_FAMILY_BIOWEAPON)->id;
        design.weapons[slot].count = dice_below(&source, 4);
    }
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        if (dice_percent(&source, 80))
            design.tech.level[field] = dice_between(&source, 5, 400) / 5.0;
    return design;
}

START_TEST(higher_tech_never_raises_space_or_cost_nor_changes_a_rating)
{
    for (int32_t seed = trials(1000); seed > 0; seed--) {
        fray_design design = any_design(seed);
        const fray_ratings before = rate(&design);
        design.tech = before.tech;
        design.tech.level[seed % FRAY_FIELD_COUNT] += 0.6 * (1 + seed % 23);
        const fray_ratings after = rate(&design);
        ck_assert_msg(after.space_used <= before.space_used && after.cost <= before.cost &&
                          after.space_total >= before.space_total,
                      "seed %d", seed);
        ck_assert_msg(after.hit_points == before.hit_points && after.attack == before.attack &&
                          after.missile_defense == before.missile_defense &&
                          after.initiative == before.initiative,
                      "seed %d", seed);
    }
}
END_TEST

START_TEST(the_most_weapons_fit_and_one_more_does_not)
{
    int32_t armed_designs = 0;
    for (int32_t seed = trials(1000); seed > 0; seed--) {
        fray_design design = any_design(seed);
        const int32_t most = fray_design_most_weapons(test_catalogue(), &design, 0);
        design.weapons[0].count = most;
        ck_assert_msg(most == 0 || rate(&design).valid, "seed %d", seed);
        design.weapons[0].count++;
        ck_assert_msg(most == FRAY_MAX_MOUNTS || !rate(&design).valid, "seed %d", seed);
        armed_designs += most > 0;
    }
    ck_assert_int_gt(armed_designs, 0);
}
END_TEST

START_TEST(no_hull_below_the_shrunken_one_fits)
{
    for (int32_t seed = trials(1000); seed > 0; seed--) {
        fray_design design = any_design(seed);
        ck_assert_int_eq(fray_design_shrink(test_catalogue(), &design, NULL), FRAY_OK);
        const fray_ratings ratings = rate(&design);
        const fray_size chosen = ratings.hull.part->size_class;
        ck_assert_msg(ratings.valid || chosen == FRAY_SIZE_HUGE, "seed %d", seed);
        for (fray_size size = FRAY_SIZE_SMALL; size < chosen; size++) {
            design.hull = fray_id_of(fray_size_name(size));
            ck_assert_msg(!rate(&design).valid, "seed %d", seed);
        }
    }
}
END_TEST

static void add_fittings(fray_fitting *sum, const fray_fitting *fittings, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        sum->space += fittings[i].space;
        sum->power += fittings[i].power;
        sum->cost += fittings[i].cost;
    }
}

START_TEST(the_fittings_add_up_to_the_totals)
{
    for (int32_t seed = trials(1000); seed > 0; seed--) {
        const fray_design design = any_design(seed);
        const fray_ratings ship = rate(&design);
        const fray_fitting fixed[] = {ship.hull, ship.engine, ship.computer, ship.deflector,
                                      ship.ecm,  ship.armor,  ship.maneuver};
        fray_fitting sum = {.cost = ship.overflow};
        add_fittings(&sum, fixed, sizeof fixed / sizeof fixed[0]);
        add_fittings(&sum, ship.weapons, FRAY_MAX_WEAPONS);
        add_fittings(&sum, ship.specials, FRAY_MAX_SPECIALS);
        ck_assert_int_eq(sum.space, ship.space_used);
        ck_assert_double_eq_tol(sum.power, ship.engines * ship.engine.part->power_output, CLOSE);
        const double rounding = (double)ship.cost - sum.cost;
        ck_assert_msg(rounding > -0.00001 && rounding < 1, "seed %d", seed);
    }
}
END_TEST

void add_property_cases(Suite *suite)
{
    ADD_CASE(suite, "any design", higher_tech_never_raises_space_or_cost_nor_changes_a_rating,
             the_most_weapons_fit_and_one_more_does_not, no_hull_below_the_shrunken_one_fits,
             the_fittings_add_up_to_the_totals);
}
