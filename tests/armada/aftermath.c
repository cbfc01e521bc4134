/* Repairs, debris, the moon and the loot. */
#include "armada/cases.h"

/* Makes the death star destroy all that it meets in one round. */
#define SURE_KILLER                                                                                \
    "units: {id: death-star, cargo: 0, rapid_fire: {rocket-launcher: 10000, cruiser: 10000}}\n"

#define RAID(rules, fleets, resources)                                                             \
    report_of(ARMADA rules "\nattacker: {fleets: [" fleets "]}\n"                                  \
                           "defender: {resources: {" resources "}}")

static void assert_resources(fray_armada_resources found, uint64_t metal, uint64_t crystal,
                             uint64_t deuterium)
{
    ck_assert_uint_eq(found.metal, metal);
    ck_assert_uint_eq(found.crystal, crystal);
    ck_assert_uint_eq(found.deuterium, deuterium);
}

START_TEST(seven_in_ten_defences_are_repaired_and_no_ships)
{
    const fray_armada_report *report = report_of(
        ARMADA SURE_KILLER VERSUS("death-star: 40", "cruiser: 10, rocket-launcher: 20000"));
    const fray_armada_side_report *defender = &report->sides[FRAY_DEFENDER];
    ck_assert_int_eq(report->winner, FRAY_ATTACKER_WINS);
    ck_assert_int_eq(defender->groups[0].repaired, 0);
    assert_share(defender->groups[1].repaired, 20000, 0.7);
    ck_assert_int_eq(defender->losses, 10 * 27000 + 20000 * 2000);
    assert_resources(report->debris, 60000, 21000, 0);
}
END_TEST

START_TEST(debris_is_of_both_sides_and_rounded_once)
{
    const fray_armada_report *report = report_of(
        ARMADA "units: {id: cruiser, metal: 13, crystal: 5}\n" VERSUS("cruiser: 1", "cruiser: 1"));
    assert_resources(report->debris, 7, 3, 0);
}
END_TEST

START_TEST(only_unrepaired_defences_leave_debris)
{
    const fray_armada_report *report =
        report_of(ARMADA "rules: {defense_debris_percent: 50}\n" SURE_KILLER VERSUS(
            "death-star: 5", "rocket-launcher: 100"));
    const int32_t repaired = report->sides[FRAY_DEFENDER].groups[0].repaired;
    ck_assert_int_gt(repaired, 0);
    assert_resources(report->debris, (uint64_t)(100 - repaired) * 1000, 0, 0);
}
END_TEST

START_TEST(the_moon_chance_counts_full_hundred_thousands_up_to_20)
{
#define MOON(cruisers) report_of(ARMADA SURE_KILLER VERSUS("death-star: 5", cruisers))->moon_percent
    ck_assert_int_eq(MOON("cruiser: 12"), 0);
    ck_assert_int_eq(MOON("cruiser: 24"), 1);
    ck_assert_int_eq(MOON("cruiser: 25"), 2);
    ck_assert_int_eq(MOON("cruiser: 400"), 20);
}
END_TEST

START_TEST(loot_is_loaded_in_five_steps)
{
#define ONE_HOLD(resources) RAID("", "{units: {small-cargo: 1}}", resources)->loot
    assert_resources(ONE_HOLD("metal: 1001, crystal: 801, deuterium: 601"), 500, 400, 300);
    assert_resources(ONE_HOLD("metal: 90000, crystal: 90000, deuterium: 90000"), 1666, 1667, 1667);
    assert_resources(ONE_HOLD("metal: 90000, crystal: 90000"), 2499, 2501, 0);
    assert_resources(ONE_HOLD("metal: 90000"), 3333, 0, 0);
    assert_resources(ONE_HOLD("deuterium: 90000"), 0, 0, 5000);
    assert_resources(
        RAID("rules: {loot_percent: 75}", "{units: {small-cargo: 1}}", "crystal: 1000")->loot, 0,
        750, 0);
}
END_TEST

START_TEST(fleets_share_the_loot_by_their_cargo)
{
    const fray_armada_report *report =
        RAID("", "{units: {solar-satellite: 1}}, {units: {small-cargo: 1}}, {units: {recycler: 1}}",
             "metal: 2000, crystal: 1002");
    assert_resources(report->fleet_loot[0], 0, 0, 0);
    assert_resources(report->fleet_loot[1], 200, 101, 0);
    assert_resources(report->fleet_loot[2], 800, 400, 0);
}
END_TEST

START_TEST(a_draw_gives_no_loot)
{
    const fray_armada_report *report =
        report_of(ARMADA "attacker: {fleets: {units: {small-cargo: 1}}}\n"
                         "defender: {fleets: {units: {small-cargo: 1}}, resources: {metal: 900}}");
    ck_assert_int_eq(report->winner, FRAY_DRAW);
    assert_resources(report->loot, 0, 0, 0);
}
END_TEST

void add_aftermath_cases(Suite *suite)
{
    ADD_CASE(suite, "aftermath", seven_in_ten_defences_are_repaired_and_no_ships,
             debris_is_of_both_sides_and_rounded_once, only_unrepaired_defences_leave_debris,
             the_moon_chance_counts_full_hundred_thousands_up_to_20, loot_is_loaded_in_five_steps,
             fleets_share_the_loot_by_their_cargo, a_draw_gives_no_loot);
}
