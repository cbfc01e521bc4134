/* The commodore's choices, in positions where one choice is plainly right. */
#include "ai/cases.h"

static void commodore_turn(void)
{
    fray_ai *commodore = fray_ai_create(FRAY_PLAYER_COMMODORE);
    for (const int32_t began = fight.battle->turns;
         fight.battle->phase == FRAY_PHASE_FIGHTING && fight.battle->turns == began;)
        ck_assert_int_eq(try_order(fray_ai_order(commodore, fight.battle, NULL)), FRAY_OK);
    fray_ai_destroy(commodore);
}

static fray_outcome fought_out(void)
{
    while (fight.battle->phase == FRAY_PHASE_FIGHTING)
        commodore_turn();
    return outcome_now();
}

static int32_t distance(fray_stack_id one, fray_stack_id other)
{
    return fray_distance(seen(one).at, seen(other).at);
}

START_TEST(it_shoots_the_threat_rather_than_the_prize)
{
    ATTACKERS(.count = 10, .at = {4, 3}, .attack = SURE, .weapons = {"gun"});
    const fray_stack_id prize = DEFENDERS(.count = 3, .at = {5, 3}, .cost = 20);
    const fray_stack_id threat =
        DEFENDERS(.count = 3, .at = {5, 4}, .attack = SURE, .weapons = {"gun"}, .mounts = 10);
    start();
    commodore_turn();
    ck_assert_int_eq(seen(threat).condition.count, 0);
    ck_assert_int_eq(seen(prize).condition.count, 3);
}
END_TEST

START_TEST(it_does_not_step_into_a_first_strike)
{
    const fray_stack_id ours = ATTACKERS(.count = 10, .at = {0, 3}, .speed = 3, .weapons = {"gun"});
    const fray_stack_id theirs = DEFENDERS(.count = 10, .at = {5, 3}, .weapons = {"gun"});
    start();
    commodore_turn();
    /* The enemy strikes from 2 squares, and we from 4. */
    ck_assert_int_ge(distance(ours, theirs), 3);
    ck_assert_int_le(distance(ours, theirs), 4);
}
END_TEST

START_TEST(it_fires_and_gets_out_of_reach)
{
    const fray_stack_id ours =
        ATTACKERS(.count = 10, .at = {3, 3}, .speed = 3, .attack = SURE, .weapons = {"long-gun"});
    const fray_stack_id theirs = DEFENDERS(.count = 20, .at = {6, 3}, .weapons = {"gun"});
    start();
    commodore_turn();
    ck_assert_int_lt(seen(theirs).condition.count, 20);
    ck_assert_int_ge(distance(ours, theirs), 3);
}
END_TEST

START_TEST(a_fast_stack_does_not_run_ahead_of_its_fleet)
{
    const fray_stack_id fast = ATTACKERS(.count = 5, .at = {0, 3}, .speed = 4, .weapons = {"gun"});
    const fray_stack_id slow = ATTACKERS(.count = 40, .at = {0, 4}, .weapons = {"gun"});
    DEFENDERS(.count = 45, .at = {9, 3}, .speed = 4, .weapons = {"gun"});
    start();
    commodore_turn();
    /* From the fifth column on, the enemy would strike it alone. */
    ck_assert_int_le(distance(fast, slow), 3);
}
END_TEST

START_TEST(it_goes_round_a_wall_of_asteroids)
{
    for (int32_t y = 1; y < FRAY_ROWS; y++)
        add_asteroid(5, y);
    ATTACKERS(.count = 10, .at = {4, 6}, .weapons = {"gun"});
    DEFENDERS(.at = {7, 6});
    start();
    while (fight.battle->phase == FRAY_PHASE_FIGHTING && fight.battle->round <= 12) {
        commodore_turn();
        if (fight.battle->phase == FRAY_PHASE_FIGHTING)
            order_end();
    }
    ck_assert_int_eq(outcome_now().winner, FRAY_ATTACKER_WINS);
}
END_TEST

START_TEST(two_that_each_want_the_first_strike_still_fight)
{
    ATTACKERS(.count = 20, .at = {0, 3}, .speed = 2, .weapons = {"gun"}, .mounts = 3);
    DEFENDERS(.count = 20, .at = {9, 3}, .speed = 2, .weapons = {"gun"}, .mounts = 3);
    start();
    const fray_outcome outcome = fought_out();
    ck_assert_int_eq(outcome.ended, FRAY_ENDED_NO_CONFLICT);
    ck_assert_int_le(outcome.rounds, 20);
}
END_TEST

