/* The win chance, against battles whose odds are known. */
#include "ai/cases.h"
#include "ai/value/value_network.h"
#include "support/arbitrary_scenario.h"

#include <math.h>

static double attackers_chance(const fray_battle *battle)
{
    fray_prospects chance;
    fray_battle_chance(battle, &chance);
    return chance.attacker_win;
}

START_TEST(the_chance_is_a_chance_and_ignores_the_dice_in_any_battle)
{
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    for (int32_t seed = 0; seed < trials(60); seed++) {
        draw_arbitrary_scenario(fight.scenario, (fray_preset)(seed % 3), (uint64_t)seed);
        fray_setup *setup = fray_setup_create(fight.scenario, NULL);
        fray_battle *battle = fray_battle_create(setup, (uint64_t)seed, NULL);
        for (int32_t orders = 0; orders < seed % 40 && battle->phase != FRAY_PHASE_OVER; orders++) {
            const fray_order order = fray_ai_order(captain, battle, NULL);
            fray_battle_apply(battle, &order, NULL);
        }
        fray_prospects chance;
        fray_battle_chance(battle, &chance);
        REQUIRE(chance.attacker_win >= 0 && chance.defender_win >= 0 && chance.draw >= 0 &&
                    fabs(chance.attacker_win + chance.defender_win + chance.draw - 1) < 1e-9,
                "the chances do not add up");
        battle->dice = dice_seeded(battle->dice.state);
        battle->seed++;
        REQUIRE(attackers_chance(battle) == chance.attacker_win, "it saw the dice");
        fray_battle_play(battle, captain, captain, NULL);
        REQUIRE(attackers_chance(battle) == (battle->winner == FRAY_ATTACKER_WINS),
                "a finished battle is in doubt");
        fray_battle_destroy(battle);
        fray_setup_destroy(setup);
    }
    fray_ai_destroy(captain);
}
END_TEST

START_TEST(the_first_to_fire_in_a_duel_of_single_shots_wins_two_times_in_three)
{
    ATTACKERS(.at = {4, 3}, .hull = 4, .weapons = {"gun"});
    DEFENDERS(.at = {5, 3}, .hull = 4, .weapons = {"gun"});
    start();
    ck_assert_double_eq_tol(attackers_chance(fight.battle), 2.0 / 3, 0.08);
}
END_TEST

START_TEST(more_ships_have_a_better_chance_at_any_scale)
{
    /* The largest are too many to play out, and are judged by the learned value alone. */
    for (int32_t defenders = 40; defenders <= 400000; defenders *= 100) {
        double chances[3];
        for (int32_t step = 0; step < 3; step++) {
            clear_position();
            ATTACKERS(.count = defenders / 2 << step, .at = {0, 3}, .weapons = {"gun"}, .mounts = 9,
                      .hull = 90);
            DEFENDERS(.count = defenders, .at = {9, 3}, .weapons = {"gun"}, .mounts = 9,
                      .hull = 90);
            start();
            chances[step] = attackers_chance(fight.battle);
        }
        ck_assert_double_lt(chances[0], 0.1);
        ck_assert(chances[1] > 0.1 && chances[1] < 0.9);
        ck_assert_double_gt(chances[2], 0.9);
    }
}
END_TEST

START_TEST(a_side_that_cannot_finish_before_the_round_limit_is_losing)
{
    /* Ten sure shots a round destroy three ships, so a hundred take over thirty rounds. */
    for (int32_t limit = 8; limit <= 200; limit += 192) {
        clear_position();
        fight.rules->max_rounds = limit;
        ATTACKERS(.count = 10, .at = {4, 3}, .speed = 2, .attack = SURE, .weapons = {"gun"});
        DEFENDERS(.count = 100, .at = {5, 3});
        start();
        ck_assert_double_eq_tol(attackers_chance(fight.battle), limit == 200, 0.1);
    }
}
END_TEST

START_TEST(the_chance_does_not_flip_from_turn_to_turn_in_an_even_fight)
{
    fray_scenario *duel =
        fray_scenario_load(TESTS_FOLDER "/../tools/workloads/duel.yaml", NULL, NULL);
    fray_setup *setup = fray_setup_create(duel, NULL);
    fray_battle *battle = fray_battle_create(setup, 1, NULL);
    fray_ai *commodore = fray_ai_create(FRAY_PLAYER_COMMODORE);
    double before = attackers_chance(battle);
    while (!battle->has_fired[FRAY_ATTACKER] && !battle->has_fired[FRAY_DEFENDER]) {
        const double now = attackers_chance(battle);
        ck_assert_double_eq_tol(now, before, 0.2);
        before = now;
        const fray_order order = fray_ai_order(commodore, battle, NULL);
        fray_battle_apply(battle, &order, NULL);
    }
    fray_ai_destroy(commodore);
    fray_battle_destroy(battle);
    fray_setup_destroy(setup);
    fray_scenario_destroy(duel);
}
END_TEST

START_TEST(the_logistic_function_is_near_the_true_one)
{
    for (int32_t tenths = -300; tenths <= 300; tenths++)
        ck_assert_double_eq_tol(chance_from_log_odds(tenths / 10.0), 1 / (1 + exp(-tenths / 10.0)),
                                1e-3);
}
END_TEST

void add_win_chance_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "chance", the_chance_is_a_chance_and_ignores_the_dice_in_any_battle,
                      the_first_to_fire_in_a_duel_of_single_shots_wins_two_times_in_three,
                      more_ships_have_a_better_chance_at_any_scale,
                      a_side_that_cannot_finish_before_the_round_limit_is_losing,
                      the_chance_does_not_flip_from_turn_to_turn_in_an_even_fight,
                      the_logistic_function_is_near_the_true_one);
}
