/* What holds in every battle, and at the limits. */
#include "armada/arbitrary_armada.h"
#include "armada/cases.h"

#include <stdlib.h>

#define HOLDS(claim) REQUIRE(claim, "seed %d: %s", seed, #claim)

static int64_t units_after(const fray_armada_side_report *side, int32_t round)
{
    int64_t units = 0;
    for (int32_t group = 0; group < side->group_count; group++)
        units += side->groups[group].left[round];
    return units;
}

static void check_side(int32_t seed, const fray_armada *armada, const fray_armada_report *report,
                       fray_side side)
{
    const fray_armada_side_report *own = &report->sides[side];
    HOLDS(units_after(own, 0) == fray_armada_side_units(&armada->sides[side]));
    for (int32_t round = 1; round <= report->rounds; round++) {
        const int64_t present = units_after(own, round - 1);
        const fray_armada_fire *enemy = &report->sides[!side].fire[round];
        HOLDS(present > 0);
        HOLDS(armada->rules.rapid_fire ? own->fire[round].shots >= present
                                       : own->fire[round].shots == present);
        HOLDS(own->fire[round].absorbed >= 0 && own->fire[round].absorbed <= (double)enemy->attack);
        HOLDS(armada->rules.late_explosions || present - units_after(own, round) <= enemy->shots);
        for (int32_t group = 0; group < own->group_count; group++)
            HOLDS(own->groups[group].left[round] <= own->groups[group].left[round - 1]);
    }
    const bool alone = units_after(own, report->rounds) > 0 &&
                       units_after(&report->sides[!side], report->rounds) == 0;
    HOLDS(alone == (report->winner == (fray_winner)side));
}

static void check_loot(int32_t seed, const fray_armada *armada, const fray_armada_report *report)
{
    uint64_t rooms[FRAY_ARMADA_MAX_FLEETS] = {0};
    const fray_armada_side_report *own = &report->sides[FRAY_ATTACKER];
    for (const fray_armada_group *group = own->groups; group < own->groups + own->group_count;
         group++)
        rooms[group->fleet] +=
            (uint64_t)group->left[report->rounds] * (uint64_t)armada->types[group->type].cargo;
    fray_armada_resources sum = {0};
    for (int32_t fleet = 0; fleet < FRAY_ARMADA_MAX_FLEETS; fleet++) {
        const fray_armada_resources *share = &report->fleet_loot[fleet];
        HOLDS(share->metal + share->crystal + share->deuterium <= rooms[fleet]);
        sum.metal += share->metal;
        sum.crystal += share->crystal;
        sum.deuterium += share->deuterium;
    }
    HOLDS(memcmp(&sum, &report->loot, sizeof sum) == 0);
    HOLDS(sum.metal <= armada->resources.metal && sum.crystal <= armada->resources.crystal);
    HOLDS(report->winner == FRAY_ATTACKER_WINS || sum.metal + sum.crystal + sum.deuterium == 0);
}

START_TEST(every_report_adds_up)
{
    for (int32_t seed = 0; seed < trials(300); seed++) {
        fray_scenario *scenario = arbitrary_armada((uint64_t)seed);
        fray_armada_battle *battle = fought_scenario(scenario, (uint64_t)seed);
        const fray_armada_report *report = fray_armada_battle_report(battle);
        HOLDS(report->over && report->rounds <= scenario->armada->rules.max_rounds);
        check_side(seed, scenario->armada, report, FRAY_ATTACKER);
        check_side(seed, scenario->armada, report, FRAY_DEFENDER);
        check_loot(seed, scenario->armada, report);
        fray_armada_battle_destroy(battle);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(a_battle_that_is_reset_or_saved_and_loaded_is_the_same)
{
    for (int32_t seed = 0; seed < trials(60); seed++) {
        fray_scenario *scenario = arbitrary_armada((uint64_t)seed);
        fray_error error = {.status = FRAY_OK};
        char *text = (seed % 2 ? fray_scenario_json : fray_scenario_text)(scenario, &error);
        REQUIRE(text, "seed %d: %s: %s", seed, error.key, error.message);
        fray_armada_battle *fresh = fought_scenario(scenario, 7);
        fray_armada_battle *reused = fought(text, 8);
        fray_armada_battle_reset(reused, 7);
        while (fray_armada_battle_step(reused) == FRAY_OK)
            continue;
        char *first = fray_armada_battle_json(fresh);
        char *second = fray_armada_battle_json(reused);
        HOLDS(strcmp(first, second) == 0);
        fray_text_destroy(first);
        fray_text_destroy(second);
        fray_text_destroy(text);
        fray_armada_battle_destroy(fresh);
        fray_armada_battle_destroy(reused);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(a_battle_has_no_outcome_before_its_end_and_no_step_after)
{
    fray_scenario *scenario = loaded("armada-raid", NULL);
    fray_armada_battle *battle = fray_armada_battle_create(scenario, 1, NULL);
    fray_scenario_destroy(scenario);
    fray_outcome outcome;
    while (!fray_armada_battle_report(battle)->over) {
        const uint64_t before = fray_armada_battle_hash(battle);
        ck_assert_int_eq(fray_armada_battle_outcome(battle, &outcome), FRAY_WRONG_PHASE);
        ck_assert_ptr_null(fray_armada_battle_json(battle));
        ck_assert_int_eq(fray_armada_battle_step(battle), FRAY_OK);
        ck_assert_uint_ne(fray_armada_battle_hash(battle), before);
    }
    ck_assert_int_eq(fray_armada_battle_outcome(battle, &outcome), FRAY_OK);
    ck_assert_int_eq(fray_armada_battle_step(battle), FRAY_WRONG_PHASE);
    ck_assert_uint_eq(fray_armada_battle_hash(battle), outcome.hash);
    fray_armada_battle_destroy(battle);
}
END_TEST

/* Each shot just empties a shield, and the second to land on a unit destroys it. */
START_TEST(the_most_units_with_the_greatest_figures_overflow_nothing)
{
    const fray_armada_report *report = report_of(
        ARMADA "rules: {max_rounds: 1, ship_debris_percent: 100}\n"
               "units: {id: cruiser, metal: 100000000, crystal: 100000000, structure: 100000000,"
               " shield: 10000000, attack: 10000000}\n"
               "attacker: {fleets: {tech: 100, units: {cruiser: 10000000}}}\n"
               "defender: {fleets: {tech: 100, units: {cruiser: 10000000}}}");
    const fray_armada_side_report *side = &report->sides[FRAY_DEFENDER];
    const double unhit = 0.367879;
    ck_assert_int_eq(side->fire[1].attack, INT64_C(1100000000000000));
    assert_share(side->fire[1].absorbed / 110000000, 1e7, 1 - unhit);
    assert_share(side->groups[0].left[1], 1e7, 2 * unhit);
    ck_assert_int_eq((int64_t)(2 * report->debris.metal),
                     side->losses + report->sides[FRAY_ATTACKER].losses);
}
END_TEST

void add_property_cases(Suite *suite)
{
    ADD_CASE(suite, "properties", every_report_adds_up,
             a_battle_that_is_reset_or_saved_and_loaded_is_the_same,
             a_battle_has_no_outcome_before_its_end_and_no_step_after,
             the_most_units_with_the_greatest_figures_overflow_nothing);
}
