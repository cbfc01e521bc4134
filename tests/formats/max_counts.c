/* Weapon banks with `count: max`. */
#include "core/dice.h"
#include "formats/warned_loads.h"

#include <stdio.h>

/* Nothing else takes space in a barge, so its room is 100 x (1 + 2% for each construction level).
 */
#define BARGE_PARTS                                                                                \
    "components:\n"                                                                                \
    "  - {id: barge, like: medium, space: 100}\n"                                                  \
    "  - {id: maneuver-1, thrust: 0}\n"                                                            \
    "  - {id: pin, like: laser, size: 10, power: 0, miniaturizes: false}\n"                        \
    "  - {id: log, like: pin, size: 30}\n"                                                         \
    "  - {id: mote, like: pin, size: 0}\n"                                                         \
    "  - {id: slab, like: pin, size: 500}\n"

static fray_scenario *barge_with(const char *weapons, const char *side)
{
    char text[1024];
    snprintf(text, sizeof text,
             BARGE_PARTS "designs: [{name: Barge, hull: barge, tech: 1, weapons: [%s]}]\n"
                         "attacker: {%s stacks: [{design: Barge, count: 1}]}\n"
                         "defender: {stacks: [{design: Fighter, count: 1}]}\n",
             weapons, side);
    write_file("s.yaml", text);
    return loaded("s.yaml", NULL);
}

START_TEST(max_banks_share_the_space_equally_and_the_first_takes_what_is_left)
{
    static const struct {
        const char *weapons;
        const char *side;
        int32_t counts[2];
    } cases[] = {
        {"{type: pin, count: max}", "", {10, 0}},
        {"{type: pin, count: MAX}, {type: log, count: 2}", "", {4, 2}},
        /* One each takes 40 of 102. A half of the other 62 holds three pins, or one log. */
        {"{type: pin, count: max}, {type: log, count: max}", "", {4, 2}},
        /* Of 130, a half of the other 90 holds four pins or one log, and 20 are left. */
        {"{type: pin, count: max}, {type: log, count: max}", "tech: 15,", {7, 2}},
        {"{type: pin, count: max}", "tech: {construction: 50},", {20, 0}},
        {"{type: mote, count: max}", "", {FRAY_MAX_MOUNTS, 0}},
        {"{type: slab, count: max}", "", {1, 0}},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        fray_scenario *scenario = barge_with(cases[index].weapons, cases[index].side);
        const fray_weapon *weapons = first_design(scenario, FRAY_ATTACKER)->weapons;
        ck_assert_msg(weapons[0].count == cases[index].counts[0] &&
                          weapons[1].count == cases[index].counts[1],
                      "case %zu gives %d and %d", index, weapons[0].count, weapons[1].count);
        fray_scenario_destroy(scenario);
    }
    fray_warnings warnings = warnings_of("s.yaml", NULL);
    ck_assert_uint_eq(warnings.count, 1);
    ASSERT_HOLDS(warnings.items[0].message, "Barge is over-full");
    fray_warnings_release(&warnings);
}
END_TEST

START_TEST(max_is_saved_until_the_count_is_changed_and_a_replay_has_the_number)
{
    fray_scenario *scenario = barge_with("{type: pin, count: max}", "tech: 50,");
    fray_scenario_destroy(saved_and_loaded(scenario, "same.yaml"));
    ASSERT_HOLDS(text_in("same.yaml"), "count: max");
    ASSERT_HOLDS(text_in("same.yaml"), "design: Barge");
    char *replay = replay_text_of(scenario);
    ASSERT_HOLDS(replay, "\"type\":\"pin\",\"count\":20}");
    fray_text_destroy(replay);

    fray_fleet *fleet = &scenario->tactical.fleets[FRAY_ATTACKER];
    fleet->stacks[0].design.weapons[0].count = 3;
    fray_scenario *changed = saved_and_loaded(scenario, "changed.yaml");
    ck_assert_int_eq(first_design(changed, FRAY_ATTACKER)->weapons[0].count, 3);
    fray_scenario_destroy(changed);

    fleet->tech = fray_tech_of(25);
    ck_assert_int_eq(fray_fleet_fill_weapons(scenario->catalogue, fleet, 0, NULL), FRAY_OK);
    ck_assert_int_eq(fleet->stacks[0].design.weapons[0].count, 15);
    ck_assert_int_eq(fray_fleet_fill_weapons(scenario->catalogue, fleet, -1, NULL), FRAY_INVALID);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_design_file_keeps_max_and_a_bad_count_mentions_it)
{
    write_file("d.yaml",
               BARGE_PARTS "designs: [{name: B, hull: barge, weapons: {type: pin, count: max}}]");
    fray_design_file *file = fray_design_file_load("d.yaml", NULL, NULL);
    ck_assert_int_eq(file->designs[0].weapons[0].count, 10);
    ck_assert_int_eq(fray_design_file_save(file, "d.yaml", NULL), FRAY_OK);
    ASSERT_HOLDS(text_in("d.yaml"), "count: max");
    file->designs[0].weapons[0].count = 9;
    ck_assert_int_eq(fray_design_file_save(file, "d.yaml", NULL), FRAY_OK);
    ASSERT_HOLDS(text_in("d.yaml"), "count: 9");
    fray_design_file_destroy(file);
    const fray_error error =
        refusal("designs: [{name: B, hull: small, weapons: {type: laser, count: most}}]\n" SIDES);
    assert_error(&error, "s.yaml:1:64", "`max` is as many as fit");
}
END_TEST

static bool fits(const fray_catalogue *catalogue, const fray_design *design)
{
    fray_ratings ratings;
    return fray_design_rate(catalogue, design, &ratings, NULL) == FRAY_OK && ratings.valid;
}

START_TEST(a_filled_design_fits_and_has_no_room_for_one_more)
{
    static const char *const types[] = {"laser", "heavy-laser", "phasor", "fusion-bomb",
                                        "zeon-missiles-5"};
    fray_catalogue *catalogue = fray_catalogue_create();
    int32_t fitting = 0;
    for (int32_t seed = 0; seed < trials(500); seed++) {
        dice source = dice_seeded((uint64_t)seed);
        fray_design design = {.hull =
                                  fray_id_of(fray_size_name((fray_size)dice_below(&source, 4)))};
        design.tech = fray_tech_of(dice_below(&source, 60));
        for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
            design.weapons[slot].type = fray_id_of(types[dice_below(&source, COUNT_OF(types))]);
            design.count_is_max[slot] = slot == 0 || dice_percent(&source, 40);
            design.weapons[slot].count = design.count_is_max[slot] || dice_percent(&source, 50);
        }
        const bool fitted = fits(catalogue, &design);
        fitting += fitted;
        REQUIRE(fray_design_fill_weapons(catalogue, &design, NULL) == FRAY_OK, "seed %d", seed);
        REQUIRE(fits(catalogue, &design) == fitted, "seed %d", seed);
        for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
            fray_design more = design;
            more.weapons[slot].count++;
            REQUIRE(!design.count_is_max[slot] || !fits(catalogue, &more), "seed %d has room",
                    seed);
        }
    }
    ck_assert_int_gt(fitting, 0);
    fray_catalogue_destroy(catalogue);
}
END_TEST

void add_max_count_cases(Suite *suite)
{
    ADD_CASE(suite, "count: max",
             max_banks_share_the_space_equally_and_the_first_takes_what_is_left,
             max_is_saved_until_the_count_is_changed_and_a_replay_has_the_number,
             a_design_file_keeps_max_and_a_bad_count_mentions_it,
             a_filled_design_fits_and_has_no_room_for_one_more);
}
