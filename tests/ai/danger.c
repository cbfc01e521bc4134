/* The losses that are foretold for a square, and for a salvo in flight. */
#include "ai/cases.h"

static fray_danger danger_at(int32_t x, int32_t y)
{
    const fray_square at = seen(fray_battle_acting(fight.battle)).at;
    const fray_order order = {at.x == x && at.y == y ? FRAY_ORDER_END : FRAY_ORDER_MOVE,
                              .to = {x, y}};
    fray_danger danger;
    ck_assert_int_eq(fray_battle_danger(fight.battle, &order, &danger), FRAY_OK);
    return danger;
}

START_TEST(only_squares_that_an_enemy_can_reach_are_dangerous)
{
    ATTACKERS(.count = 10, .at = {2, 3}, .hull = 4, .speed = 2);
    const fray_stack_id enemy =
        DEFENDERS(.count = 3, .at = {6, 3}, .attack = SURE, .weapons = {"gun"});
    start();
    const uint64_t hash = fray_battle_hash(fight.battle);
    ck_assert_near(danger_at(3, 3).total.damage, 0);
    const fray_danger danger = danger_at(4, 3);
    ck_assert_near(danger.total.kills, 3);
    ck_assert_near(danger.parts[enemy][FRAY_DANGER_ATTACK].damage, 12);
    ck_assert_near(danger.destroyed, 0);
    ck_assert_uint_eq(fray_battle_hash(fight.battle), hash);
}
END_TEST

START_TEST(reaction_fire_comes_on_top_of_the_attack_and_no_ship_dies_twice)
{
    const fray_stack_id ours = ATTACKERS(.count = 5, .at = {3, 3}, .hull = 4, .speed = 2);
    const fray_stack_id enemy =
        DEFENDERS(.count = 3, .at = {6, 3}, .attack = SURE, .initiative = 5, .weapons = {"gun"});
    start();
    pass_to(ours);
    const fray_danger danger = danger_at(5, 3);
    ck_assert_near(danger.parts[enemy][FRAY_DANGER_REACTION].kills, 3);
    ck_assert_near(danger.parts[enemy][FRAY_DANGER_ATTACK].kills, 2);
    ck_assert_near(danger.destroyed, 1);
}
END_TEST

START_TEST(orders_that_lead_to_no_square_are_refused)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    DEFENDERS(.at = {9, 0}, .weapons = {"gun"});
    start();
    fray_danger danger;
    const fray_order far = {FRAY_ORDER_MOVE, .to = {5, 5}};
    ck_assert_int_eq(fray_battle_danger(fight.battle, &far, &danger), FRAY_OUT_OF_REACH);
    ck_assert_int_eq(
        fray_battle_danger(fight.battle, &(fray_order){.type = FRAY_ORDER_FIRE}, &danger),
        FRAY_INVALID);
    ck_assert_int_eq(fray_battle_salvo_forecast(fight.battle, 0, &(fray_salvo_forecast){0}),
                     FRAY_NO_SUCH_TARGET);
}
END_TEST

START_TEST(vast_volleys_are_sampled_only_a_few_times)
{
    ATTACKERS(.count = FRAY_MAX_SHIPS, .at = {2, 3}, .hull = 4);
    DEFENDERS(.count = FRAY_MAX_SHIPS, .at = {3, 3}, .weapons = {"gun"});
    start();
    const fray_danger danger = danger_at(2, 3);
    ck_assert(danger.rough);
    ck_assert_int_lt(danger.samples, 5);
    ck_assert_double_eq_tol(danger.total.kills, FRAY_MAX_SHIPS / 2.0, FRAY_MAX_SHIPS / 200.0);
}
END_TEST

/* The missile flies 2 squares a turn and always does 4 damage. */
static void add_slow_missile(void)
{
    fray_part missile = part_like("nuclear-missile-5", "slow");
    missile.min_damage = missile.max_damage = 4;
    missile.speed = 2;
    missile.range = 6;
    put_part(&missile);
}

START_TEST(a_salvo_lands_when_it_was_foretold_to)
{
    add_slow_missile();
    ATTACKERS(.count = 3, .at = {0, 3}, .attack = SURE, .weapons = {"slow"});
    const fray_stack_id target = DEFENDERS(.count = 9, .at = {4, 3}, .hull = 4, .weapons = {"gun"});
    start();
    order_fire(0, target);
    for (int32_t turns = 2; turns >= 0; turns--) {
        fray_salvo_forecast forecast;
        ck_assert_int_eq(fray_battle_salvo_forecast(fight.battle, 0, &forecast), FRAY_OK);
        ck_assert(forecast.lands);
        ck_assert_int_eq(forecast.turns, turns);
        ck_assert_near(forecast.harm.damage, 12);
        ck_assert_int_eq(seen(target).condition.count, 9);
        if (turns == 2)
            order_end();
        if (turns == 0)
            ck_assert_near(danger_at(4, 3).parts[0][FRAY_DANGER_SALVO].kills, 3);
        order_end();
    }
    ck_assert_int_eq(seen(target).condition.count, 6);
}
END_TEST

START_TEST(beams_and_missiles_have_a_reach_each)
{
    add_slow_missile();
    const fray_stack_id id = ATTACKERS(.at = {0, 3}, .weapons = {"long-gun", "slow"});
    DEFENDERS(.at = {9, 0}, .weapons = {"gun"});
    start();
    fray_reach reach;
    fray_battle_reach(fight.battle, id, &reach);
    for (int32_t x = 0; x < FRAY_COLUMNS; x++) {
        ck_assert_int_eq(reach.direct.at[x][3], x <= 1 + 2);
        ck_assert_int_eq(reach.salvos.at[x][3], x <= 1 + 6);
    }
    fray_battle_reach(fight.battle, FRAY_NO_STACK, &reach);
    ck_assert(!reach.direct.at[0][3] && !reach.salvos.at[0][3]);
}
END_TEST

START_TEST(cloaks_and_teleporters_are_named_as_the_cause_of_going_first)
{
    const fray_stack_id quick = ATTACKERS(.at = {0, 0}, .initiative = 20, .weapons = {"gun"});
    const fray_stack_id jumper = ATTACKERS(.at = {0, 1}, .specials = {"sub-space-teleporter"});
    const fray_stack_id hidden =
        DEFENDERS(.at = {1, 0}, .weapons = {"gun"}, .specials = {"cloaking-device"});
    start();
    ck_assert_int_eq(fray_battle_turn_group(fight.battle, quick), FRAY_TURN_BY_INITIATIVE);
    ck_assert_int_eq(fray_battle_turn_group(fight.battle, jumper), FRAY_TURN_BY_TELEPORTER);
    ck_assert_int_eq(fray_battle_turn_group(fight.battle, hidden), FRAY_TURN_BY_CLOAK);
    order_fire(0, quick);
    ck_assert_int_eq(fray_battle_turn_group(fight.battle, hidden), FRAY_TURN_BY_INITIATIVE);
    ck_assert_int_eq(fray_battle_turn_group(fight.battle, 3), FRAY_TURN_BY_INITIATIVE);
}
END_TEST

void add_danger_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "danger", only_squares_that_an_enemy_can_reach_are_dangerous,
                      reaction_fire_comes_on_top_of_the_attack_and_no_ship_dies_twice,
                      orders_that_lead_to_no_square_are_refused,
                      vast_volleys_are_sampled_only_a_few_times,
                      a_salvo_lands_when_it_was_foretold_to, beams_and_missiles_have_a_reach_each,
                      cloaks_and_teleporters_are_named_as_the_cause_of_going_first);
}
