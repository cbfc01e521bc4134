/* The review, on battles whose faults and dice are planted. */
#include "ai/cases.h"
#include "support/arbitrary_scenario.h"
#include "tactical/history.h"

#include <math.h>

static const fray_order end_turn_order = {.type = FRAY_ORDER_END};

/* A replay of the position, which lasts until the next one is begun. */
static fray_replay *begun(uint64_t seed)
{
    start();
    restart(seed);
    return replay_from_position(fight.battle);
}

/* Returns the order's step. */
static int32_t give(fray_replay *replay, fray_order order)
{
    ck_assert_int_eq(fray_replay_apply(replay, &order, FRAY_REASON_NONE), FRAY_OK);
    return fray_replay_length(replay) - 1;
}

static int32_t fire_at(fray_replay *replay, fray_stack_id target)
{
    return give(replay, (fray_order){.type = FRAY_ORDER_FIRE, .target = target});
}

static void play_on(fray_replay *replay, fray_player player, int32_t most_orders)
{
    fray_ai *ai = fray_ai_create(player);
    for (; most_orders > 0 && latest_battle(replay)->phase != FRAY_PHASE_OVER; most_orders--)
        give(replay, fray_ai_order(ai, latest_battle(replay), NULL));
    fray_ai_destroy(ai);
}

static fray_review *finished_review(const fray_replay *replay, fray_side side)
{
    fray_review *review = fray_review_create(replay, side, NULL);
    ck_assert_ptr_nonnull(review);
    for (double progress = 0; !fray_review_is_done(review);) {
        REQUIRE(fray_review_advance(review) == FRAY_OK, "it stopped");
        REQUIRE(fray_review_progress(review) >= progress, "its progress fell");
        progress = fray_review_progress(review);
    }
    ck_assert_double_eq(fray_review_progress(review), 1);
    return review;
}

static const fray_reviewed_turn *turn_with(const fray_review *review, int32_t step)
{
    int32_t index = 0;
    while (fray_review_turn(review, index)->last_step < step)
        index++;
    return fray_review_turn(review, index);
}

static int64_t hits_of(const fray_replay *replay, int32_t step)
{
    return fray_replay_step(replay, step)->events[0].volley.hits;
}

static fray_stack_id target_of(const fray_choice *choice)
{
    for (int32_t index = 0; index < choice->order_count; index++)
        if (choice->orders[index].type == FRAY_ORDER_FIRE)
            return choice->orders[index].target;
    return FRAY_NO_STACK;
}

static int32_t count_faults(const fray_review *review)
{
    int32_t faults = 0;
    for (int32_t index = 0; index < fray_review_turn_count(review); index++)
        faults += fray_review_turn(review, index)->grade >= FRAY_GRADE_INACCURACY;
    return faults;
}

/* Two ships side by side, whose shots hit half the time, and a hulk that cannot fire. A gunner
 * sinks in 10 hits, and fires 6 shots a turn. */
enum { GUNNER, ENEMY, HULK };

static void set_duel(void)
{
    ATTACKERS(.at = {4, 3}, .hull = 40, .weapons = {"gun"}, .mounts = 6);
    DEFENDERS(.at = {5, 3}, .hull = 40, .weapons = {"gun"}, .mounts = 6);
    DEFENDERS(.at = {5, 4}, .hull = 40, .cost = 1);
}

static void end_round(fray_replay *replay)
{
    give(replay, end_turn_order);
    fire_at(replay, GUNNER);
    while (latest_battle(replay)->phase == FRAY_PHASE_FIGHTING &&
           latest_battle(replay)->acting != GUNNER)
        give(replay, end_turn_order);
}

typedef struct planted {
    fray_replay *replay;
    int32_t blunder;
    int32_t bad_rolls[2];
} planted;

/* The gunner wastes its first turn on the hulk. It then fires at the enemy twice, and hits with 1
 * shot of 12 at most, while the enemy's first two turns hit with 4 at most. `replay` is NULL unless
 * the seed's dice fall so. */
static planted plant(uint64_t seed)
{
    planted battle = {.replay = begun(seed)};
    battle.blunder = fire_at(battle.replay, HULK);
    int64_t hits = 0;
    for (int32_t roll = 0; roll < 2; roll++) {
        end_round(battle.replay);
        if (total_hull(&latest_battle(battle.replay)->stacks[GUNNER].condition) <
            (int64_t)24 * POINT) {
            hits = INT32_MAX;
            break;
        }
        battle.bad_rolls[roll] = fire_at(battle.replay, ENEMY);
        hits += hits_of(battle.replay, battle.bad_rolls[roll]);
    }
    if (hits > 1) {
        fray_replay_destroy(battle.replay);
        return (planted){0};
    }
    play_on(battle.replay, FRAY_PLAYER_ADMIRAL, INT32_MAX);
    return battle;
}

