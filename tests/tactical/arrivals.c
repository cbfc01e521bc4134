/* Stacks that arrive in a later round, or that start with damage. */
#include "tactical/cases.h"

static fray_stack *stack_of(fray_side side, int32_t index)
{
    return &fight.tactical->fleets[side].stacks[index];
}

START_TEST(a_stack_enters_as_its_round_begins_and_acts_in_it_by_its_initiative)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"long-gun"});
    DEFENDERS(.at = {9, 0});
    const fray_stack_id late = DEFENDERS(.at = {1, 0}, .count = 7, .initiative = 9);
    stack_of(FRAY_DEFENDER, 1)->arrives = 2;
    start();
    ck_assert_int_eq(seen(late).presence, FRAY_TO_COME);
    ck_assert_int_eq(try_fire(0, late), FRAY_NO_SUCH_TARGET);
    fray_view view;
    fray_battle_view(fight.battle, &view);
    ck_assert_int_eq(view.next_round[0], late);
    order_end();
    order_end();
    ck_assert_square(expect_event(FRAY_EVENT_ARRIVE)->to, 1, 0);
    ck_assert_int_eq(fray_battle_acting(fight.battle), late);
    ck_assert_int_eq(seen(late).condition.count, 7);
}
END_TEST

START_TEST(a_stack_whose_square_is_taken_enters_beside_it_on_its_edge)
{
    ATTACKERS(.at = {8, 3}, .weapons = {"gun"});
    const fray_stack_id late = DEFENDERS(.count = 1);
    stack_of(FRAY_DEFENDER, 0)->placed = false;
    stack_of(FRAY_DEFENDER, 0)->arrives = 2;
    start();
    ck_assert_square(seen(late).at, 9, 3);
    order_move(9, 3);
    order_end();
    ck_assert_int_eq(seen(late).at.x, 9);
    ck_assert_int_eq(abs(seen(late).at.y - 3), 1);
}
END_TEST

START_TEST(rounds_pass_on_an_empty_board_until_a_stack_arrives)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    DEFENDERS(.at = {9, 0});
    stack_of(FRAY_ATTACKER, 0)->arrives = 4;
    stack_of(FRAY_DEFENDER, 0)->arrives = 6;
    start();
    ck_assert_int_eq(count_events(FRAY_EVENT_ROUND), 4);
    ck_assert_int_eq(fray_battle_acting(fight.battle), 0);
}
END_TEST

START_TEST(a_side_with_a_stack_to_come_is_not_beaten_and_wins_with_it_unharmed)
{
    allow_retreat();
    ATTACKERS(.at = {0, 0}, .attack = SURE, .weapons = {"gun"});
    DEFENDERS(.at = {1, 0}, .hull = 4);
    DEFENDERS(.at = {9, 0}, .count = 3);
    stack_of(FRAY_DEFENDER, 1)->arrives = 9;
    stack_of(FRAY_DEFENDER, 1)->damage = 2;
    start();
    order_fire(0, 1);
    order_end();
    order_retreat();
    const fray_outcome outcome = outcome_now();
    ck_assert_int_eq(outcome.winner, FRAY_DEFENDER_WINS);
    ck_assert_int_eq(outcome.sides[FRAY_DEFENDER].stacks[1].survived, 3);
    ck_assert_near(outcome.sides[FRAY_DEFENDER].stacks[1].damage, 2);
}
END_TEST

START_TEST(damage_starts_on_the_top_ship_and_a_retreated_stack_keeps_it)
{
    allow_retreat();
    ATTACKERS(.at = {0, 0}, .attack = SURE, .weapons = {"gun", "gun"});
    DEFENDERS(.at = {1, 0}, .count = 2, .hull = 10);
    DEFENDERS(.at = {1, 1}, .count = 2, .hull = 10);
    stack_of(FRAY_DEFENDER, 0)->damage = 2.5;
    stack_of(FRAY_DEFENDER, 1)->damage = 6;
    start();
    ck_assert_near(seen(1).condition.hull, 7.5);
    order_fire(0, 1);
    order_fire(1, 2);
    order_end();
    order_retreat();
    order_retreat();
    const fray_side_outcome beaten = outcome_now().sides[FRAY_DEFENDER];
    ck_assert_int_eq(beaten.stacks[0].retreated, 2);
    ck_assert_near(beaten.stacks[0].damage, 6.5);
    ck_assert_int_eq(beaten.stacks[1].lost, 1);
    ck_assert_near(beaten.stacks[1].damage, 0);
}
END_TEST

START_TEST(damage_that_would_destroy_the_ship_and_an_arrival_after_the_limit_are_refused)
{
    ATTACKERS(.at = {0, 0}, .hull = 10);
    DEFENDERS(.at = {1, 0});
    fray_error error;
    stack_of(FRAY_ATTACKER, 0)->damage = 10;
    ck_assert_int_eq(fray_scenario_check(fight.scenario, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "attacker.stacks[0].damage");
    stack_of(FRAY_ATTACKER, 0)->damage = 9.999;
    stack_of(FRAY_DEFENDER, 0)->arrives = 101;
    ck_assert_int_eq(fray_scenario_check(fight.scenario, &error), FRAY_INVALID);
    ck_assert_str_eq(error.key, "defender.stacks[0].arrives");
}
END_TEST

void add_arrival_cases(Suite *suite)
{
    ADD_POSITION_CASE(
        suite, "arrivals", a_stack_enters_as_its_round_begins_and_acts_in_it_by_its_initiative,
        a_stack_whose_square_is_taken_enters_beside_it_on_its_edge,
        rounds_pass_on_an_empty_board_until_a_stack_arrives,
        a_side_with_a_stack_to_come_is_not_beaten_and_wins_with_it_unharmed,
        damage_starts_on_the_top_ship_and_a_retreated_stack_keeps_it,
        damage_that_would_destroy_the_ship_and_an_arrival_after_the_limit_are_refused);
}
