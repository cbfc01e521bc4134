/* Whole designs against the figures in examples.json. */
#include "design/cases.h"
#include "design/design_builder.h"

#include <jansson.h>
#include <math.h>

static fray_id id_at(const json_t *object, const char *key)
{
    return fray_id_of(json_string_value(json_object_get(object, key)));
}

static fray_design design_of(const json_t *example)
{
    const json_t *parts = json_object_get(example, "design");
    fray_design design = {
        .hull = id_at(parts, "hull"),
        .computer = id_at(parts, "computer"),
        .shield = id_at(parts, "shield"),
        .ecm = id_at(parts, "ecm"),
        .armor = id_at(parts, "armor"),
        .engine = id_at(parts, "engine"),
        .maneuver = id_at(parts, "maneuver"),
        .race = id_at(parts, "race"),
    };
    for (size_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
        const json_t *weapon = json_array_get(json_object_get(parts, "weapons"), slot);
        design.weapons[slot].type = id_at(weapon, "type");
        design.weapons[slot].count = (int32_t)json_integer_value(json_object_get(weapon, "count"));
    }
    for (size_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++) {
        const json_t *special = json_array_get(json_object_get(parts, "specials"), slot);
        design.specials[slot] = fray_id_of(json_string_value(special));
    }
    const json_t *tech = json_object_get(example, "tech");
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        design.tech.level[field] =
            json_number_value(json_object_get(tech, fray_field_name((fray_field)field)));
    return design;
}

static void assert_figure(const json_t *example, const char *key, double actual)
{
    const json_t *figure = json_object_get(json_object_get(example, "expect"), key);
    const fray_id name = id_at(json_object_get(example, "design"), "name");
    const double expected = json_number_value(figure);
    ck_assert_msg(figure && fabs(actual - expected) < CLOSE, "%s: %s is %g, not %g", name.text, key,
                  actual, expected);
}

START_TEST(all_thirteen_worked_designs_agree)
{
    json_t *file = json_load_file(TESTS_FOLDER "/design/examples.json", 0, NULL);
    const json_t *examples = json_object_get(file, "examples");
    ck_assert_uint_eq(json_array_size(examples), 13);
    for (size_t i = 0; i < json_array_size(examples); i++) {
        const json_t *example = json_array_get(examples, i);
        const fray_design design = design_of(example);
        const fray_ratings ratings = rate(&design);
        assert_figure(example, "space_total", ratings.space_total);
        assert_figure(example, "space_used", (double)ratings.space_used);
        assert_figure(example, "cost", (double)ratings.cost);
        assert_figure(example, "hit_points", ratings.hit_points);
        assert_figure(example, "attack", ratings.attack);
        assert_figure(example, "beam_defense", ratings.beam_defense);
        assert_figure(example, "missile_defense", ratings.missile_defense);
        assert_figure(example, "initiative", ratings.initiative);
        assert_figure(example, "combat_speed", ratings.combat_speed);
        assert_figure(example, "shield", ratings.shield);
    }
    json_decref(file);
}
END_TEST

void add_example_cases(Suite *suite)
{
    ADD_CASE(suite, "examples", all_thirteen_worked_designs_agree);
}
