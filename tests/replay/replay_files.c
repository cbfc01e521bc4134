/* Replay files: what is stored comes back, and what is damaged is found. */
#include "core/dice.h"
#include "replay/cases.h"
#include "replay/replay_text.h"

#include <stdio.h>
#include <stdlib.h>

/* Values are compared member by member, without the engine's tables, so that a member which those
 * leave out is noticed. */
#define SAME(member) (one->member == other->member)
#define SAME_PAIR(member) (one->member.x == other->member.x && one->member.y == other->member.y)
#define SAME_LEVELS(member) (memcmp(&one->member, &other->member, sizeof(fray_levels)) == 0)
#define SAME_CONDITION(member) same_condition(&one->member, &other->member)

static bool same_condition(const fray_condition *one, const fray_condition *other)
{
    return SAME(count) && SAME(hull) && SAME(max_hull) && SAME(population) && SAME(factories);
}

static bool same_event(const fray_event *one, const fray_event *other)
{
    return SAME(type) && SAME(round) && SAME(stack) && SAME(target) && SAME(bank) && SAME(cause) &&
           SAME(evasion) && SAME_PAIR(from) && SAME_PAIR(to) && SAME(salvo) && SAME(missiles) &&
           SAME_PAIR(salvo_from) && SAME_PAIR(salvo_to) && SAME(volley.shots) &&
           SAME(volley.hits) && SAME(volley.hit_percent) && SAME(volley.shield) &&
           SAME(volley.absorbed) && SAME(volley.damage) && SAME(volley.kills) &&
           SAME(volley.population) && SAME(volley.factories) && SAME_CONDITION(after) &&
           SAME_LEVELS(loss) && SAME(repaired) && SAME(ships) && SAME(winner) && SAME(ended);
}

static bool same_stack(const fray_stack_view *one, const fray_stack_view *other)
{
    bool same = strcmp(one->name, other->name) == 0 && SAME(side) && SAME(is_colony) &&
                SAME(start) && SAME(presence) && SAME_PAIR(at) && SAME_CONDITION(condition) &&
                SAME(retreated) && SAME_LEVELS(levels) && SAME(moves) && SAME(cloaked) &&
                SAME(in_stasis) && SAME(retreating) && SAME(teleport_ready) && SAME(dissipated) &&
                SAME(nullified) && SAME(bank_count);
    for (int32_t at = 0; same && at < one->bank_count; at++)
        same = strcmp(one->banks[at].weapon->id.text, other->banks[at].weapon->id.text) == 0 &&
               SAME(banks[at].count) && SAME(banks[at].range) && SAME(banks[at].ammunition) &&
               SAME(banks[at].cooldown) && SAME(banks[at].ready);
    return same;
}

static bool same_view(const fray_view *one, const fray_view *other)
{
    bool same = SAME(phase) && SAME(round) && SAME(max_rounds) && SAME(acting) && SAME(hash) &&
                SAME(waiting_count) && SAME(next_round_count) && SAME(stack_count) &&
                SAME(salvo_count) &&
                memcmp(&one->asteroids, &other->asteroids, sizeof(fray_squares)) == 0;
    for (int32_t at = 0; same && at < one->stack_count; at++)
        same = same_stack(&one->stacks[at], &other->stacks[at]) &&
               (at >= one->waiting_count || SAME(waiting[at])) &&
               (at >= one->next_round_count || SAME(next_round[at]));
    for (int32_t at = 0; same && at < one->salvo_count; at++)
        same = SAME(salvos[at].id) && SAME(salvos[at].launcher) && SAME(salvos[at].bank) &&
               SAME(salvos[at].target) && SAME(salvos[at].count) && SAME_PAIR(salvos[at].at) &&
               SAME(salvos[at].fuel) && SAME(salvos[at].speed);
    return same;
}

