/* Single rules, and what the public calls promise. */
#include "ground/cases.h"

#include <string.h>

static fray_ground_rules sure_fire(void)
{
    fray_ground_rules rules = fray_ground_rules_defaults();
    rules.fire = 100;
    return rules;
}

static int64_t bolts_in_one_step(const char *picture, fray_ground_rules rules)
{
    fray_ground_battle *battle = battle_of(picture, rules, 1);
    ground_step(battle);
    const int64_t fired = battle->bolts_fired;
    fray_ground_battle_destroy(battle);
    return fired;
}

START_TEST(a_droid_shoots_as_far_as_its_range)
{
    ck_assert_int_eq(bolts_in_one_step("d...............j/", sure_fire()), 1);
    ck_assert_int_eq(bolts_in_one_step("d................j/", sure_fire()), 0);
}
END_TEST

START_TEST(only_friends_within_the_radius_are_spared)
{
    fray_ground_rules rules = sure_fire();
    ck_assert_int_eq(bolts_in_one_step("d....d......j/", rules), 1);
    ck_assert_int_eq(bolts_in_one_step("d.....d.....j/", rules), 2);
    rules.friendly_fire_radius = 6;
    ck_assert_int_eq(bolts_in_one_step("d.....d.....j/", rules), 1);
}
END_TEST

START_TEST(a_bolt_kills_a_droid_and_flies_on_off_the_field)
{
    fray_ground_battle *battle = battle_of(">d./", rules_without_fire(), 1);
    ASSERT_STEP(battle, ".*./");
    fray_ground_view view;
    fray_ground_battle_view(battle, &view);
    ck_assert(view.loss_count == 1 && view.losses[0].fate == FRAY_GROUND_DROID_SHOT);
    ck_assert_int_eq(view.losses[0].at.x, 1);
    ASSERT_STEP(battle, "..*/");
    ASSERT_STEP(battle, ".../");
    fray_ground_battle_destroy(battle);
}
END_TEST

START_TEST(one_jedi_cuts_down_eight_droids)
{
    const fray_outcome outcome = finish(battle_of("ddd/djd/ddd/", sure_fire(), 1));
    ck_assert_int_eq(outcome.rounds, 1);
    ck_assert_int_eq(outcome.sides[FRAY_DEFENDER].stacks[0].lost, 8);
    ck_assert_int_eq(outcome.sides[FRAY_ATTACKER].stacks[0].survived, 1);
}
END_TEST

START_TEST(a_travelling_jedi_wins_a_cell_from_a_bolt)
{
    fray_ground_battle *battle = battle_of("j.<..d/", rules_without_fire(), 1);
    ASSERT_STEP(battle, ".j*..d/");
    fray_ground_battle_destroy(battle);
}
END_TEST

START_TEST(a_side_that_is_missing_has_lost_before_the_first_step)
{
    static const char *const pictures[] = {"j./", "d./", "../"};
    for (fray_winner winner = FRAY_ATTACKER_WINS; winner <= FRAY_DRAW; winner++) {
        const fray_outcome outcome = finish(battle_of(pictures[winner], rules_without_fire(), 1));
        ck_assert_int_eq(outcome.winner, winner);
        ck_assert(outcome.rounds == 0 && outcome.ended == FRAY_ENDED_NO_CONFLICT);
    }
}
END_TEST

START_TEST(pieces_are_counted_at_the_start_every_tenth_step_and_the_end)
{
    fray_ground_battle *battle = battle_of("j......................d/", rules_without_fire(), 1);
    fray_outcome outcome;
    ck_assert_int_eq(fray_ground_battle_outcome(battle, &outcome), FRAY_WRONG_PHASE);
    ck_assert_ptr_null(fray_ground_battle_json(battle));
    while (fray_ground_battle_step(battle) == FRAY_OK)
        continue;
    static const fray_ground_census expected[] = {{0, 1, 1}, {10, 1, 1}, {20, 1, 1}, {23, 0, 1}};
    fray_ground_view view;
    fray_ground_battle_view(battle, &view);
    ck_assert(view.over && view.census_count == 4);
    ck_assert_mem_eq(view.census, expected, sizeof expected);
    fray_ground_battle_destroy(battle);
}
END_TEST