START_TEST(a_planted_blunder_is_named_and_a_run_of_bad_dice_is_excused)
{
    set_duel();
    uint64_t seed = 0;
    for (int32_t found = 0; found < trials(6); seed++) {
        const planted battle = plant(seed);
        if (!battle.replay)
            continue;
        found++;
        fray_review *review = finished_review(battle.replay, FRAY_ATTACKER);
        const fray_reviewed_turn *blunder = turn_with(review, battle.blunder);
        ck_assert_int_eq(count_faults(review), 1);
        ck_assert_int_eq(blunder->grade, FRAY_GRADE_BLUNDER);
        ck_assert_int_eq(blunder->fault_step, battle.blunder);
        ck_assert_int_eq(target_of(&blunder->played), HULK);
        ck_assert_int_eq(target_of(&blunder->advised), ENEMY);
        ck_assert_int_eq(blunder->fortune, FRAY_FORTUNE_ORDINARY);
        for (int32_t roll = 0; roll < 2; roll++) {
            const fray_reviewed_turn *unlucky = turn_with(review, battle.bad_rolls[roll]);
            ck_assert_int_eq(unlucky->fortune, FRAY_FORTUNE_BAD);
            ck_assert_int_eq(unlucky->luck_step, battle.bad_rolls[roll]);
            ck_assert_double_eq(unlucky->luck[FRAY_DEFENDER], 0);
        }
        fray_review_destroy(review);
        fray_replay_destroy(battle.replay);
    }
}
END_TEST

START_TEST(a_choice_costs_the_same_however_the_dice_fall)
{
    set_duel();
    double costs[4];
    int64_t hits[4];
    for (uint64_t seed = 0; seed < 4; seed++) {
        fray_replay *replay = begun(seed);
        hits[seed] = hits_of(replay, fire_at(replay, HULK));
        fray_review *review = finished_review(replay, FRAY_ATTACKER);
        costs[seed] = fray_review_turn(review, 0)->cost;
        ck_assert(costs[seed] > 0 && costs[seed] == costs[0]);
        fray_review_destroy(review);
        fray_replay_destroy(replay);
    }
    ck_assert(hits[0] != hits[1] || hits[1] != hits[2] || hits[2] != hits[3]);
}
END_TEST

/* The first to hit wins, so the one to fire has 2/3: a miss leaves 1/3, and a hit gives 1. */
START_TEST(the_luck_of_a_single_shot_is_a_third_either_way_and_is_its_shooters)
{
    ATTACKERS(.at = {4, 3}, .hull = 4, .weapons = {"gun"});
    const fray_stack_id target = DEFENDERS(.at = {5, 3}, .hull = 4, .weapons = {"gun"});
    for (uint64_t seed = 0; seed < 6; seed++) {
        fray_replay *replay = begun(seed);
        const bool hit = hits_of(replay, fire_at(replay, target));
        for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
            fray_review *review = finished_review(replay, side);
            const fray_reviewed_turn *shot = fray_review_turn(review, 0);
            const bool good = hit == (side == FRAY_ATTACKER);
            ck_assert_double_eq_tol(shot->luck[FRAY_ATTACKER], (good ? 1 : -1) / 3.0, 0.1);
            ck_assert_int_eq(shot->fortune, good ? FRAY_FORTUNE_GOOD : FRAY_FORTUNE_BAD);
            ck_assert_int_eq(shot->grade,
                             side == FRAY_ATTACKER ? FRAY_GRADE_BEST : FRAY_GRADE_NONE);
            fray_review_destroy(review);
        }
        fray_replay_destroy(replay);
    }
}
END_TEST

START_TEST(a_fault_after_a_roll_is_placed_at_its_own_order)
{
    ATTACKERS(.at = {4, 3}, .hull = 12, .attack = SURE, .weapons = {"gun", "long-gun"});
    DEFENDERS(.at = {5, 3}, .hull = 8, .weapons = {"gun"}, .mounts = 12);
    fray_replay *replay = begun(1);
    play_on(replay, FRAY_PLAYER_ADMIRAL, 1);
    const int32_t passed = give(replay, end_turn_order);
    fray_review *review = finished_review(replay, FRAY_ATTACKER);
    const fray_reviewed_turn *first = fray_review_turn(review, 0);
    ck_assert_int_eq(first->grade, FRAY_GRADE_BLUNDER);
    ck_assert_int_eq(first->fault_step, passed);
    ck_assert_double_eq(first->advised.chance, 1);
    ck_assert_double_eq(first->advised.losses[FRAY_ATTACKER], 0);
    fray_review_destroy(review);
    fray_replay_destroy(replay);
}
END_TEST

