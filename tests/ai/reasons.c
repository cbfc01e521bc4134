/* Reasons and their figures, in positions where the rule book gives the numbers. A "gun" does 4
 * damage, so with a sure hit it takes half of a hull of 8. */
#include "ai/cases.h"
#include "ai/reasons/explanation.h"

#define FIRE_AT(id) ((fray_order){.type = FRAY_ORDER_FIRE, .target = (id)})
#define MOVE_TO(x, y) ((fray_order){.type = FRAY_ORDER_MOVE, .to = {x, y}})
#define GUNS .attack = SURE, .hull = 8, .weapons = {"gun"}

/* It lasts until the next call. */
static const char *told(fray_decision made)
{
    static char text[FRAY_MESSAGE_SIZE];
    ck_assert_int_eq(fray_battle_check(fight.battle, &made.order), FRAY_OK);
    explain_decision(fight.battle, &made);
    fray_view view;
    fray_battle_view(fight.battle, &view);
    for (fray_stack_id id = 0; id < view.stack_count; id++)
        view.stacks[id].name = (const char *[]){"Ant", "Bee", "Cat", "Doe"}[id % 4];
    fray_decision_describe(&made, &view, text, sizeof text);
    return text;
}

#define ASSERT_TOLD(given, why, text)                                                              \
    ck_assert_str_eq(told((fray_decision){.order = (given), .reason = FRAY_REASON_##why}), text)

START_TEST(a_firing_is_weighed_against_the_next_best_target)
{
    ATTACKERS(.count = 4, .at = {4, 3}, .cost = 50, GUNS);
    const fray_stack_id dear = DEFENDERS(.count = 5, .at = {5, 3}, .cost = 40, .hull = 8);
    const fray_stack_id armed = DEFENDERS(.count = 4, .at = {5, 4}, GUNS);
    start();
    ASSERT_TOLD(FIRE_AT(dear), BEST_TRADE,
                "the best trade: about 80 BC of damage, against 20 for firing at Cat");
    ASSERT_TOLD(FIRE_AT(dear), GREATEST_THREAT,
                "the best trade: about 80 BC of damage, against 20 for firing at Cat");
    /* Half of the stack goes, which could destroy two ships of 50 BC a round. */
    ASSERT_TOLD(
        FIRE_AT(armed), BEST_TRADE,
        "this silences the most enemy fire: about 50 BC a round, against 0 for firing at Bee");
}
END_TEST

START_TEST(a_ship_that_is_nearly_destroyed_counts_whole)
{
    for (int32_t mounts = 1; mounts <= 100; mounts += 99) {
        clear_position();
        ATTACKERS(.at = {4, 3}, .mounts = mounts, GUNS);
        const fray_stack_id hurt = DEFENDERS(.count = 3, .at = {5, 3}, .cost = 900, .hull = 4000);
        start();
        fight.battle->stacks[hurt].condition.hull = mounts * 4 * POINT;
        ASSERT_TOLD(FIRE_AT(hurt), ONLY_TARGET, "its only target: about 900 BC of damage");
    }
}
END_TEST

START_TEST(a_target_is_not_the_only_one_if_another_was_in_reach_this_turn)
{
    for (int32_t column = 2; column <= 9; column += 7) {
        clear_position();
        ATTACKERS(.count = 4, .at = {4, 3}, GUNS);
        const fray_stack_id target = DEFENDERS(.count = 5, .at = {6, 3}, .hull = 8);
        DEFENDERS(.at = {column, 3});
        start();
        order_move(5, 3);
        fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
        fray_reason reason = FRAY_REASON_NONE;
        ck_assert_int_eq(fray_ai_order(captain, fight.battle, &reason).target, target);
        ck_assert_int_eq(reason, column == 2 ? FRAY_REASON_ONLY_IN_RANGE : FRAY_REASON_ONLY_TARGET);
        ck_assert_int_eq(fray_ai_decide(captain, fight.battle).reason, reason);
        fray_ai_destroy(captain);
    }
}
END_TEST

START_TEST(a_stack_should_be_finished_only_if_that_is_likely)
{
    /* Both of two shots must hit, and each does so half the time unless it is sure. */
    for (int32_t attack = 0; attack <= SURE; attack += SURE) {
        clear_position();
        ATTACKERS(.count = 2, .at = {4, 3}, .attack = attack, .weapons = {"gun"});
        const fray_stack_id target = DEFENDERS(.at = {5, 3}, .hull = 8);
        start();
        ASSERT_TOLD(FIRE_AT(target), FINISH_OFF,
                    attack ? "this should finish Bee: about 10 BC of damage"
                           : "its only target: about 5 BC of damage");
    }
}
END_TEST

START_TEST(a_move_is_weighed_by_what_it_can_destroy_and_lose)
{
    ATTACKERS(.count = 4, .at = {3, 3}, .speed = 2, GUNS);
    DEFENDERS(.count = 6, .at = {5, 3}, .cost = 40, GUNS);
    start();
    ASSERT_TOLD(MOVE_TO(4, 3), KITE,
                "the best balance of attack and safety: there it can destroy 80 BC and stands to "
                "lose 30 BC, against 0 and 0 for moving 2 left and 2 up");
    ASSERT_TOLD(MOVE_TO(4, 3), CLOSE_IN,
                "to get within range: there it can destroy 80 BC and stands to lose 30 BC, against "
                "0 and 30 for staying put");
    ASSERT_TOLD(MOVE_TO(2, 3), CLOSE_IN,
                "to get out of reach: there it stands to lose 0 BC, against 30 for staying put");
}
END_TEST

START_TEST(a_quiet_move_is_weighed_by_distance)
{
    ATTACKERS(.at = {0, 3}, GUNS);
    DEFENDERS(.at = {9, 3}, GUNS);
    start();
    ASSERT_TOLD(MOVE_TO(1, 3), BEST_SQUARE,
                "to get within range: 8 squares from Bee, against 9 for staying put");
    ASSERT_TOLD(MOVE_TO(0, 4), CLOSE_IN,
                "to take up a new position: 9 squares from Bee, against 9 for staying put");
}
END_TEST

START_TEST(a_retreat_says_what_it_keeps)
{
    allow_retreat();
    ATTACKERS(.count = 4, .at = {4, 3}, .hull = 8, .cost = 1010);
    DEFENDERS(.count = 6, .at = {6, 3}, GUNS);
    start();
    ASSERT_TOLD(
        (fray_order){.type = FRAY_ORDER_RETREAT}, SALVO_INBOUND,
        "it can do the enemy no harm: it keeps 4,040 BC of ships, against 1,010 if the enemy "
        "turns on it for a round");
}
END_TEST

START_TEST(a_search_keeps_its_figures_and_gets_a_reason_that_teaches)
{
    ATTACKERS(.count = 4, .at = {4, 3}, GUNS);
    const fray_stack_id weak = DEFENDERS(.at = {5, 3}, .hull = 8);
    const fray_stack_id other = DEFENDERS(.count = 9, .at = {5, 4}, .hull = 8);
    start();
    fray_decision made = {
        FIRE_AT(weak), FRAY_REASON_BEST_PROSPECTS,
        .gain = {FRAY_MEASURE_WIN_CHANCE, 0.71, true, 0.58, .next_best_order = FIRE_AT(other)}};
    ck_assert_str_eq(told(made),
                     "this should finish Bee: win chance 71%, against 58% for firing at Cat");
    made.order = (fray_order){.type = FRAY_ORDER_END};
    ck_assert_str_eq(told(made), "the order most likely to win the battle: win chance 71%, against "
                                 "58% for firing gun at Cat");
    made.gain.chosen = 0.5;
    ck_assert_str_eq(told(made), "");
}
END_TEST

START_TEST(a_player_that_is_told_not_to_retreat_stays)
{
    allow_retreat();
    ATTACKERS(.at = {4, 3});
    DEFENDERS(.count = 50, .at = {5, 3}, .speed = 4, GUNS);
    start();
    for (fray_player player = FRAY_PLAYER_CAPTAIN; fray_player_name(player); player++) {
        fray_ai *ai = fray_ai_create(player);
        fray_ai_set_effort(ai, 0.05);
        if (player == FRAY_PLAYER_CAPTAIN)
            ck_assert_int_eq(fray_ai_order(ai, fight.battle, NULL).type, FRAY_ORDER_RETREAT);
        fray_ai_allow_retreat(ai, false);
        fray_battle *battle = fray_battle_clone(fight.battle);
        fray_battle_play(battle, ai, ai, NULL);
        ck_assert_int_eq(battle->stacks[0].retreated, 0);
        fray_battle_destroy(battle);
        fray_ai_destroy(ai);
    }
}
END_TEST

void add_reason_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "reasons", a_firing_is_weighed_against_the_next_best_target,
                      a_target_is_not_the_only_one_if_another_was_in_reach_this_turn,
                      a_stack_should_be_finished_only_if_that_is_likely,
                      a_move_is_weighed_by_what_it_can_destroy_and_lose,
                      a_ship_that_is_nearly_destroyed_counts_whole,
                      a_quiet_move_is_weighed_by_distance, a_retreat_says_what_it_keeps,
                      a_search_keeps_its_figures_and_gets_a_reason_that_teaches,
                      a_player_that_is_told_not_to_retreat_stays);
}