START_TEST(one_group_can_fill_the_largest_field)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_GROUND);
    fray_ground *ground = scenario->ground;
    ground->width = ground->height = FRAY_GROUND_MAX_SIZE;
    memset(ground->cells, FRAY_GROUND_DROID, sizeof ground->cells);
    fray_ground_fill(ground, (fray_square){-1, -1}, 3, 3, FRAY_GROUND_EMPTY);
    ground->cells[0][0] = FRAY_GROUND_JEDI;
    fray_ground_battle *battle = fray_ground_battle_create(scenario, 1, NULL);
    fray_scenario_destroy(scenario);
    ck_assert_int_eq(fray_ground_battle_step(battle), FRAY_OK);
    const fray_ground_piece jedi = fray_ground_battle_piece_at(battle, (fray_square){1, 1});
    ck_assert(jedi.kind == FRAY_GROUND_JEDI && jedi.goal.x == 512 && jedi.goal.y == 512);
    ck_assert_int_eq(fray_ground_battle_piece(battle, -1).kind, FRAY_GROUND_EMPTY);
    ck_assert_int_eq(fray_ground_battle_piece_at(battle, (fray_square){0, 1024}).kind,
                     FRAY_GROUND_EMPTY);
    fray_ground_battle_destroy(battle);
}
END_TEST

static void assert_refused(fray_scenario *scenario, const char *key)
{
    fray_error error;
    ck_assert_ptr_null(fray_ground_battle_create(scenario, 1, &error));
    ck_assert_int_eq(error.status, FRAY_INVALID);
    ck_assert_str_eq(error.key, key);
    ck_assert_int_eq(fray_scenario_check(scenario, NULL) == FRAY_OK, !scenario->ground);
    fray_scenario_destroy(scenario);
}

#define ASSERT_REFUSED(change, key)                                                                \
    do {                                                                                           \
        fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_GROUND);                         \
        scenario->ground->change;                                                                  \
        assert_refused(scenario, key);                                                             \
    } while (0)

START_TEST(a_bad_struct_is_refused_with_its_key)
{
    ASSERT_REFUSED(width = 0, "size");
    ASSERT_REFUSED(height = FRAY_GROUND_MAX_SIZE + 1, "size");
    ASSERT_REFUSED(rules.k1 = 9, "rules.k1");
    ASSERT_REFUSED(rules.k2 = -1, "rules.k2");
    ASSERT_REFUSED(rules.fire = 101, "rules.fire");
    ASSERT_REFUSED(rules.friendly_fire_radius = 33, "rules.friendly_fire_radius");
    ASSERT_REFUSED(rules.bolt_life = 0, "rules.bolt_life");
    ASSERT_REFUSED(rules.max_steps = 0, "rules.max_steps");
    ASSERT_REFUSED(cells[3][4] = FRAY_GROUND_BOLT, "cells");
    fray_scenario *tactical = fray_scenario_load("first-contact", NULL, NULL);
    assert_refused(tactical, "model");
}
END_TEST

START_TEST(a_step_of_over_a_billion_rolls_is_refused)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_GROUND);
    fray_ground *ground = scenario->ground;
    ground->width = ground->height = FRAY_GROUND_MAX_SIZE;
    memset(ground->cells, FRAY_GROUND_DROID, sizeof ground->cells);
    memset(ground->cells[0], FRAY_GROUND_JEDI, sizeof ground->cells[0]);
    ck_assert_int_eq(fray_scenario_check(scenario, NULL), FRAY_OK);
    ground->rules.k2 = 18;
    assert_refused(scenario, "rules.k2");
}
END_TEST

void add_rule_cases(Suite *suite)
{
    ADD_CASE(suite, "rules", a_droid_shoots_as_far_as_its_range,
             only_friends_within_the_radius_are_spared,
             a_bolt_kills_a_droid_and_flies_on_off_the_field, one_jedi_cuts_down_eight_droids,
             a_travelling_jedi_wins_a_cell_from_a_bolt,
             a_side_that_is_missing_has_lost_before_the_first_step,
             pieces_are_counted_at_the_start_every_tenth_step_and_the_end,
             one_group_can_fill_the_largest_field, a_bad_struct_is_refused_with_its_key,
             a_step_of_over_a_billion_rolls_is_refused);
}
