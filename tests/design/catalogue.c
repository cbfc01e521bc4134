/* The stock parts, and adding to them. */
#include "design/catalogue.h"
#include "core/numbers.h"
#include "design/cases.h"
#include "support/scratch.h"

#include <math.h>
#include <stdio.h>

static const fray_part *part_named(const fray_catalogue *catalogue, const char *name)
{
    const fray_part *part = fray_catalogue_find(catalogue, name);
    ck_assert_msg(part, "no part %s", name);
    return part;
}

START_TEST(every_stock_part_is_found_by_id_and_name_and_is_in_range)
{
    fray_catalogue *stock = fray_catalogue_create();
    fray_catalogue *copy = fray_catalogue_clone(stock);
    const int32_t count = fray_catalogue_count(stock);
    ck_assert_int_ge(count, 179);
    for (int32_t index = 0; index < fray_catalogue_count(stock); index++) {
        const fray_part *part = fray_catalogue_part(stock, index);
        ck_assert_ptr_eq(fray_catalogue_find(stock, part->id.text), part);
        ck_assert_ptr_eq(fray_catalogue_find(stock, part->name), part);
        ck_assert_str_eq(part->origin.text, part->id.text);
        ck_assert_int_eq(fray_catalogue_put(copy, part, NULL), FRAY_OK);
        ck_assert(!part->custom && fray_catalogue_part(copy, index)->custom);
    }
    ck_assert_int_eq(fray_catalogue_count(copy), count);
    ck_assert_ptr_null(fray_catalogue_part(stock, count));
    ck_assert_ptr_null(fray_catalogue_find(stock, ""));
    fray_catalogue_destroy(stock);
    fray_catalogue_destroy(copy);
}
END_TEST

START_TEST(columns_land_in_their_fields_and_absent_ones_take_defaults)
{
    fray_catalogue *stock = fray_catalogue_create();
    const fray_part *gun = part_named(stock, "neutron-pellet-gun");
    ck_assert(gun->family == FRAY_FAMILY_BEAM && gun->field == FRAY_FIELD_WEAPONS);
    ck_assert(gun->cost[FRAY_SIZE_HUGE] == 7.5 && gun->shield_multiplier == 0.5);
    ck_assert(gun->shots == FRAY_UNLIMITED && gun->cooldown == 1 && gun->miniaturizes);
    const fray_part *hellfire = part_named(stock, "hellfire-torpedoes");
    ck_assert(hellfire->warheads == 1 && hellfire->listed_warheads == 4 && !hellfire->miniaturizes);
    const fray_part *pulsar = part_named(stock, "energy-pulsar");
    ck_assert(pulsar->device == FRAY_DEVICE_PULSAR && pulsar->params.extra_ship_damage == 0.5);
    ck_assert(part_named(stock, "ecm-jammer-2")->cost[FRAY_SIZE_MEDIUM] == 16.5);
    ck_assert(part_named(stock, "large")->size_class == FRAY_SIZE_LARGE);
    ck_assert(part_named(stock, "nuclear-missile-5")->base_range == 0);
    ck_assert_str_eq(part_named(stock, "Fiershan")->id.text, "mrrshan");
    fray_catalogue_destroy(stock);
}
END_TEST

START_TEST(an_unknown_part_gets_the_nearest_name_of_its_kind)
{
    static const struct {
        const char *name;
        family_set families;
        const char *message;
    } cases[] = {
        {"lazer", FAMILIES_WEAPON, "unknown weapon \"lazer\"; did you mean \"laser\"?"},
        {"mauler", FAMILIES_WEAPON, "unknown weapon \"mauler\"; did you mean \"mauler-device\"?"},
        {"hyper", FAMILY_BIT(FRAY_FAMILY_ENGINE),
         "unknown engine \"hyper\"; did you mean \"hyper-drives\"?"},
        {"banana", FAMILIES_ALL, "unknown part \"banana\""},
        {"duralloy", FAMILY_BIT(FRAY_FAMILY_HULL), "\"duralloy\" is an armor, not a hull"},
    };
    fray_catalogue *stock = fray_catalogue_create();
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        fray_error error;
        ck_assert(!catalogue_require(stock, cases[index].name, cases[index].families, "", &error));
        ck_assert_str_eq(error.message, cases[index].message);
    }
    fray_catalogue_destroy(stock);
}
END_TEST

static void assert_refused(fray_catalogue *catalogue, const fray_part *part, const char *key)
{
    fray_error error;
    ck_assert_int_eq(fray_catalogue_put(catalogue, part, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, key);
    ck_assert(!part_named(catalogue, "laser")->custom);
}

START_TEST(a_part_that_could_harm_the_engine_is_refused)
{
    fray_catalogue *stock = fray_catalogue_create();
    const fray_part laser = *part_named(stock, "laser");
    fray_part part = laser;
    part.size[FRAY_SIZE_HUGE] = NAN;
    assert_refused(stock, &part, "size");
    part = laser;
    part.cooldown = 0;
    assert_refused(stock, &part, "cooldown");
    part = laser;
    part.device = (fray_device)99;
    assert_refused(stock, &part, "family");
    part = laser;
    memset(part.name, 'x', sizeof part.name);
    assert_refused(stock, &part, "name");
    part = *part_named(stock, "small");
    part.id = laser.id;
    assert_refused(stock, &part, "id");
    fray_catalogue_destroy(stock);
}
END_TEST

START_TEST(parts_can_be_added_up_to_the_limit_and_renamed_without_end)
{
    fray_catalogue *catalogue = fray_catalogue_create();
    fray_part part = *part_named(catalogue, "laser");
    for (int32_t round = 0; round < 5000; round++) {
        snprintf(part.name, sizeof part.name, "Pew %d", round);
        ck_assert_int_eq(fray_catalogue_put(catalogue, &part, NULL), FRAY_OK);
    }
    ck_assert_ptr_null(fray_catalogue_find(catalogue, "Pew 4998"));
    for (int32_t count = fray_catalogue_count(catalogue); count <= FRAY_MAX_PARTS; count++) {
        snprintf(part.id.text, sizeof part.id.text, "gun-%d", count);
        ck_assert_int_eq(fray_catalogue_put(catalogue, &part, NULL),
                         count < FRAY_MAX_PARTS ? FRAY_OK : FRAY_INVALID);
    }
    ck_assert_ptr_eq(part_named(catalogue, "Gun 300"), fray_catalogue_part(catalogue, 300));
    ck_assert_str_eq(part_named(catalogue, "Pew 4999")->id.text, "laser");
    fray_catalogue_destroy(catalogue);
}
END_TEST

void add_catalogue_cases(Suite *suite)
{
    ADD_CASE(suite, "catalogue", every_stock_part_is_found_by_id_and_name_and_is_in_range,
             columns_land_in_their_fields_and_absent_ones_take_defaults,
             an_unknown_part_gets_the_nearest_name_of_its_kind,
             a_part_that_could_harm_the_engine_is_refused,
             parts_can_be_added_up_to_the_limit_and_renamed_without_end);
}
