/* Chances, rounds and verdicts. */
#include "attrition/cases.h"

static void assert_chances(fray_attrition_fight fight, int32_t attacker, int32_t defender)
{
    ck_assert_int_eq(fight.forces[FRAY_ATTACKER].hit_percent, attacker);
    ck_assert_int_eq(fight.forces[FRAY_DEFENDER].hit_percent, defender);
}

static fray_attrition_fight after(fray_attrition_fight fight, int32_t attackers_lost,
                                  int32_t defenders_lost)
{
    attrition_fight_take_hits(&fight, attackers_lost, defenders_lost);
    return fight;
}

static void assert_winner(fray_attrition_fight fight, fray_winner winner)
{
    ck_assert(fight.decided);
    ck_assert_int_eq(fight.winner, winner);
}

START_TEST(each_multiple_of_the_enemy_adds_ten_points_up_to_eighty)
{
    static const int32_t chances[][2] = {{10, 50}, {19, 50}, {20, 60}, {29, 60},
                                         {30, 70}, {39, 70}, {40, 80}, {99, 80}};
    for (size_t row = 0; row < COUNT_OF(chances); row++) {
        assert_chances(fight_of(false, chances[row][0], 10), chances[row][1], 50);
        assert_chances(fight_of(false, 10, chances[row][0]), 50, chances[row][1]);
    }
}
END_TEST

START_TEST(a_garrison_adds_ten_points)
{
    assert_chances(fight_of(true, 10, 40), 50, 90);
    assert_chances(fight_of(true, 40, 10), 80, 60);
}
END_TEST

START_TEST(chances_are_set_once)
{
    const fray_attrition_fight fight = after(fight_of(false, 19, 10), 0, 4);
    ck_assert(!fight.decided);
    assert_chances(fight, 50, 50);
}
END_TEST

START_TEST(a_fixed_chance_is_final_even_for_a_garrison)
{
    const ending end = certain_ending("attacker: {hit_percent: 7, fleets: [{ships: 40}]}\n"
                                      "defender: {hit_percent: 35, garrison: 10}");
    assert_chances(end.view.fights[0], 7, 35);
}
END_TEST

START_TEST(doomed_ships_still_fire_and_spare_hits_are_wasted)
{
    const ending end = certain_ending("attacker: {hit_percent: 100, fleets: [{ships: 9}]}\n"
                                      "defender: {hit_percent: 100, fleets: [{ships: 3}]}");
    ck_assert_int_eq(end.outcome.rounds, 1);
    ck_assert_int_eq(end.view.fights[0].forces[FRAY_ATTACKER].lost, 3);
    ck_assert_int_eq(end.view.fights[0].forces[FRAY_DEFENDER].lost, 3);
}
END_TEST

START_TEST(a_side_breaks_at_half_its_ships)
{
    ck_assert(!after(fight_of(false, 5, 5), 2, 0).decided);
    assert_winner(after(after(fight_of(false, 5, 5), 2, 0), 1, 0), FRAY_DEFENDER_WINS);
    ck_assert(!after(fight_of(false, 4, 4), 0, 1).decided);
    assert_winner(after(fight_of(false, 4, 4), 0, 2), FRAY_ATTACKER_WINS);
}
END_TEST

START_TEST(when_both_break_the_smaller_share_lost_wins)
{
    assert_winner(after(fight_of(false, 10, 8), 6, 5), FRAY_ATTACKER_WINS);
    assert_winner(after(fight_of(false, 8, 10), 5, 6), FRAY_DEFENDER_WINS);
    assert_winner(after(fight_of(false, 10, 8), 5, 4), FRAY_DRAW);
    assert_winner(after(fight_of(false, 10, 8), 10, 8), FRAY_DRAW);
    assert_winner(after(fight_of(false, 30000000, 30000000), 15000000, 15000001),
                  FRAY_ATTACKER_WINS);
}
END_TEST

START_TEST(a_garrison_fights_to_the_last_ship)
{
    ck_assert(!after(fight_of(true, 10, 10), 4, 9).decided);
    assert_winner(after(fight_of(true, 10, 10), 5, 9), FRAY_DEFENDER_WINS);
    assert_winner(after(fight_of(true, 10, 10), 9, 10), FRAY_ATTACKER_WINS);
    assert_winner(after(fight_of(true, 10, 10), 10, 10), FRAY_DRAW);
}
END_TEST

START_TEST(no_round_is_fought_without_ships_or_without_a_chance)
{
    for (int assault = 0; assault < 2; assault++) {
        assert_winner(fight_of(assault, 3, 0), FRAY_ATTACKER_WINS);
        assert_winner(fight_of(assault, 0, 3), FRAY_DEFENDER_WINS);
        assert_winner(fight_of(assault, 0, 0), FRAY_DRAW);
        fray_attrition_fight harmless = {.assault = assault,
                                         .forces = {{.start = 9}, {.start = 2}}};
        attrition_fight_begin(&harmless);
        assert_winner(harmless, FRAY_DRAW);
    }
}
END_TEST

START_TEST(a_fight_that_drags_on_is_a_draw_at_the_limit)
{
    const ending end = certain_ending("attacker: {hit_percent: 1, fleets: [{ships: 1}]}\n"
                                      "defender: {hit_percent: 0, garrison: 1000000}");
    ck_assert_int_eq(end.outcome.winner, FRAY_DRAW);
    ck_assert_int_eq(end.outcome.ended, FRAY_ENDED_TURN_LIMIT);
    ck_assert_int_eq(end.outcome.rounds, FRAY_ATTRITION_MAX_ROUNDS);
}
END_TEST

void add_fight_cases(Suite *suite)
{
    ADD_CASE(suite, "fights", each_multiple_of_the_enemy_adds_ten_points_up_to_eighty,
             a_garrison_adds_ten_points, chances_are_set_once,
             a_fixed_chance_is_final_even_for_a_garrison,
             doomed_ships_still_fire_and_spare_hits_are_wasted, a_side_breaks_at_half_its_ships,
             when_both_break_the_smaller_share_lost_wins, a_garrison_fights_to_the_last_ship,
             no_round_is_fought_without_ships_or_without_a_chance,
             a_fight_that_drags_on_is_a_draw_at_the_limit);
}