static bool same_step(const fray_step *one, const fray_step *other)
{
    bool same = SAME(order.type) && SAME(reason) && SAME(stack) && SAME(rolled_dice) &&
                SAME(hash) && SAME(event_count) && SAME(stepped_down) && SAME(gain.measure) &&
                SAME(gain.chosen) && SAME(gain.chosen_risk) && SAME(gain.subject) &&
                SAME(gain.has_next_best) && SAME(gain.next_best) && SAME(gain.next_best_risk) &&
                SAME(gain.next_best_order.type) && SAME(gain.next_best_order.target) &&
                SAME_PAIR(gain.next_best_order.to);
    for (size_t at = 0; same && at < one->event_count; at++)
        same = same_event(&one->events[at], &other->events[at]);
    return same;
}

static void assert_same_battle(const fray_replay *fought, const fray_replay *read)
{
    ck_assert_int_eq(fray_replay_length(read), fray_replay_length(fought));
    for (int32_t index = 0; index < fray_replay_length(fought); index++) {
        fray_view views[2];
        fray_replay_view(fought, index, &views[0]);
        fray_replay_view(read, index, &views[1]);
        REQUIRE(same_view(&views[0], &views[1]), "view %d differs", index);
        REQUIRE(same_step(fray_replay_step(fought, index), fray_replay_step(read, index)),
                "step %d differs", index);
    }
    fray_outcome outcomes[2];
    const fray_status status = fray_replay_outcome(fought, &outcomes[0]);
    ck_assert_int_eq(fray_replay_outcome(read, &outcomes[1]), status);
    if (status != FRAY_OK)
        return;
    char *texts[] = {fray_outcome_json(&outcomes[0]), fray_outcome_json(&outcomes[1])};
    ck_assert(strcmp(texts[0], texts[1]) == 0);
    fray_text_destroy(texts[0]);
    fray_text_destroy(texts[1]);
}

/* Loads the replay both by playing it again and from its stored events alone. Each must then be
 * saved as it was read. */
static void assert_round_trip(const fray_replay *fought)
{
    char *text = fray_replay_text(fought, NULL);
    ck_assert_ptr_nonnull(text);
    fray_replay *verified = replay_of(text);
    ck_assert(fray_replay_verified(verified));
    assert_same_battle(fought, verified);
    char *again = text_of(verified);
    ck_assert(strcmp(again, text) == 0);
    fray_text_destroy(again);

    text = from_other_engine(text);
    fray_replay *trusted = replay_of(text);
    ck_assert(!fray_replay_verified(trusted));
    ck_assert_ptr_null(fray_replay_battle(trusted, 0));
    assert_same_battle(fought, trusted);
    again = text_of(trusted);
    ck_assert(strcmp(again, text) == 0);
    fray_text_destroy(again);
    free(text);
}

/* Takes ownership of both, and gives a bit for each type of event in the battle. */
static uint32_t types_in_round_trip(fray_scenario *scenario, fray_replay *fought)
{
    assert_round_trip(fought);
    uint32_t types = 0;
    for (int32_t index = 0; index < fray_replay_length(fought); index++)
        for (size_t at = 0; at < fray_replay_step(fought, index)->event_count; at++)
            types |= 1U << fray_replay_step(fought, index)->events[at].type;
    fray_replay_destroy(fought);
    fray_scenario_destroy(scenario);
    return types;
}

/* Random orders seldom bring a special to bear. */
static uint32_t types_from_special(const char *special)
{
    fray_scenario *scenario =
        parsed("attacker: {stacks: [{count: 1, at: [4, 4], design: {name: Ram, hull: huge,\n"
               "  weapons: [laser], specials: [battle-scanner]}}]}\n"
               "defender: {stacks: [{count: 1, at: [5, 4], design: {name: Ox, hull: huge}}]}\n");
    scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].design.specials[1] = fray_id_of(special);
    fray_replay *fought = played(scenario, 1, 0, 0);
    const fray_order orders[] = {{.type = FRAY_ORDER_FIRE, .bank = 1, .target = 1},
                                 {.type = FRAY_ORDER_END}};
    for (size_t index = 0; index < COUNT_OF(orders); index++)
        ck_assert_int_eq(fray_replay_apply(fought, &orders[index], FRAY_REASON_NONE), FRAY_OK);
    return types_in_round_trip(scenario, fought);
}

