/* The tools that measure and train the computer players. */
#include "match.h"
#include "scripted.h"
#include "support/arbitrary_scenario.h"
#include "support/position.h"
#include "train_value.h"
#include "tune_style.h"

START_TEST(the_scripted_styles_give_only_legal_orders)
{
    script *const scripts[] = {charger, skirmisher, ambusher, phalanx, flanker};
    for (uint64_t seed = 0; seed < (uint64_t)trials(100); seed++) {
        draw_arbitrary_scenario(fight.scenario, (fray_preset)(seed % 3), seed);
        fight.rules->max_rounds = 8;
        fray_setup *setup = fray_setup_create(fight.scenario, NULL);
        fray_battle *battle = fray_battle_create(setup, seed, NULL);
        while (battle->phase == FRAY_PHASE_FIGHTING) {
            const fray_order order = scripts[seed % COUNT_OF(scripts)](battle);
            REQUIRE(fray_battle_apply(battle, &order, NULL) == FRAY_OK, "an illegal order");
        }
        fray_battle_destroy(battle);
        fray_setup_destroy(setup);
    }
}
END_TEST

START_TEST(a_match_fights_the_arenas_battles)
{
    const match terms = {.players = {{.rank = FRAY_PLAYER_CAPTAIN}, {.rank = FRAY_PLAYER_CADET}},
                         .battles = 40,
                         .seed = 7};
    const match_result result = play_match(&terms);
    fray_arena_options options = fray_arena_defaults();
    options.players[0] = FRAY_PLAYER_CAPTAIN;
    options.players[1] = FRAY_PLAYER_CADET;
    options.lab.battles = 20;
    options.lab.seed = 7;
    fray_arena arena;
    ck_assert_int_eq(fray_arena_run(&options, &arena, NULL), FRAY_OK);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        ck_assert_near(result.points_as[side] / 20, arena.score_as[side].mean);
}
END_TEST

/* The attacker takes each square in turn, and fires in the first round only. */
static observations watch_walk(const int32_t *rows, int32_t rounds)
{
    clear_position();
    fight.rules->max_rounds = rounds;
    ATTACKERS(.at = {4, 3}, .attack = SURE, .weapons = {"gun"});
    const fray_stack_id target = DEFENDERS(.at = {5, 3});
    start();
    watcher watching = {0};
    while (fight.battle->phase == FRAY_PHASE_FIGHTING) {
        const fray_battle before = *fight.battle;
        const bool attacks = before.acting != target;
        if (attacks && before.round == 1)
            order_fire(0, target);
        else if (attacks)
            order_move(4, rows[before.round - 2]);
        order_end();
        watch_turn(&watching, &before, fight.battle, attacks && before.round == 1);
    }
    watch_end(&watching, fight.battle);
    return watching.seen;
}

START_TEST(a_spectator_notices_a_lull_and_dithering)
{
    const observations short_walk = watch_walk((const int32_t[]){4, 5, 6, 7}, 5);
    ck_assert_near(short_walk.with_a_lull + short_walk.with_dithering, 0);
    ck_assert_near(short_walk.at_the_limit, 1);
    const observations to_and_fro = watch_walk((const int32_t[]){4, 3, 4, 3, 4, 3}, 7);
    ck_assert_near(to_and_fro.with_a_lull, 1);
    ck_assert_near(to_and_fro.with_dithering, 1);
}
END_TEST

START_TEST(training_gives_the_same_weights_every_time)
{
    exercises all = exercises_create(6, true);
    const style untuned = untuned_style();
    style styles[2] = {untuned, untuned};
    value_network networks[2];
    for (int32_t run = 0; run < 2; run++) {
        tune_by_self_play(&styles[run], &all, 40);
        train_value(&networks[run], &styles[run], &all, 50);
    }
    ck_assert_mem_ne(&styles[0], &untuned, sizeof untuned);
    ck_assert_mem_eq(&styles[0], &styles[1], sizeof untuned);
    ck_assert_mem_eq(&networks[0], &networks[1], sizeof networks[0]);
    exercises_destroy(&all);
}
END_TEST

START_TEST(a_briefly_trained_value_learns_that_numbers_win)
{
    exercises all = exercises_create(20, false);
    value_network network;
    train_value(&network, &commodore_style, &all, 2000);
    exercises_destroy(&all);
    for (int32_t attackers = 10; attackers <= 90; attackers += 80) {
        clear_position();
        ATTACKERS(.count = attackers, .at = {0, 3}, .weapons = {"gun"});
        DEFENDERS(.count = 30, .at = {9, 3}, .weapons = {"gun"});
        start();
        ck_assert_double_eq_tol(attacker_value(&network, fight.battle), attackers > 30, 0.3);
    }
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "league", the_scripted_styles_give_only_legal_orders,
                      a_match_fights_the_arenas_battles, a_spectator_notices_a_lull_and_dithering);
    ADD_POSITION_CASE(suite, "training", training_gives_the_same_weights_every_time,
                      a_briefly_trained_value_learns_that_numbers_win);
}
