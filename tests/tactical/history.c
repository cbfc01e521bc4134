/* A battle's history in memory. */
#include "tactical/cases.h"

static fray_replay *begin_duel(void)
{
    ATTACKERS(.at = {0, 0}, .count = 9, .weapons = {"laser", "nuclear-missile-5"});
    DEFENDERS(.at = {2, 0}, .count = 9, .weapons = {"laser"});
    fray_replay *replay = fray_replay_create(fight.scenario, 7, NULL);
    ck_assert_ptr_nonnull(replay);
    return replay;
}

static uint64_t play_to_the_end(fray_replay *replay)
{
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    for (;;) {
        const fray_battle *battle = fray_replay_battle(replay, fray_replay_length(replay) - 1);
        if (fray_battle_phase(battle) == FRAY_PHASE_OVER) {
            fray_ai_destroy(captain);
            return fray_battle_hash(battle);
        }
        fray_reason reason;
        const fray_order order = fray_ai_order(captain, battle, &reason);
        ck_assert_int_eq(fray_replay_apply(replay, &order, reason), FRAY_OK);
    }
}

START_TEST(a_rewound_battle_goes_on_with_the_same_dice)
{
    fray_replay *replay = begin_duel();
    const uint64_t hash = play_to_the_end(replay);
    for (int32_t last = fray_replay_length(replay) - 2; last >= 0; last -= 3) {
        fray_view view;
        fray_replay_view(replay, last, &view);
        ck_assert_uint_eq(view.hash, fray_replay_step(replay, last)->hash);
        fray_replay_rewind(replay, last);
        ck_assert_int_eq(fray_replay_length(replay), last + 1);
        ck_assert_uint_eq(play_to_the_end(replay), hash);
    }
    fray_replay_destroy(replay);
}
END_TEST

START_TEST(steps_say_whether_dice_were_rolled_and_refusals_add_none)
{
    fray_replay *replay = begin_duel();
    const fray_order move = {.type = FRAY_ORDER_MOVE, .to = {1, 0}};
    const fray_order fire = {.type = FRAY_ORDER_FIRE, .target = 1};
    ck_assert_int_eq(fray_replay_apply(replay, &fire, FRAY_REASON_NONE), FRAY_OUT_OF_RANGE);
    ck_assert_int_eq(fray_replay_apply(replay, &move, FRAY_REASON_NONE), FRAY_OK);
    ck_assert_int_eq(fray_replay_apply(replay, &fire, FRAY_REASON_NONE), FRAY_OK);
    ck_assert_int_eq(fray_replay_length(replay), 3);
    ck_assert(!fray_replay_step(replay, 1)->rolled_dice);
    ck_assert(fray_replay_step(replay, 2)->rolled_dice);
    ck_assert_int_eq(fray_replay_step(replay, 2)->events[0].type, FRAY_EVENT_VOLLEY);
    fray_replay_destroy(replay);
}
END_TEST

START_TEST(rewinding_grants_no_second_black_hole_or_repair)
{
    ATTACKERS(.at = {0, 0}, .count = 400, .weapons = {"gun"});
    ATTACKERS(.at = {0, 1}, .count = 100);
    const fray_stack_id user =
        DEFENDERS(.at = {1, 0}, .hull = 1000,
                  .specials = {"black-hole-generator", "automated-repair-system"});
    const fray_order swallow = {.type = FRAY_ORDER_FIRE, .target = 1};
    const fray_order orders[] = {{.type = FRAY_ORDER_FIRE, .target = user},
                                 {.type = FRAY_ORDER_END},
                                 {.type = FRAY_ORDER_END},
                                 swallow};
    const int32_t last = (int32_t)COUNT_OF(orders);
    fray_replay *replay = fray_replay_create(fight.scenario, 7, NULL);
    for (int32_t kept = 0; kept <= last; kept++) {
        fray_replay_rewind(replay, kept);
        for (int32_t index = kept; index < last; index++)
            ck_assert_int_eq(fray_replay_apply(replay, &orders[index], FRAY_REASON_NONE), FRAY_OK);
        const fray_order again = {.type = FRAY_ORDER_FIRE, .target = 0};
        ck_assert_int_eq(fray_replay_apply(replay, &again, FRAY_REASON_NONE), FRAY_BANK_SPENT);
        fray_view view;
        fray_replay_view(replay, 1, &view);
        const double damaged = view.stacks[user].condition.hull;
        fray_replay_view(replay, last, &view);
        ck_assert_near(view.stacks[user].condition.hull, damaged + 150);
    }
    fray_replay_destroy(replay);
}
END_TEST

void add_history_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "replays", a_rewound_battle_goes_on_with_the_same_dice,
                      steps_say_whether_dice_were_rolled_and_refusals_add_none,
                      rewinding_grants_no_second_black_hole_or_repair);
}
