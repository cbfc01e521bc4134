/* Assaults, captures, three-way fights and the end of the game. */
#include "attrition/cases.h"

#define SURE(ships) "{hit_percent: 100, fleets: [{ships: " #ships "}]}\n"
#define HARMLESS(ships) "{hit_percent: 0, fleets: [{ships: " #ships "}]}\n"
#define CAPTURE "attacker: " SURE(9) "defender: {garrison: 1}\n"
#define NOTHING_ELSE "elsewhere: {defender_systems: 0, fleets_in_flight: 0}"

static void assert_held(const ending *end, fray_winner winner, fray_attrition_owner owner,
                        int32_t garrison)
{
    ck_assert_int_eq(end->outcome.winner, winner);
    ck_assert_int_eq(end->view.owner, owner);
    ck_assert_int_eq(end->view.garrison, garrison);
}

START_TEST(the_captors_become_the_garrison)
{
    const ending end =
        certain_ending("attacker: {hit_percent: 100, fleets: [{ships: 5}, {ships: 3}]}\n"
                       "defender: {hit_percent: 100, garrison: 5}");
    assert_held(&end, FRAY_ATTACKER_WINS, FRAY_ATTRITION_ATTACKER, 3);
    ck_assert(end.view.captured && end.view.fights[0].forces[FRAY_ATTACKER].broken);
    for (int32_t index = 0; index < 2; index++) {
        const fray_attrition_fleet_view *fleet = &end.view.fleets[FRAY_ATTACKER][index];
        ck_assert_int_eq(fleet->state, FRAY_ATTRITION_LANDED);
        ck_assert(fleet->ships == 0 && fleet->to.x == UNSET);
        ck_assert_int_eq(end.outcome.sides[FRAY_ATTACKER].stacks[index].survived, 2 - index);
    }
}
END_TEST

static void assert_ships(const fray_attrition_view *view, fray_attrition_party party, int32_t start,
                         int32_t lost)
{
    const fray_attrition_ships ships = fray_attrition_ships_of(view, party);
    ck_assert_int_eq(ships.start, start);
    ck_assert_int_eq(ships.lost, lost);
    ck_assert_int_eq(ships.left, start - lost);
}

START_TEST(each_party_counts_its_losses_over_both_fights)
{
    const ending end =
        certain_ending("attacker: {hit_percent: 100, fleets: [{ships: 20}, {ships: 7, turns: 2}]}\n"
                       "defender: {hit_percent: 100, garrison: 3, fleets: [{ships: 4}]}");
    assert_ships(&end.view, FRAY_ATTRITION_ATTACKING_FLEETS, 20, 4 + 3);
    assert_ships(&end.view, FRAY_ATTRITION_DEFENDING_FLEETS, 4, 4);
    assert_ships(&end.view, FRAY_ATTRITION_GARRISON, 3, 3);
    assert_ships(&end.view, (fray_attrition_party)FRAY_ATTRITION_PARTY_COUNT, 0, 0);

    const ending repelled = certain_ending(
        "attacker: " HARMLESS(2) "defender: {hit_percent: 100, garrison: 3, fleets: [{ships: 1}]}");
    assert_ships(&repelled.view, FRAY_ATTRITION_ATTACKING_FLEETS, 2, 1);
    assert_ships(&repelled.view, FRAY_ATTRITION_GARRISON, 3, 0);
    const ending in_space = certain_ending("attacker: " SURE(2) "defender: " SURE(1));
    assert_ships(&in_space.view, FRAY_ATTRITION_GARRISON, 0, 0);
}
END_TEST

START_TEST(a_failed_assault_retreats_and_the_garrison_keeps_its_survivors)
{
    const ending end =
        certain_ending("attacker: " SURE(6) "defender: {hit_percent: 100, garrison: 10}");
    assert_held(&end, FRAY_DEFENDER_WINS, FRAY_ATTRITION_DEFENDER, 4);
    const ending fled =
        certain_ending("attacker: " HARMLESS(6) "defender: {hit_percent: 100, garrison: 1}");
    ck_assert_int_eq(fled.outcome.sides[FRAY_ATTACKER].stacks[0].retreated, 3);
    ck_assert(!fled.view.captured);
}
END_TEST

START_TEST(mutual_destruction_leaves_the_owner_an_empty_system)
{
    const ending end = certain_ending(
        "attacker: " SURE(4) "defender: {hit_percent: 100, garrison: 4}\n" NOTHING_ELSE);
    assert_held(&end, FRAY_DRAW, FRAY_ATTRITION_DEFENDER, 0);
    ck_assert(!end.view.captured && !end.view.game_over);
}
END_TEST

START_TEST(an_empty_system_falls_without_a_round)
{
    const ending end = certain_ending("attacker: " HARMLESS(4) "defender: {garrison: 0}");
    assert_held(&end, FRAY_ATTACKER_WINS, FRAY_ATTRITION_ATTACKER, 4);
    ck_assert_int_eq(end.outcome.rounds, 0);
}
END_TEST

