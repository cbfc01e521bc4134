/* What a display asks instead of repeating a rule: victims, the order of firing, stalemates,
 * sentences in parts and views that follow events. */
#include "core/text.h"
#include "tactical/cases.h"
#include "tactical/devices.h"

static uint32_t victims_from(fray_stack_id shooter, fray_square from, int32_t index,
                             fray_stack_id target)
{
    return fray_battle_victims(fight.battle, &(fray_aim){shooter, from, index, target});
}

START_TEST(a_pulsar_reaches_adjacent_ships_of_both_sides_and_a_gun_only_its_target)
{
    add_colony((fray_square){5, 2}, 1, 10);
    const fray_stack_id user = ATTACKERS(.at = {4, 3}, .initiative = 20, .weapons = {"gun"},
                                         .specials = {"energy-pulsar"});
    const fray_stack_id near_friend = ATTACKERS(.at = {3, 3}, .hull = 50);
    const fray_stack_id far_friend = ATTACKERS(.at = {6, 5}, .hull = 50);
    const fray_stack_id enemy = DEFENDERS(.at = {5, 4}, .hull = 50);
    start();
    ck_assert_uint_eq(victims_from(user, (fray_square){4, 3}, 0, enemy), bit_of(enemy));
    ck_assert_uint_eq(victims_from(user, (fray_square){5, 5}, 1, enemy),
                      bit_of(enemy) | bit_of(far_friend));
    const uint32_t foretold = victims_from(user, (fray_square){4, 3}, 1, enemy);
    ck_assert_uint_eq(foretold, bit_of(enemy) | bit_of(near_friend));
    ck_assert_uint_eq(victims_from(user, (fray_square){4, 3}, 1, near_friend), 0);
    ck_assert_uint_eq(victims_from(user, (fray_square){4, 3}, 2, enemy), 0);
    ck_assert_uint_eq(victims_from(user, (fray_square){-1, 3}, 1, enemy), 0);

    order_fire(1, enemy);
    uint32_t harmed = 0;
    for (size_t index = 0; index < fight.events.count; index++)
        if (fight.events.items[index].type == FRAY_EVENT_HARM)
            harmed |= bit_of(fight.events.items[index].target);
    ck_assert_uint_eq(harmed, foretold);
}
END_TEST

/* The banks as digits, in order. */
static const char *firing_order(fray_stack_id id, uint32_t banks)
{
    static char digits[FRAY_MAX_BANKS + 1];
    int32_t order[FRAY_MAX_BANKS];
    const int32_t count = fray_battle_firing_order(fight.battle, id, banks, order);
    for (int32_t index = 0; index < count; index++)
        digits[index] = (char)('0' + order[index]);
    digits[count] = '\0';
    return digits;
}

START_TEST(devices_that_weaken_fire_before_the_weapons_and_those_that_remove_after)
{
    const fray_stack_id id =
        ATTACKERS(.at = {0, 0}, .weapons = {"gun", "long-gun"},
                  .specials = {"repulsor-beam", "stasis-field", "warp-dissipator"});
    DEFENDERS(.at = {9, 0}, .weapons = {"gun"});
    start();
    ck_assert_str_eq(firing_order(id, ~bit_of(3)), "4012");
    ck_assert_str_eq(firing_order(id, UINT32_MAX), "4013");
    ck_assert_str_eq(firing_order(id, bit_of(1) | bit_of(2)), "12");
    ck_assert_str_eq(firing_order(id, 0), "");
    ck_assert_str_eq(firing_order(FRAY_NO_STACK, UINT32_MAX), "");
    ck_assert_str_eq(firing_order(2, UINT32_MAX), "");
}
END_TEST

static void pass_until_round(fray_replay *replay, int32_t round)
{
    while (fray_replay_battle(replay, fray_replay_length(replay) - 1)->round < round)
        ck_assert_int_eq(
            fray_replay_apply(replay, &(fray_order){.type = FRAY_ORDER_END}, FRAY_REASON_NONE),
            FRAY_OK);
}

START_TEST(five_whole_rounds_without_a_loss_are_a_stalemate)
{
    ATTACKERS(.at = {0, 0}, .count = 200, .weapons = {"gun"});
    const fray_stack_id enemy = DEFENDERS(.at = {1, 0}, .count = 201, .hull = 4);
    fray_replay *replay = fray_replay_create(fight.scenario, 7, NULL);
    pass_until_round(replay, 5);
    ck_assert(!fray_replay_is_stalemate(replay));
    pass_until_round(replay, 6);
    ck_assert(fray_replay_is_stalemate(replay));
    const fray_order shot = {.type = FRAY_ORDER_FIRE, .target = enemy};
    ck_assert_int_eq(fray_replay_apply(replay, &shot, FRAY_REASON_NONE), FRAY_OK);
    ck_assert(!fray_replay_is_stalemate(replay));
    pass_until_round(replay, 11);
    ck_assert(!fray_replay_is_stalemate(replay));
    pass_until_round(replay, 12);
    ck_assert(fray_replay_is_stalemate(replay));
    fray_replay_destroy(replay);
}
END_TEST

/* The text with each span but plain words in brackets, after a letter for its type. */
static const char *marked_up(const fray_sentence *sentence)
{
    static char text[2 * FRAY_SENTENCE_SIZE];
    static const char *const openings[] = {"", "S[", "D[", "W[", "N["};
    text[0] = '\0';
    for (int32_t index = 0; index < sentence->span_count; index++) {
        const fray_span *span = &sentence->spans[index];
        text_append(text, sizeof text, "%s%.*s%s", openings[span->type], span->length,
                    sentence->text + span->start, span->type == FRAY_SPAN_WORDS ? "" : "]");
    }
    return text;
}

