/* Initiative, rounds and what a turn refills. */
#include "tactical/cases.h"

static void check_order_of_play(const fray_stack_id *expected, int32_t count)
{
    for (int32_t index = 0; index < count; index++) {
        ck_assert_int_eq(fight.battle->acting, expected[index]);
        order_end();
    }
}

START_TEST(cloaks_act_first_then_teleporters_then_initiative_then_roster)
{
    ATTACKERS(.at = {0, 0}, .initiative = 5, .weapons = {"gun"});
    ATTACKERS(.at = {0, 1}, .specials = {"sub-space-teleporter"});
    DEFENDERS(.at = {9, 0}, .initiative = 5);
    DEFENDERS(.at = {9, 1}, .initiative = 50);
    DEFENDERS(.at = {9, 2}, .specials = {"cloaking-device"});
    start();
    check_order_of_play((fray_stack_id[]){4, 1, 3, 0, 2, 4}, 6);
    ck_assert_int_eq(fight.battle->round, 2);
}
END_TEST

static fray_stack_id first_to_act_after_uncloaking(void)
{
    start();
    order_fire(0, 1);
    order_end();
    order_end();
    return fight.battle->acting;
}

START_TEST(an_uncloaked_stack_loses_its_place_unless_ranks_are_stale)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"}, .specials = {"cloaking-device"});
    DEFENDERS(.at = {1, 0}, .initiative = 1, .hull = 100);
    ck_assert_int_eq(first_to_act_after_uncloaking(), 1);
    fight.rules->stale_cloak_rank = true;
    ck_assert_int_eq(first_to_act_after_uncloaking(), 0);
}
END_TEST

START_TEST(a_bank_fires_once_a_turn_and_banks_may_split_their_fire)
{
    const fray_stack_id shooter =
        ATTACKERS(.at = {0, 0}, .count = 3, .weapons = {"gatling-laser", "gun"}, .mounts = 2);
    const fray_stack_id first = DEFENDERS(.at = {1, 0}, .hull = 500);
    const fray_stack_id second = DEFENDERS(.at = {1, 1}, .hull = 500);
    start();
    order_fire(0, first);
    ck_assert_int_eq(expect_event(FRAY_EVENT_VOLLEY)->volley.shots, 24);
    ck_assert_int_eq(try_fire(0, second), FRAY_BANK_SPENT);
    order_fire(1, second);
    pass_to(shooter);
    ck_assert_int_eq(try_fire(0, second), FRAY_OK);
}
END_TEST

START_TEST(deaths_neither_skip_nor_repeat_a_turn)
{
    const fray_stack_id acted = ATTACKERS(.at = {3, 2}, .hull = 4, .initiative = 9);
    const fray_stack_id yet_to_act = ATTACKERS(.at = {3, 4}, .hull = 4, .initiative = 6);
    const fray_stack_id walker = ATTACKERS(.at = {2, 3}, .hull = 4, .initiative = 5);
    const fray_stack_id last = ATTACKERS(.at = {0, 0}, .initiative = 1);
    const fray_stack_id killer =
        DEFENDERS(.at = {4, 3}, .initiative = 7, .attack = SURE, .weapons = {"gun", "gun", "gun"});
    const fray_stack_id bystander = DEFENDERS(.at = {9, 7}, .initiative = 3);
    start();
    check_order_of_play(&acted, 1);
    order_fire(0, acted);
    order_fire(1, yet_to_act);
    order_end();
    ck_assert_int_eq(fight.battle->acting, walker);
    order_move(3, 3);
    ck_assert_int_eq(seen(walker).presence, FRAY_DESTROYED);
    check_order_of_play((fray_stack_id[]){bystander, last, killer}, 3);
}
END_TEST

START_TEST(the_view_lists_who_is_yet_to_act)
{
    ATTACKERS(.at = {0, 0}, .initiative = 1, .weapons = {"gun"});
    ATTACKERS(.at = {0, 1}, .initiative = 3);
    DEFENDERS(.at = {9, 0}, .initiative = 2);
    start();
    order_end();
    fray_view view;
    fray_battle_view(fight.battle, &view);
    ck_assert_int_eq(view.acting, 2);
    ck_assert_int_eq(view.waiting_count, 1);
    ck_assert_int_eq(view.waiting[0], 0);
    ck_assert_int_eq(view.next_round_count, 3);
    ck_assert_int_eq(view.next_round[0], 1);
}
END_TEST

START_TEST(legal_orders_are_exactly_those_that_are_accepted)
{
    allow_retreat();
    ATTACKERS(.at = {0, 0}, .weapons = {"gun", "long-gun"}, .specials = {"sub-space-teleporter"});
    DEFENDERS(.at = {1, 0});
    DEFENDERS(.at = {2, 2});
    start();
    fray_order orders[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(fight.battle, orders);
    ck_assert_int_eq(count, 2 + 77 + 3 + 2); /* moves, jumps, firings, retreat and end */
    for (int32_t index = 0; index < count; index++)
        ck_assert_int_eq(fray_battle_check(fight.battle, &orders[index]), FRAY_OK);
}
END_TEST

void add_turn_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "turns", cloaks_act_first_then_teleporters_then_initiative_then_roster,
                      an_uncloaked_stack_loses_its_place_unless_ranks_are_stale,
                      a_bank_fires_once_a_turn_and_banks_may_split_their_fire,
                      deaths_neither_skip_nor_repeat_a_turn, the_view_lists_who_is_yet_to_act,
                      legal_orders_are_exactly_those_that_are_accepted);
}
