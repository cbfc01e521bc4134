/* Objectives: when each is met, and when it no longer can be. */
#include "tactical/cases.h"

#include <stdio.h>
#include <string.h>

static void assert_ending(fray_winner winner, fray_ending ended)
{
    ck_assert_int_eq(outcome_now().winner, winner);
    ck_assert_int_eq(outcome_now().ended, ended);
    ck_assert_int_eq(expect_event(FRAY_EVENT_END)->ended, ended);
}

static fray_objective_progress progress_now(void)
{
    fray_view view;
    fray_battle_view(fight.battle, &view);
    fray_objective_progress progress;
    ck_assert(fray_view_objective(&view, &progress));
    return progress;
}

START_TEST(destroying_the_stack_wins_in_the_middle_of_a_turn_and_leaves_the_rest_standing)
{
    add_colony((fray_square){9, 7}, 0, 10);
    ATTACKERS(.at = {0, 0}, .attack = SURE, .weapons = {"gun", "gun", "nuclear-bomb"});
    DEFENDERS(.at = {1, 0}, .hull = 4, .count = 2);
    DEFENDERS(.at = {1, 1}, .count = 50, .weapons = {"gun"});
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_DESTROY, "c", 0);
    start();
    order_fire(0, 2);
    ck_assert_str_eq(progress_now().goal, "Destroy C");
    ck_assert_str_eq(progress_now().state, "1 of 2 ships left");
    ck_assert_near(progress_now().share, 0.5);
    order_fire(1, 2);
    assert_ending(FRAY_ATTACKER_WINS, FRAY_ENDED_OBJECTIVE);
    ck_assert_int_eq(outcome_now().sides[FRAY_DEFENDER].stacks[1].survived, 50);
    ck_assert_int_eq(fray_battle_phase(fight.battle), FRAY_PHASE_OVER);
}
END_TEST

static void start_hunt(const char *weapon)
{
    ATTACKERS(.at = {0, 0}, .weapons = {weapon});
    DEFENDERS(.at = {3, 0}, .hull = 1000, .weapons = {"gun"});
    DEFENDERS(.at = {9, 1}, .weapons = {"gun"});
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_DESTROY, "B", 0);
    start();
}

START_TEST(a_target_that_retreats_can_no_longer_be_destroyed)
{
    allow_retreat();
    start_hunt("gun");
    order_end();
    fray_winner winner = FRAY_DRAW;
    ck_assert(fray_battle_retreat_decides(fight.battle, &winner));
    ck_assert_int_eq(winner, FRAY_DEFENDER_WINS);
    order_retreat();
    assert_ending(FRAY_DEFENDER_WINS, FRAY_ENDED_OBJECTIVE);
    ck_assert_ptr_null(find_event(FRAY_EVENT_RETURN));
}
END_TEST

START_TEST(a_side_loses_its_hunt_when_its_last_salvo_has_struck)
{
    start_hunt("nuclear-missile-2");
    order_fire(0, 1);
    pass_to(0);
    order_fire(0, 1);
    ck_assert_int_eq(fray_battle_phase(fight.battle), FRAY_PHASE_FIGHTING);
    while (fray_battle_phase(fight.battle) == FRAY_PHASE_FIGHTING)
        order_end();
    expect_event(FRAY_EVENT_STRIKE);
    assert_ending(FRAY_DEFENDER_WINS, FRAY_ENDED_OBJECTIVE);
}
END_TEST

START_TEST(a_defender_with_an_objective_loses_at_the_round_limit)
{
    fight.rules->max_rounds = 1;
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    DEFENDERS(.at = {9, 0}, .weapons = {"gun"});
    set_goal(FRAY_DEFENDER, FRAY_OBJECTIVE_DESTROY, "A", 0);
    start();
    order_end();
    order_end();
    assert_ending(FRAY_ATTACKER_WINS, FRAY_ENDED_OBJECTIVE);
}
END_TEST