START_TEST(the_winner_assaults_with_new_totals_and_chances)
{
    /* The fleet is wiped out and takes one ship with it, so 20 against 1 becomes 19 against 10. */
    fray_scenario *scenario = scenario_with("attacker: {fleets: [{ships: 20}]}\n"
                                            "defender: {hit_percent: 100, fleets: [{ships: 1}]}\n"
                                            "neutral: {garrison: 10}");
    const ending end = ending_of(scenario, 1);
    const fray_attrition_force *forces = end.view.fights[1].forces;
    ck_assert_int_eq(end.view.fights[0].forces[FRAY_ATTACKER].hit_percent, 80);
    ck_assert(!end.view.fights[0].assault && end.view.fights[1].assault);
    ck_assert_int_eq(forces[FRAY_ATTACKER].start, 19);
    ck_assert_int_eq(forces[FRAY_ATTACKER].hit_percent, 50);
    ck_assert_int_eq(forces[FRAY_DEFENDER].hit_percent, 60);
    ck_assert_int_eq(end.outcome.rounds, 1 + end.view.fights[1].rounds);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(the_defender_assaults_a_neutral_but_not_its_own_garrison)
{
    const ending neutral = certain_ending(
        "attacker: " HARMLESS(2) "defender: " SURE(8) "neutral: {garrison: 3, hit_percent: 100}");
    assert_held(&neutral, FRAY_DEFENDER_WINS, FRAY_ATTRITION_DEFENDER, 5);
    ck_assert(neutral.view.captured);
    const ending own = certain_ending(
        "attacker: " HARMLESS(2) "defender: {hit_percent: 100, fleets: {ships: 8}, garrison: 3}");
    assert_held(&own, FRAY_DEFENDER_WINS, FRAY_ATTRITION_DEFENDER, 3);
    ck_assert_int_eq(own.view.fight_count, 1);
}
END_TEST

START_TEST(a_neutral_that_holds_draws_against_two_and_wins_against_one)
{
#define FORTRESS "neutral: {garrison: 50, hit_percent: 100}"
    const ending two = certain_ending("attacker: " SURE(8) "defender: " HARMLESS(2) FORTRESS);
    assert_held(&two, FRAY_DRAW, FRAY_ATTRITION_NEUTRAL, 42);
    const ending one = certain_ending("attacker: " SURE(8) FORTRESS);
    assert_held(&one, FRAY_DEFENDER_WINS, FRAY_ATTRITION_NEUTRAL, 42);
}
END_TEST

START_TEST(after_a_draw_both_retreat_and_nobody_assaults)
{
    const ending end =
        certain_ending("attacker: " HARMLESS(5) "defender: " HARMLESS(3) "neutral: {garrison: 0}");
    assert_held(&end, FRAY_DRAW, FRAY_ATTRITION_NEUTRAL, 0);
    ck_assert_int_eq(end.view.fight_count, 1);
    ck_assert_int_eq(end.outcome.sides[FRAY_ATTACKER].stacks[0].retreated, 5);
    ck_assert_int_eq(end.outcome.sides[FRAY_DEFENDER].stacks[0].retreated, 3);
}
END_TEST

START_TEST(a_capture_ends_the_game_if_the_other_has_no_system_and_nothing_flies)
{
    static const struct {
        const char *keys;
        bool game_over;
    } cases[] = {
        {CAPTURE NOTHING_ELSE, true},
        {CAPTURE, false},
        {CAPTURE "elsewhere: {defender_systems: 0}", false},
        {CAPTURE "elsewhere: {defender_systems: 1, fleets_in_flight: 0}", false},
        {CAPTURE "elsewhere: {defender_systems: 0, fleets_in_flight: 1}", false},
        {"attacker: " SURE(9) "neutral: {garrison: 1}\n" NOTHING_ELSE, true},
        {"attacker: {hit_percent: 100, fleets: [{ships: 9}, {ships: 1, turns: 1}]}\n"
         "defender: {garrison: 1}\n" NOTHING_ELSE,
         false},
        {"attacker: " SURE(9) "defender: {hit_percent: 0, garrison: 1, fleets: {ships: 9}}\n" //
         NOTHING_ELSE,
         true},
        {"attacker: " SURE(9) "defender: {hit_percent: 0, garrison: 1, fleets: {ships: 10}}\n" //
         NOTHING_ELSE,
         false},
        {"attacker: {}\ndefender: " SURE(9) "neutral: {garrison: 1}\n" NOTHING_ELSE, false},
        {"attacker: {}\ndefender: " SURE(9) "neutral: {garrison: 1}\n"
                                            "elsewhere: {attacker_systems: 0, fleets_in_flight: 0}",
         true},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const ending end = certain_ending(cases[index].keys);
        ck_assert(end.view.captured);
        ck_assert_str_eq(end.outcome.extras[1].name, "game_over");
        ck_assert_msg(end.outcome.extras[1].value == cases[index].game_over, "%s",
                      cases[index].keys);
    }
    ck_assert(
        !certain_ending("attacker: " SURE(9) "defender: " SURE(1) NOTHING_ELSE).view.game_over);
}
END_TEST

void add_assault_cases(Suite *suite)
{
    ADD_CASE(suite, "systems", the_captors_become_the_garrison,
             each_party_counts_its_losses_over_both_fights,
             a_failed_assault_retreats_and_the_garrison_keeps_its_survivors,
             mutual_destruction_leaves_the_owner_an_empty_system,
             an_empty_system_falls_without_a_round, the_winner_assaults_with_new_totals_and_chances,
             the_defender_assaults_a_neutral_but_not_its_own_garrison,
             a_neutral_that_holds_draws_against_two_and_wins_against_one,
             after_a_draw_both_retreat_and_nobody_assaults,
             a_capture_ends_the_game_if_the_other_has_no_system_and_nothing_flies);
}