static fray_grade grade_of_first(fray_order order)
{
    fray_replay *replay = begun(1);
    give(replay, order);
    fray_review *review = finished_review(replay, FRAY_ATTACKER);
    const fray_grade grade = fray_review_turn(review, 0)->grade;
    fray_review_destroy(review);
    fray_replay_destroy(replay);
    return grade;
}

START_TEST(a_retreat_is_a_fault_only_from_a_fight_that_could_be_won)
{
    for (int32_t enemies = 1; enemies <= 100; enemies *= 100) {
        clear_position();
        allow_retreat();
        ATTACKERS(.count = 3, .at = {4, 3}, .weapons = {"gun"});
        DEFENDERS(.count = enemies, .at = {5, 3}, .weapons = {"gun"});
        ck_assert_int_eq(grade_of_first((fray_order){.type = FRAY_ORDER_RETREAT}),
                         enemies == 1 ? FRAY_GRADE_BLUNDER : FRAY_GRADE_DECIDED);
    }
}
END_TEST

/* The defender wins at the round limit, if it has a ship left on the board. */
START_TEST(a_retreat_that_gives_away_a_win_on_time_is_a_blunder)
{
    allow_retreat();
    fight.rules->max_rounds = 1;
    ATTACKERS(.at = {4, 3}, .weapons = {"gun"});
    DEFENDERS(.count = 50, .at = {5, 3}, .initiative = 1);
    DEFENDERS(.at = {5, 4}, .hull = 1, .initiative = 2);
    fray_replay *replay = begun(1);
    give(replay, (fray_order){.type = FRAY_ORDER_RETREAT});
    const int32_t last = give(replay, (fray_order){.type = FRAY_ORDER_RETREAT});
    fray_review *review = finished_review(replay, FRAY_DEFENDER);
    ck_assert_int_eq(count_faults(review), 1);
    ck_assert_int_eq(turn_with(review, last)->grade, FRAY_GRADE_BLUNDER);
    fray_review_destroy(review);
    fray_replay_destroy(replay);
}
END_TEST

START_TEST(a_wasted_turn_is_no_fault_in_a_battle_that_is_won_all_the_same)
{
    ATTACKERS(.count = 200, .at = {4, 3}, .weapons = {"gun"});
    DEFENDERS(.at = {5, 3}, .weapons = {"gun"});
    ck_assert_int_eq(grade_of_first(end_turn_order), FRAY_GRADE_DECIDED);
}
END_TEST

START_TEST(missing_an_escape_is_a_blunder)
{
    ATTACKERS(.at = {FRAY_COLUMNS - 2, 3});
    DEFENDERS(.at = {FRAY_COLUMNS - 3, 3}, .attack = SURE, .weapons = {"gun"}, .mounts = 9);
    set_goal(FRAY_ATTACKER, FRAY_OBJECTIVE_ESCAPE, "A", 1);
    ck_assert_int_eq(grade_of_first(end_turn_order), FRAY_GRADE_BLUNDER);
}
END_TEST

START_TEST(fleets_too_vast_to_play_out_are_not_judged)
{
    ATTACKERS(.count = 1000000, .at = {4, 3}, .weapons = {"gun"}, .mounts = 99);
    DEFENDERS(.count = 1000000, .at = {5, 3}, .weapons = {"gun"}, .mounts = 99);
    ck_assert_int_eq(grade_of_first(end_turn_order), FRAY_GRADE_NONE);
}
END_TEST

static bool at_once(void *context)
{
    (void)context;
    return true;
}

static bool same_figures(const fray_reviewed_turn *one, const fray_reviewed_turn *other)
{
    return one->grade == other->grade && one->cost == other->cost &&
           one->chance_after == other->chance_after && one->luck[0] == other->luck[0] &&
           one->luck[1] == other->luck[1];
}