START_TEST(survival_is_met_when_its_last_round_ends)
{
    ATTACKERS(.at = {0, 0});
    DEFENDERS(.at = {9, 0}, .weapons = {"gun"});
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_SURVIVE, "", 3);
    start();
    for (int32_t turn = 0; turn < 5; turn++)
        order_end();
    ck_assert_str_eq(progress_now().state, "round 3 of 3");
    ck_assert_int_eq(fray_battle_winner_on_time(fight.battle), FRAY_ATTACKER_WINS);
    order_end();
    assert_ending(FRAY_ATTACKER_WINS, FRAY_ENDED_OBJECTIVE);
    ck_assert_int_eq(outcome_now().rounds, 3);
}
END_TEST

static void start_escort(const char *survivor, int32_t relief_round)
{
    ATTACKERS(.at = {0, 0}, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.at = {1, 0}, .hull = 4);
    DEFENDERS(.at = {9, 0}, .weapons = {"gun"});
    fight.tactical->fleets[FRAY_DEFENDER].stacks[1].arrives = relief_round;
    set_goal(FRAY_DEFENDER, FRAY_OBJECTIVE_SURVIVE, survivor, 3);
    start();
    order_fire(0, 1);
}

START_TEST(survival_fails_with_the_stack_that_it_names)
{
    start_escort("B", 0);
    assert_ending(FRAY_ATTACKER_WINS, FRAY_ENDED_OBJECTIVE);
}
END_TEST

START_TEST(a_side_survives_through_stacks_that_arrive_in_time_and_no_others)
{
    start_escort("", 3);
    ck_assert_int_eq(fray_battle_phase(fight.battle), FRAY_PHASE_FIGHTING);
    clear_position();
    start_escort("", 4);
    assert_ending(FRAY_ATTACKER_WINS, FRAY_ENDED_OBJECTIVE);
}
END_TEST

START_TEST(a_side_that_is_to_survive_wins_as_usual_if_the_enemy_is_gone)
{
    ATTACKERS(.at = {0, 0}, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.at = {1, 0}, .hull = 4);
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_SURVIVE, "", 9);
    start();
    order_fire(0, 1);
    order_end();
    assert_ending(FRAY_ATTACKER_WINS, FRAY_ENDED_NO_CONFLICT);
}
END_TEST

static void start_run(int32_t needed)
{
    ATTACKERS(.at = {3, 1}, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.at = {2, 0}, .count = 5, .hull = 4, .speed = 2);
    set_goal(FRAY_DEFENDER, FRAY_OBJECTIVE_ESCAPE, "B", needed);
    start();
    order_fire(0, 1);
}

START_TEST(a_stack_escapes_on_reaching_the_far_column_with_enough_ships)
{
    start_run(4);
    order_end();
    order_move(1, 0);
    ck_assert_str_eq(progress_now().goal, "Bring 4 B ships to the left edge");
    ck_assert_str_eq(progress_now().state, "4 ships left, 1 square to go");
    order_move(0, 0);
    assert_ending(FRAY_DEFENDER_WINS, FRAY_ENDED_OBJECTIVE);
    ck_assert_int_eq(expect_event(FRAY_EVENT_RETREAT)->cause, FRAY_CAUSE_ESCAPED);
    ck_assert_ptr_null(find_event(FRAY_EVENT_RETURN));
    ck_assert_int_eq(outcome_now().sides[FRAY_DEFENDER].stacks[0].survived, 4);
}
END_TEST

START_TEST(an_escape_fails_with_one_ship_too_few)
{
    start_run(5);
    assert_ending(FRAY_ATTACKER_WINS, FRAY_ENDED_OBJECTIVE);
}
END_TEST

START_TEST(a_retreat_is_no_escape)
{
    allow_retreat();
    start_run(1);
    order_end();
    order_retreat();
    assert_ending(FRAY_ATTACKER_WINS, FRAY_ENDED_OBJECTIVE);
}
END_TEST

START_TEST(an_escape_fails_when_the_stack_can_no_longer_move)
{
    fray_part snare = part_like("warp-dissipator", "snare");
    snare.params.hit_pct = 100;
    put_part(&snare);
    ATTACKERS(.at = {3, 1}, .specials = {"snare"});
    DEFENDERS(.at = {2, 0});
    set_goal(FRAY_DEFENDER, FRAY_OBJECTIVE_ESCAPE, "B", 1);
    start();
    order_fire(0, 1);
    assert_ending(FRAY_ATTACKER_WINS, FRAY_ENDED_OBJECTIVE);
}
END_TEST