START_TEST(arbitrary_battles_come_back_as_they_were_fought)
{
    uint32_t types_seen = types_from_special("repulsor-beam") | types_from_special("stasis-field");
    for (uint64_t seed = 0; seed < (uint64_t)max_int(trials(60), 60); seed++) {
        const bool all_random = seed % 4 != 0;
        fray_scenario *scenario = arbitrary_scenario(seed);
        const uint32_t types =
            types_in_round_trip(scenario, played(scenario, seed, all_random ? 100 : 15, 250));
        /* Only battles of random orders count, so that no change to the captain can affect this. */
        types_seen |= all_random ? types : 0;
    }
    for (fray_event_type type = 0; fray_event_type_name(type); type++)
        ck_assert_msg(types_seen >> type & 1, "no battle had a %s", fray_event_type_name(type));
}
END_TEST

START_TEST(a_battle_can_be_stored_after_any_order)
{
    fray_scenario *scenario = parsed(raid);
    fray_replay *fought = played(scenario, 3, 0, INT32_MAX);
    const int32_t last = fray_replay_length(fought) - 1;
    ck_assert_int_eq(fray_replay_step(fought, last)->order.type, FRAY_ORDER_BOMBARD);
    for (int32_t index = last; index >= 0; index -= index > last - 3 ? 1 : 7) {
        fray_replay_rewind(fought, index);
        assert_round_trip(fought);
    }
    fray_replay_rewind(fought, 0);
    assert_round_trip(fought);
    fray_replay_destroy(fought);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(a_replay_that_is_cut_anywhere_is_refused_at_that_line)
{
    for (int32_t round = 0; round < 2; round++) {
        char *text = round == 0 ? raid_text(6) : from_other_engine(raid_text(6));
        int32_t line = 1;
        for (size_t size = 1; size + 1 < strlen(text); size++) {
            line += text[size] == '\n';
            if (size % 97 == 0 || text[size] == '\n' || text[size - 1] == '\n')
                assert_refused(text, size, line, "cut short");
        }
        free(text);
    }
    assert_refused("", 0, 1, "the file is empty");
}
END_TEST

START_TEST(a_change_to_any_value_is_refused_at_its_line)
{
    char *text = raid_text(INT32_MAX);
    dice chance = dice_seeded(1);
    const int32_t past_engine = (int32_t)(strstr(text, "\"seed\"") - text);
    for (int32_t trial = 0; trial < trials(150);) {
        const int32_t at = dice_between(&chance, past_engine, (int32_t)strlen(text) - 1);
        const char byte = text[at];
        /* The last digits of a fraction may not be enough to make it another number. */
        const bool fraction = text[at - 1] >= '0' && text[at - 1] <= '9';
        if (!(byte >= 'a' && byte <= 'z') && (byte < '0' || byte > '9' || fraction))
            continue;
        int32_t line = 1;
        for (int32_t before = 0; before < at; before++)
            line += text[before] == '\n';
        text[at] ^= 1;
        assert_refused(text, strlen(text), line, "");
        text[at] = byte;
        trial++;
    }
    free(text);
}
END_TEST

typedef struct tampering {
    const char *old;
    const char *new;
    const char *cause;
} tampering;

static void assert_each_refused(const tampering *cases, size_t count, bool other_engine)
{
    for (const tampering *each = cases; each < cases + count; each++) {
        char *text = other_engine ? from_other_engine(raid_text(INT32_MAX)) : raid_text(INT32_MAX);
        int32_t line = 0;
        text = edited(text, each->old, each->new, &line);
        assert_refused(text, strlen(text), line, each->cause);
        free(text);
    }
}

START_TEST(an_altered_replay_says_what_does_not_agree)
{
    static const tampering cases[] = {
        {"\"format\":1", "\"format\":2", "format 2 is newer"},
        {"\"seed\":3", "\"seed\":4", "does not fit its check"},
        {"Raid", "Trip", "does not fit its check"},
        {"\"reason\":\"close-in\"", "\"reason\":\"guard\"", "does not fit its check"},
        {"\"cmd\":\"move\"", "\"cmd\":\"teleport\"", "this stack has no teleporter"},
        {"\"kills\":", "\"kills\":1", "its \"events\" differs"},
        {"\"view\":{\"stacks\"", "\"view\":{\"round\":9,\"stacks\"", "its \"view\" differs"},
        {"\"turns\":", "\"turns\":1", "its \"outcome\" differs"},
        {"{\"order\"", "[]\n{\"order\"", "an object in braces"},
    };
    assert_each_refused(cases, COUNT_OF(cases), false);
}
END_TEST

START_TEST(lost_and_added_lines_are_noticed)
{
    char *text = raid_text(2);
    char *third = strchr(strchr(text, '\n') + 1, '\n') + 1;
    const char *closing = strchr(third, '\n') + 1;
    char *twice = malloc(2 * strlen(text));
    sprintf(twice, "%s%s", text, closing);
    assert_refused(twice, strlen(twice), 5, "nothing may follow");
    memmove(third, closing, strlen(closing) + 1);
    assert_refused(text, strlen(text), 3, "\"orders\" differs");
    text = from_other_engine(text);
    assert_refused(text, strlen(text), 3, "lost or gained orders");
    free(twice);
    free(text);
}
END_TEST

START_TEST(another_engines_values_must_fit_the_battle)
{
    static const tampering cases[] = {
        {"\"scenario\":{", "\"scenario\":{\"Designs\":[\"a.yaml\"],", "names no other file"},
        {"\"hull\":\"large\"", "\"hull\":\"vast\"", "unknown hull"},
        {"\"acting\":", "\"acting\":3,\"was\":", "no stack 3"},
        {"\"acting\":", "\"acting\":null,\"was\":", "a stack acts"},
        {"\"next_order\":[", "\"next_order\":[7,", "no stack 7"},
        {"\"next_order\":[", "\"next_order\":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,", "at most 16"},
        {"\"asteroids\":[]", "\"asteroids\":[[10,0]]", "x must be from 0 to 9"},
        {"{\"id\":2,\"presence\"", "{\"id\":3,\"presence\"", "an id below 3"},
        {"\"banks\":[{\"id\":0", "\"banks\":[{\"id\":1", "an id below 1"},
        {"\"launcher\":1,\"bank\":1", "\"launcher\":2,\"bank\":1", "stack 2 has no bank 1"},
        {"\"type\":\"turn\"", "\"type\":\"volley\"", "\"bank\" is missing"},
        {"\"type\":\"turn\"", "\"type\":\"dance\"", "type must be"},
        {"\"type\":\"round\"", "\"type\":\"cloak\",\"stack\":-1", "stack must be from 0"},
        {"\"type\":\"round\"", "\"type\":\"cloak\",\"stack\":3", "no stack 3"},
        {"\"from\":[", "\"from\":[0,8],\"was\":[", "y must be from 0 to 7"},
        {"\"shots\":30", "\"shots\":-30", "shots must be from 0"},
        {"\"cmd\":\"fire\",\"bank\":", "\"cmd\":\"fire\",\"bank\":6,\"was\":", "no such bank"},
        {"},\"stack\":", "},\"stack\":null,\"was\":", "out of turn"},
        {"\"survived\":", "\"survived\":1", "do not add up"},
    };
    assert_each_refused(cases, COUNT_OF(cases), true);
}
END_TEST

static void assert_fit_to_watch(const fray_replay *replay)
{
    for (int32_t index = 0; index < fray_replay_length(replay); index++) {
        const fray_step *step = fray_replay_step(replay, index);
        fray_view view;
        fray_replay_view(replay, index, &view);
        REQUIRE(view.acting < view.stack_count, "stack %d acts", view.acting);
        for (const fray_event *event = step->events; event < step->events + step->event_count;
             event++) {
            REQUIRE(event->stack < view.stack_count && event->target < view.stack_count &&
                        (event->bank < 0 || view.stacks[event->stack].banks[event->bank].weapon) &&
                        event->from.y < FRAY_ROWS && event->to.y < FRAY_ROWS,
                    "an event of step %d is out of bounds", index);
            char sentence[FRAY_MESSAGE_SIZE];
            fray_event_describe(event, &view, sentence, sizeof sentence);
        }
    }
}

START_TEST(whatever_loads_from_another_engine_can_be_watched)
{
    char *text = from_other_engine(raid_text(40));
    dice chance = dice_seeded(2);
    const int32_t opening = (int32_t)(strstr(text, "\"opening\"") - text);
    int32_t refused = 0;
    for (int32_t trial = 0; trial < trials(200);) {
        char *digit = text + dice_between(&chance, opening, (int32_t)strlen(text) - 1);
        const char was = *digit;
        if (was < '0' || was > '9' || !strchr(":,[", digit[-1]))
            continue;
        *digit = (char)dice_between(&chance, '0', '9');
        fray_replay *replay = fray_replay_parse(text, strlen(text), "", NULL);
        refused += !replay;
        if (replay)
            assert_fit_to_watch(replay);
        fray_replay_destroy(replay);
        *digit = was;
        trial++;
    }
    ck_assert_int_lt(refused, trials(200));
    free(text);
}
END_TEST

START_TEST(a_replay_holds_its_parts_whatever_becomes_of_the_stock_ones)
{
    /* A stored laser that is not the stock one is just what a later release would find. */
    int32_t line = 0;
    char *text = edited(from_other_engine(raid_text(0)), "\"min_damage\":1,\"max_damage\":4",
                        "\"min_damage\":1,\"max_damage\":9", &line);
    ASSERT_HOLDS(text, "{\"id\":\"titanium\",\"name\":");
    ASSERT_HOLDS(text, "{\"id\":\"human\",\"name\":");
    ASSERT_HOLDS(text, "\"missile\":\"nuclear-missile-2\",\"scatter_pack\":\"none\"");
    ASSERT_HOLDS(text, "\"single_hellfire\":false");
    fray_replay *replay = replay_of(text);
    const fray_catalogue *parts = fray_replay_scenario(replay)->catalogue;
    ck_assert_int_eq(fray_catalogue_find(parts, "laser")->max_damage, 9);
    ck_assert(fray_catalogue_find(parts, "laser")->custom);
    ck_assert(!fray_catalogue_find(parts, "titanium")->custom);
    fray_replay_destroy(replay);
    free(text);
}
END_TEST

START_TEST(a_replay_loads_as_windows_would_save_it)
{
    char *text = raid_text(5);
    char *resaved = malloc(2 * strlen(text));
    char *end = stpcpy(resaved, "\xef\xbb\xbf");
    for (const char *byte = text; byte[1]; byte++)
        end = stpcpy(end, *byte == '\n' ? " \r\n\r\n" : (char[]){*byte, '\0'});
    fray_replay *replay = replay_of(resaved);
    ck_assert_int_eq(fray_replay_length(replay), 6);
    fray_replay_destroy(replay);
    free(resaved);
    free(text);
}
END_TEST

START_TEST(a_whole_number_may_be_written_with_a_point)
{
    int32_t line = 0;
    char *text = edited(raid_text(5), "{\"id\":1,", "{\"id\":1.0,", &line);
    text = edited(text, "\"round\":1}", "\"round\":1.0}", &line);
    fray_replay *replay = replay_of(text);
    ck_assert(fray_replay_verified(replay));
    fray_replay_destroy(replay);
    free(text);
}
END_TEST

START_TEST(a_replay_is_told_from_other_files_by_its_content)
{
    char *text = raid_text(5);
    write_file("battle.txt", text);
    fray_file file;
    ck_assert_int_eq(fray_file_load("battle.txt", NULL, &file, NULL), FRAY_OK);
    ck_assert(file.replay && !file.scenario && !file.designs);
    fray_file_release(&file);
    ASSERT_HOLDS(refusal(text).message, "this is a replay");
    fray_error error;
    write_file("s.fray", raid);
    ck_assert_int_eq(fray_file_load("s.fray", NULL, &file, &error), FRAY_INVALID);
    assert_error(&error, "s.fray:1:1", "this is not a replay");
    ck_assert_ptr_null(fray_replay_load("missing.fray", &error));
    ck_assert_int_eq(error.status, FRAY_IO_ERROR);
    free(text);
}
END_TEST

static void move_engine_to_the_end(json_t *line)
{
    json_t *engine = json_incref(json_object_get(line, "engine"));
    if (json_object_del(line, "engine") == 0)
        json_object_set_new(line, "engine", engine);
}

START_TEST(a_replay_is_known_by_its_content_in_any_order_of_keys)
{
    for (int32_t sorted = 0; sorted < 2; sorted++) {
        char *text = rewritten(raid_text(5), move_engine_to_the_end, sorted ? JSON_SORT_KEYS : 0);
        write_file("battle.json", text);
        fray_file file;
        ck_assert_int_eq(fray_file_load("battle.json", NULL, &file, NULL), FRAY_OK);
        ck_assert(file.replay && fray_replay_verified(file.replay));
        fray_file_release(&file);
        free(text);
    }
}
END_TEST

/* After a rewind the battle goes on with other orders, so the recorder must notice stale lines. */
START_TEST(a_recorder_follows_orders_and_rewinds)
{
    for (int32_t seed = 0; seed < trials(10); seed++) {
        fray_scenario *scenario = arbitrary_scenario((uint64_t)seed);
        fray_replay *replay = played(scenario, (uint64_t)seed, 0, 0);
        fray_recorder *recorder = fray_recorder_create(replay);
        for (int32_t turn = 0; turn < 24; turn++) {
            if (turn % 5 == 4)
                fray_replay_rewind(replay, fray_replay_length(replay) - 2 - turn % 3);
            fray_order orders[FRAY_MAX_ORDERS];
            const int32_t count = fray_battle_legal_orders(
                fray_replay_battle(replay, fray_replay_length(replay) - 1), orders);
            if (count > 0)
                fray_replay_apply(replay, &orders[(seed + 7 * turn) % count], FRAY_REASON_NONE);
            char *whole = fray_replay_text(replay, NULL);
            REQUIRE(strcmp(fray_recorder_text(recorder, NULL), whole) == 0, "seed %d, turn %d",
                    seed, turn);
            fray_text_destroy(whole);
        }
        fray_recorder_destroy(recorder);
        fray_replay_destroy(replay);
        fray_scenario_destroy(scenario);
    }
}
END_TEST

void add_replay_cases(Suite *suite)
{
    ADD_CASE(suite, "replays", arbitrary_battles_come_back_as_they_were_fought,
             a_battle_can_be_stored_after_any_order, a_recorder_follows_orders_and_rewinds,
             a_replay_that_is_cut_anywhere_is_refused_at_that_line,
             a_change_to_any_value_is_refused_at_its_line,
             an_altered_replay_says_what_does_not_agree, lost_and_added_lines_are_noticed,
             another_engines_values_must_fit_the_battle,
             whatever_loads_from_another_engine_can_be_watched,
             a_replay_holds_its_parts_whatever_becomes_of_the_stock_ones,
             a_replay_loads_as_windows_would_save_it, a_whole_number_may_be_written_with_a_point,
             a_replay_is_told_from_other_files_by_its_content,
             a_replay_is_known_by_its_content_in_any_order_of_keys);
}