START_TEST(it_bombs_the_bases_and_spares_a_colony_that_it_is_to_take)
{
    add_colony((fray_square){9, 3}, 2, 40);
    ATTACKERS(.count = 20, .at = {7, 3}, .attack = SURE, .weapons = {"nuclear-bomb"});
    start();
    const fray_outcome outcome = fought_out();
    ck_assert_int_eq(outcome.winner, FRAY_ATTACKER_WINS);
    ck_assert_int_eq(outcome.colony.bases, 0);
    ck_assert(!outcome.colony.destroyed);
}
END_TEST

START_TEST(it_freezes_the_enemy_that_it_is_not_shooting)
{
    ATTACKERS(.count = 10, .at = {4, 3}, .attack = SURE, .weapons = {"gun"},
              .specials = {"stasis-field"});
    const fray_stack_id one = DEFENDERS(.count = 3, .at = {5, 3}, .weapons = {"gun"}, .mounts = 5);
    const fray_stack_id other =
        DEFENDERS(.count = 3, .at = {5, 4}, .weapons = {"gun"}, .mounts = 5);
    start();
    commodore_turn();
    ck_assert_int_eq(seen(one).condition.count + seen(other).condition.count, 3);
    /* The frozen stack misses its turn, and thaws as ours begins again. */
    expect_event(FRAY_EVENT_THAW);
}
END_TEST

START_TEST(it_leaves_a_lost_fight_and_stays_in_an_even_one)
{
    for (int32_t enemies = 10; enemies <= 40; enemies += 30) {
        clear_position();
        allow_retreat();
        ATTACKERS(.count = 10, .at = {3, 3}, .weapons = {"gun"});
        DEFENDERS(.count = enemies, .at = {6, 3}, .speed = enemies / 20 + 1, .weapons = {"gun"});
        start();
        const fray_outcome outcome = fought_out();
        const fray_stack_outcome *ours = &outcome.sides[FRAY_ATTACKER].stacks[0];
        if (enemies == 40)
            ck_assert_int_eq(ours->retreated, 10);
        else
            ck_assert_int_gt(ours->lost + outcome.sides[FRAY_DEFENDER].stacks[0].lost, 2);
    }
}
END_TEST

/* Leaves the turn with that stack, which may retreat. */
static fray_stack_id launch_at_a_doomed_stack(void)
{
    allow_retreat();
    ATTACKERS(.count = 20, .at = {2, 0}, .attack = SURE, .weapons = {"nuclear-missile-2"});
    const fray_stack_id doomed = DEFENDERS(.at = {0, 0}, .weapons = {"gun"});
    DEFENDERS(.count = 200, .at = {9, 7}, .weapons = {"gun"});
    start();
    order_fire(0, doomed);
    order_end();
    return doomed;
}

START_TEST(it_leaves_before_a_salvo_that_it_can_neither_outrun_nor_survive)
{
    const fray_stack_id doomed = launch_at_a_doomed_stack();
    commodore_turn();
    ck_assert_int_eq(seen(doomed).retreated, 1);
}
END_TEST

START_TEST(it_does_not_flee_a_salvo_when_a_retreat_takes_a_round)
{
    fight.tactical->rules.delayed_retreat = true;
    launch_at_a_doomed_stack();
    commodore_turn();
    ck_assert_int_eq(count_events(FRAY_EVENT_RETREATING), 0);
}
END_TEST

START_TEST(it_does_not_move_only_to_leave_from_another_square)
{
    allow_retreat();
    const fray_stack_id ours = ATTACKERS(.count = 5, .at = {3, 3});
    DEFENDERS(.count = 40, .at = {6, 3}, .speed = 4, .attack = SURE, .weapons = {"long-gun"});
    start();
    while (fight.battle->acting != ours)
        order_end();
    commodore_turn();
    ck_assert_int_eq(seen(ours).retreated, 5);
    ck_assert_int_eq(seen(ours).at.x, 3);
    ck_assert_int_eq(seen(ours).at.y, 3);
}
END_TEST

void add_commodore_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "commodore", it_shoots_the_threat_rather_than_the_prize,
                      it_does_not_step_into_a_first_strike, it_fires_and_gets_out_of_reach,
                      a_fast_stack_does_not_run_ahead_of_its_fleet,
                      it_goes_round_a_wall_of_asteroids,
                      two_that_each_want_the_first_strike_still_fight,
                      it_bombs_the_bases_and_spares_a_colony_that_it_is_to_take,
                      it_freezes_the_enemy_that_it_is_not_shooting,
                      it_leaves_a_lost_fight_and_stays_in_an_even_one,
                      it_leaves_before_a_salvo_that_it_can_neither_outrun_nor_survive,
                      it_does_not_flee_a_salvo_when_a_retreat_takes_a_round,
                      it_does_not_move_only_to_leave_from_another_square);
}