static const char fleets[] =
    "attacker: {stacks: [{design: Fighter, count: 4}]}\n"
    "defender: {stacks: [{design: Scout, count: 1}, {design: Scout, count: 2},\n"
    "  {design: Bomber, count: 1, at: [0, 0]}, {design: Crystal, count: 1, arrives: 5}]}\n";

START_TEST(an_objective_that_makes_no_sense_is_refused_at_its_place_with_the_cause)
{
    static const struct {
        const char *objective;
        int32_t column;
        const char *words;
    } faults[] = {
        {"{side: attacker, type: destroy}", 1, "needs the name of a stack"},
        {"{side: attacker, type: destroy, stack: Bombr}", 51, "Bomber"},
        {"{side: attacker, type: destroy, stack: Fighter}", 51, "the defender has no stack"},
        {"{side: attacker, type: destroy, stack: Scout}", 51, "two stacks"},
        {"{side: attacker, type: survive}", 1, "needs rounds from 1 to 100"},
        {"{side: attacker, type: survive, rounds: 101}", 52, "from 1 to 100"},
        {"{side: defender, type: survive, rounds: 4, stack: Crystal}", 52, "until round 5"},
        {"{side: attacker, type: escape, stack: Fighter, ships: 5}", 66, "from 1 to 4"},
        {"{side: attacker, type: escape, stack: Fighter, rounds: 5}", 67, "only for"},
        {"{side: defender, type: escape, stack: Bomber}", 50, "starts on the edge"},
        {"{type: survive, rounds: 3}", 1, "side"},
    };
    for (size_t index = 0; index < COUNT_OF(faults); index++) {
        char text[FRAY_MESSAGE_SIZE];
        snprintf(text, sizeof text, "objective: %s\n%s", faults[index].objective, fleets);
        fray_error error;
        ck_assert_ptr_null(fray_scenario_parse(text, strlen(text), NULL, NULL, &error));
        ck_assert_msg(error.line == 1 && error.column == faults[index].column &&
                          strstr(error.message, faults[index].words),
                      "%s: %d:%d: %s", faults[index].objective, error.line, error.column,
                      error.message);
    }
}
END_TEST

START_TEST(a_target_that_could_leave_at_once_gets_a_warning)
{
    static const char *const targets[] = {"Crystal", "Bomber"};
    for (size_t can_leave = 0; can_leave < COUNT_OF(targets); can_leave++) {
        char text[FRAY_MESSAGE_SIZE];
        snprintf(text, sizeof text, "objective: {side: attacker, type: destroy, stack: %s}\n%s",
                 targets[can_leave], fleets);
        fray_warnings warnings = {0};
        fray_scenario *scenario = fray_scenario_parse(
            text, strlen(text), NULL, &(fray_load_options){.warnings = &warnings}, NULL);
        ck_assert_ptr_nonnull(scenario);
        ck_assert_uint_eq(warnings.count, can_leave);
        fray_warnings_release(&warnings);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

void add_objective_cases(Suite *suite)
{
    ADD_POSITION_CASE(
        suite, "objectives",
        destroying_the_stack_wins_in_the_middle_of_a_turn_and_leaves_the_rest_standing,
        a_target_that_retreats_can_no_longer_be_destroyed,
        a_side_loses_its_hunt_when_its_last_salvo_has_struck,
        a_defender_with_an_objective_loses_at_the_round_limit,
        survival_is_met_when_its_last_round_ends, survival_fails_with_the_stack_that_it_names,
        a_side_survives_through_stacks_that_arrive_in_time_and_no_others,
        a_side_that_is_to_survive_wins_as_usual_if_the_enemy_is_gone,
        a_stack_escapes_on_reaching_the_far_column_with_enough_ships,
        an_escape_fails_with_one_ship_too_few, a_retreat_is_no_escape,
        an_escape_fails_when_the_stack_can_no_longer_move,
        an_objective_that_makes_no_sense_is_refused_at_its_place_with_the_cause,
        a_target_that_could_leave_at_once_gets_a_warning);
}