START_TEST(a_sentence_comes_in_parts_whatever_the_names_hold)
{
    const fray_stack_id shooter = ATTACKERS(.at = {0, 0}, .attack = SURE, .weapons = {"laser"});
    const fray_stack_id target = DEFENDERS(.at = {1, 0});
    start();
    fray_view view;
    fray_battle_view(fight.battle, &view);
    view.stacks[shooter].name = "Mk: 2";
    view.stacks[target].name = "Mk: 2";
    fray_event event = {.type = FRAY_EVENT_VOLLEY,
                        .stack = shooter,
                        .target = target,
                        .volley = {.shots = 6, .hits = 3, .damage = 7.25, .kills = 2}};
    fray_sentence sentence;
    ck_assert(fray_event_sentence(&event, &view, &sentence));
    ck_assert_str_eq(marked_up(&sentence),
                     "S[Mk: 2]D[ (attacker)] fires W[Laser] at S[Mk: 2]D[ (defender)]: N[6] shots, "
                     "N[3] hit, N[7.25] damage, N[2] destroyed");
    ck_assert_int_eq(sentence.subject, shooter);
    ck_assert_int_eq(sentence.spans[5].stack, target);
    ck_assert_str_eq(sentence.text + sentence.result, "6 shots, 3 hit, 7.25 damage, 2 destroyed");

    event.type = FRAY_EVENT_FREEZE;
    ck_assert(fray_event_sentence(&event, &view, &sentence));
    ck_assert_int_eq(sentence.subject, target);
    ck_assert_str_eq(sentence.text + sentence.predicate, "is held in stasis");
    ck_assert_str_eq(sentence.text + sentence.result, "");

    event = (fray_event){.type = FRAY_EVENT_END, .ended = FRAY_ENDED_TURN_LIMIT};
    ck_assert(fray_event_sentence(&event, &view, &sentence));
    ck_assert(sentence.subject == FRAY_NO_STACK && sentence.predicate == 0);
    ck_assert_str_eq(sentence.text + sentence.result, "");

    event.type = FRAY_EVENT_STEP;
    ck_assert(!fray_event_sentence(&event, &view, &sentence));
    ck_assert(sentence.span_count == 0 && !sentence.text[0]);
}
END_TEST

START_TEST(a_view_refuses_an_event_from_another_battle)
{
    ATTACKERS(.at = {0, 0}, .weapons = {"gun"});
    DEFENDERS(.at = {9, 0});
    start();
    fray_view view;
    fray_battle_view(fight.battle, &view);
    const fray_event strangers[] = {
        {.type = FRAY_EVENT_STEP, .stack = 2, .to = {1, 1}},
        {.type = FRAY_EVENT_STEP, .to = {FRAY_COLUMNS, 0}},
        {.type = FRAY_EVENT_PUSH, .target = FRAY_NO_STACK},
        {.type = FRAY_EVENT_IMPAIR, .bank = 1},
        {.type = FRAY_EVENT_ASTEROID_GONE, .from = {0, -1}},
        {.type = (fray_event_type)99},
    };
    for (size_t index = 0; index < COUNT_OF(strangers); index++)
        ck_assert(!fray_view_apply(&view, &strangers[index]));
    ck_assert_square(view.stacks[0].at, 0, 0);
}
END_TEST

START_TEST(a_device_is_fired_if_and_only_if_it_has_an_effect)
{
    const fray_catalogue *catalogue = fight.scenario->catalogue;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        ck_assert(part->is_weapon ==
                  (fray_device_traits_of(part->device)->effect != FRAY_EFFECT_PASSIVE));
    }
    ck_assert_ptr_null(fray_device_traits_of((fray_device)FRAY_DEVICE_COUNT));
}
END_TEST

START_TEST(every_device_has_the_rules_that_its_effect_needs)
{
    for (fray_device device = FRAY_DEVICE_NONE; device < FRAY_DEVICE_COUNT; device++) {
        ck_assert_ptr_nonnull(fray_device_name(device));
        const fray_effect effect = fray_device_traits_of(device)->effect;
        const device_rules *rules = rules_of_device(device);
        ck_assert_int_eq(!!rules->apply + !!rules->apply_to_all, effect != FRAY_EFFECT_PASSIVE);
        ck_assert(!rules->forecast == (effect != FRAY_EFFECT_HARM));
        ck_assert(!rules->estimate_kills == (effect != FRAY_EFFECT_HARM));
        ck_assert(!rules->can_impair == (effect != FRAY_EFFECT_IMPAIR));
    }
}
END_TEST

void add_query_cases(Suite *suite)
{
    ADD_POSITION_CASE(suite, "queries",
                      a_pulsar_reaches_adjacent_ships_of_both_sides_and_a_gun_only_its_target,
                      devices_that_weaken_fire_before_the_weapons_and_those_that_remove_after,
                      five_whole_rounds_without_a_loss_are_a_stalemate,
                      a_sentence_comes_in_parts_whatever_the_names_hold,
                      a_view_refuses_an_event_from_another_battle,
                      a_device_is_fired_if_and_only_if_it_has_an_effect,
                      every_device_has_the_rules_that_its_effect_needs);
}
