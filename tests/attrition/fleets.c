/* Casualties and retreat. */
#include "attrition/fleets.h"
#include "attrition/cases.h"

START_TEST(losses_go_round_the_fleets_and_stop_in_mid_pass)
{
    static const int32_t left[] = {6, 0, 3, 2};
    const ending end =
        certain_ending("attacker: {hit_percent: 100, fleets: [{ships: 12}]}\n"
                       "defender: {hit_percent: 0,\n"
                       "  fleets: [{ships: 10}, {ships: 2}, {ships: 6}, {ships: 5}]}");
    const fray_attrition_fleet_view *fleets = end.view.fleets[FRAY_DEFENDER];
    for (size_t index = 0; index < COUNT_OF(left); index++) {
        ck_assert_int_eq(fleets[index].ships, left[index]);
        ck_assert_int_eq(end.outcome.sides[FRAY_DEFENDER].stacks[index].retreated, left[index]);
    }
    ck_assert_int_eq(fleets[1].state, FRAY_ATTRITION_EMPTY);
    ck_assert_int_eq(fleets[1].turns, 0);
    ck_assert_int_eq(fleets[1].to.x, UNSET);
}
END_TEST

START_TEST(losses_match_taking_one_ship_at_a_time)
{
    for (int32_t trial = 0; trial < trials(2000); trial++) {
        dice luck = dice_seeded((uint64_t)trial);
        const int32_t count = dice_between(&luck, 1, 8);
        fray_attrition_fleet listed[8] = {{.ships = 0}};
        fray_attrition_fleet_view fleets[8];
        const fleet_range range = {fleets, fleets + count};
        for (int32_t index = 0; index < count; index++)
            listed[index].ships = dice_below(&luck, 25);
        fleets_deploy(range, listed, (fray_square){0, 0});
        int32_t losses = dice_between(&luck, 0, fleets_total(range));
        fleets_lose(range, losses);
        for (int32_t index = 0; losses > 0; index = (index + 1) % count) {
            if (listed[index].ships > 0) {
                listed[index].ships--;
                losses--;
            }
        }
        for (int32_t index = 0; index < count; index++)
            REQUIRE(fleets[index].ships == listed[index].ships, "trial %d", trial);
    }
}
END_TEST

START_TEST(a_trip_takes_the_rounded_distance_and_at_least_a_turn)
{
    const fray_square home = {0, 0};
    ck_assert_int_eq(fray_attrition_turns(home, (fray_square){2, 3}), 4);
    ck_assert_int_eq(fray_attrition_turns(home, (fray_square){1, 1}), 1);
    ck_assert_int_eq(fray_attrition_turns(home, (fray_square){4, 4}), 6);
    for (int32_t x = 0; x <= FRAY_ATTRITION_MAX_COORDINATE; x++) {
        int32_t turns = 1;
        for (int32_t y = 0; y <= x; y++) {
            while ((2 * turns + 1) * (2 * turns + 1) <= 4 * (x * x + y * y))
                turns++;
            REQUIRE(fray_attrition_turns((fray_square){x, y}, home) == turns, "(%d, %d)", x, y);
        }
    }
}
END_TEST

START_TEST(the_loser_turns_for_home_and_the_winner_stays)
{
    const ending end =
        certain_ending("system: [2, 3]\n"
                       "attacker: {hit_percent: 0, fleets: [{ships: 4, from: [0, 1]}]}\n"
                       "defender: {hit_percent: 100, fleets: [{ships: 1}]}");
    const fray_attrition_fleet_view *beaten = &end.view.fleets[FRAY_ATTACKER][0];
    ck_assert_int_eq(beaten->state, FRAY_ATTRITION_RETREATING);
    ck_assert_int_eq(beaten->ships, 2);
    ck_assert(beaten->from.x == 2 && beaten->from.y == 3);
    ck_assert(beaten->to.x == 0 && beaten->to.y == 1);
    ck_assert_int_eq(beaten->turns, 3);
    ck_assert_int_eq(end.view.fleets[FRAY_DEFENDER][0].state, FRAY_ATTRITION_ARRIVED);
    ck_assert_int_eq(end.outcome.sides[FRAY_DEFENDER].stacks[0].survived, 1);
}
END_TEST

START_TEST(a_fleet_with_turns_to_go_takes_no_part)
{
    const ending end =
        certain_ending("attacker: {hit_percent: 0, fleets: [{ships: 50, turns: 2}, {ships: 2}]}\n"
                       "defender: {hit_percent: 100, fleets: [{ships: 1}]}");
    const fray_attrition_fleet_view *late = &end.view.fleets[FRAY_ATTACKER][0];
    ck_assert_int_eq(end.view.fights[0].forces[FRAY_ATTACKER].start, 2);
    ck_assert_int_eq(late->state, FRAY_ATTRITION_INBOUND);
    ck_assert_int_eq(late->ships, 50);
    ck_assert_int_eq(late->turns, 2);
}
END_TEST

void add_fleet_cases(Suite *suite)
{
    ADD_CASE(suite, "fleets", losses_go_round_the_fleets_and_stop_in_mid_pass,
             losses_match_taking_one_ship_at_a_time,
             a_trip_takes_the_rounded_distance_and_at_least_a_turn,
             the_loser_turns_for_home_and_the_winner_stays, a_fleet_with_turns_to_go_takes_no_part);
}