START_TEST(stopping_or_rewinding_the_replay_changes_no_figure)
{
    set_duel();
    fray_replay *replay = begun(1);
    fire_at(replay, HULK);
    end_round(replay);
    fray_review *steady = finished_review(replay, FRAY_ATTACKER);
    fray_review *stopped = fray_review_create(replay, FRAY_ATTACKER, NULL);
    fray_replay_rewind(replay, 0);
    while (!fray_review_is_done(stopped)) {
        fray_thread_stop_when((fray_stop_check){.wants_stop = at_once});
        ck_assert_int_eq(fray_review_advance(stopped), FRAY_STOPPED);
        fray_thread_stop_when((fray_stop_check){0});
        ck_assert_int_eq(fray_review_advance(stopped), FRAY_OK);
    }
    ck_assert_int_eq(fray_review_turn_count(stopped), 3);
    for (int32_t index = 0; index < 3; index++)
        ck_assert(same_figures(fray_review_turn(steady, index), fray_review_turn(stopped, index)));
    fray_review_destroy(steady);
    fray_review_destroy(stopped);
    fray_replay_destroy(replay);
}
END_TEST

START_TEST(a_battle_without_orders_has_no_turns_and_a_side_must_be_one)
{
    set_duel();
    fray_replay *replay = begun(1);
    fray_review *review = finished_review(replay, FRAY_DEFENDER);
    ck_assert_int_eq(fray_review_turn_count(review), 0);
    ck_assert_ptr_null(fray_review_turn(review, 0));
    fray_error error;
    ck_assert_ptr_null(fray_review_create(replay, (fray_side)2, &error));
    ck_assert_int_eq(error.status, FRAY_INVALID);
    fray_review_destroy(review);
    fray_replay_destroy(replay);
}
END_TEST

static void check_turn(const fray_replay *replay, const fray_reviewed_turn *judged, fray_side side)
{
    for (int32_t step = judged->first_step; step <= judged->last_step; step++)
        REQUIRE(fray_replay_step(replay, step)->stack == judged->stack, "another stack's order");
    REQUIRE(judged->chance_after >= 0 && judged->chance_after <= 1, "not a chance");
    REQUIRE(judged->side == side || judged->grade == FRAY_GRADE_NONE, "the enemy has a grade");
    REQUIRE((judged->grade >= FRAY_GRADE_INACCURACY) == (judged->cost >= 0.05), "cost and grade");
    if (judged->cost == 0)
        return;
    REQUIRE(fabs(judged->advised.chance - judged->played.chance - judged->cost) < 1e-9, "its cost");
    REQUIRE(fray_battle_check(fray_replay_battle(replay, judged->fault_step - 1),
                              &judged->advised.orders[0]) == FRAY_OK,
            "the advice is not legal");
}

START_TEST(every_order_is_in_one_turn_and_all_advice_is_legal_in_any_battle)
{
    for (int32_t seed = 0; seed < trials(8); seed++) {
        draw_arbitrary_scenario(fight.scenario, (fray_preset)(seed % 3), (uint64_t)seed);
        fray_replay *replay = fray_replay_create(fight.scenario, (uint64_t)seed, NULL);
        play_on(replay, FRAY_PLAYER_CADET, 12);
        fray_review *review = finished_review(replay, (fray_side)(seed % 2));
        int32_t next = 1;
        for (int32_t index = 0; index < fray_review_turn_count(review); index++) {
            const fray_reviewed_turn *judged = fray_review_turn(review, index);
            REQUIRE(judged->first_step == next, "an order is left out");
            check_turn(replay, judged, (fray_side)(seed % 2));
            next = judged->last_step + 1;
        }
        const fray_step *after = fray_replay_step(replay, next);
        REQUIRE(!after || after->stack == FRAY_NO_STACK, "the last turn is left out");
        fray_review_destroy(review);
        fray_replay_destroy(replay);
    }
}
END_TEST

void add_review_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "review", a_planted_blunder_is_named_and_a_run_of_bad_dice_is_excused,
                      a_choice_costs_the_same_however_the_dice_fall,
                      the_luck_of_a_single_shot_is_a_third_either_way_and_is_its_shooters,
                      a_fault_after_a_roll_is_placed_at_its_own_order,
                      a_retreat_is_a_fault_only_from_a_fight_that_could_be_won,
                      a_retreat_that_gives_away_a_win_on_time_is_a_blunder,
                      a_wasted_turn_is_no_fault_in_a_battle_that_is_won_all_the_same,
                      missing_an_escape_is_a_blunder, fleets_too_vast_to_play_out_are_not_judged,
                      stopping_or_rewinding_the_replay_changes_no_figure,
                      a_battle_without_orders_has_no_turns_and_a_side_must_be_one,
                      every_order_is_in_one_turn_and_all_advice_is_legal_in_any_battle);
}
