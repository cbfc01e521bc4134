/* Replays as earlier and later releases would store them. */
#include "replay/cases.h"
#include "replay/replay_text.h"

#include <stdlib.h>

enum { ORDERS = 30, EARLIER_ENGINE = FRAY_ENGINE - 1, LATER_ENGINE = FRAY_ENGINE + 1 };

/* Takes ownership of `text`, a save of the raid, which must go on as the raid would have. */
static void assert_resumes(char *text, bool newer)
{
    fray_replay *replay = replay_of(text);
    ck_assert(fray_replay_verified(replay));
    ck_assert(fray_replay_is_newer(replay) == newer);
    char *unchanged = raid_text(ORDERS);
    fray_replay *fought = replay_of(unchanged);
    const fray_order end = {.type = FRAY_ORDER_END};
    ck_assert_int_eq(fray_replay_apply(replay, &end, FRAY_REASON_NONE), FRAY_OK);
    ck_assert_int_eq(fray_replay_apply(fought, &end, FRAY_REASON_NONE), FRAY_OK);
    ck_assert_uint_eq(fray_replay_step(replay, ORDERS + 1)->hash,
                      fray_replay_step(fought, ORDERS + 1)->hash);
    fray_replay_destroy(fought);
    char *saved = text_of(replay);
    replay = replay_of(saved);
    ck_assert(fray_replay_verified(replay) && !fray_replay_is_newer(replay));
    fray_replay_destroy(replay);
    free(saved);
    free(unchanged);
    free(text);
}

/* Takes ownership of `text`. */
static void assert_watch_only(char *text, bool newer)
{
    fray_replay *replay = replay_of(text);
    ck_assert(!fray_replay_verified(replay));
    ck_assert(fray_replay_is_newer(replay) == newer);
    char *saved = text_of(replay);
    ck_assert(strcmp(saved, text) == 0);
    free(saved);
    free(text);
}

static char *stored_with(char *text, const char *old, const char *new)
{
    int32_t line = 0;
    return rewritten(edited(text, old, new, &line), NULL, 0);
}

START_TEST(a_save_resumes_whatever_its_engine_number)
{
    for (int32_t engine = 0; engine <= LATER_ENGINE; engine++) {
        assert_resumes(with_engine(raid_text(ORDERS), engine), engine > FRAY_ENGINE);
        assert_resumes(rewritten(with_engine(raid_text(ORDERS), engine), NULL, 0),
                       engine > FRAY_ENGINE);
    }
}
END_TEST

static void delete_everywhere(json_t *value, const char *key)
{
    json_object_del(value, key);
    for (void *entry = json_object_iter(value); entry; entry = json_object_iter_next(value, entry))
        delete_everywhere(json_object_iter_value(entry), key);
    for (size_t index = 0; index < json_array_size(value); index++)
        delete_everywhere(json_array_get(value, index), key);
}

/* One key at each depth of the steps, events, views, outcome and scenario. */
static void delete_keys(json_t *line)
{
    static const char *const keys[] = {
        "rolled_dice", "cause", "absorbed", "next_order", "nullified",       "cooldown",
        "fuel",        "turns", "waste",    "cost_lost",  "single_hellfire", "miniaturizes"};
    for (size_t index = 0; index < COUNT_OF(keys); index++)
        delete_everywhere(line, keys[index]);
}

START_TEST(a_replay_may_lack_keys_at_any_depth)
{
    assert_resumes(rewritten(raid_text(ORDERS), delete_keys, 0), false);
    char *text = rewritten(raid_text(INT32_MAX), delete_keys, 0);
    fray_replay *replay = replay_of(text);
    ck_assert(fray_replay_verified(replay));
    ck_assert(!fray_catalogue_find(fray_replay_scenario(replay)->catalogue, "laser")->custom);
    fray_replay_destroy(replay);
    assert_watch_only(from_other_engine(text), false);
}
END_TEST

START_TEST(a_key_that_is_taken_out_by_hand_is_noticed)
{
    int32_t line = 0;
    char *text = edited(raid_text(ORDERS), "\"rolled_dice\":false,", "", &line);
    assert_refused(text, strlen(text), line, "does not fit its check");
    free(text);
    text = stored_with(raid_text(ORDERS), "\"hash\":", "\"was\":");
    fray_replay *replay = replay_of(text);
    ck_assert(!fray_replay_verified(replay));
    fray_replay_destroy(replay);
    free(text);
}
END_TEST

typedef struct change {
    const char *old;
    const char *new;
} change;

START_TEST(a_value_that_differs_is_altered_for_this_engine_and_watched_for_another)
{
    static const change changes[] = {
        {"\"kills\":", "\"kills\":1"},
        {"\"moves\":0}", "\"moves\":3}"},
        {"\"view\":{\"stacks\"", "\"view\":{\"round\":9,\"stacks\""},
        {"\"events\":[{", "\"events\":[{\"type\":\"round\",\"round\":1},{"},
        {"\"cmd\":\"move\"", "\"cmd\":\"teleport\""},
        {"\"turns\":", "\"turns\":1"},
    };
    for (const change *each = changes; each < changes + COUNT_OF(changes); each++) {
        int32_t line = 0;
        char *text = edited(raid_text(INT32_MAX), each->old, each->new, &line);
        text = rewritten(text, NULL, 0);
        assert_refused(text, strlen(text), line, "has been altered");
        assert_watch_only(rewritten(with_engine(strdup(text), EARLIER_ENGINE), NULL, 0), false);
        assert_watch_only(rewritten(with_engine(text, LATER_ENGINE), NULL, 0), true);
    }
}
END_TEST

START_TEST(what_a_newer_release_adds_is_passed_over)
{
    static const change changes[] = {
        {"\"seed\":3", "\"mood\":\"grim\",\"seed\":3"},
        {"\"stack\":1,\"reason\"", "\"stack\":1,\"clock\":5,\"reason\""},
        {"\"type\":\"turn\"", "\"type\":\"turn\",\"morale\":[1]"},
        {"\"volley\":{", "\"volley\":{\"grazes\":2,"},
        {"\"banks\":[{", "\"banks\":[{\"heat\":2,"},
        {"\"events\":[{", "\"events\":[{\"type\":\"hail\",\"round\":1},{"},
        {"\"reason\":\"close-in\"", "\"reason\":\"flank\""},
        {"\"measure\":\"distance\"", "\"measure\":\"glory\""},
        {"\"finished\":", "\"score\":7,\"finished\":"},
        {"\"rules\":{", "\"rules\":{\"ramming\":false,"},
        {"\"count\":30,", "\"count\":30,\"veterans\":0,"},
        {"{\"id\":\"laser\",", "{\"id\":\"laser\",\"heat\":0,"},
        {"\"player\":\"captain\"", "\"player\":\"oracle\""},
    };
    for (const change *each = changes; each < changes + COUNT_OF(changes); each++) {
        assert_resumes(stored_with(raid_text(ORDERS), each->old, each->new), true);
        int32_t line = 0;
        char *text = edited(raid_text(ORDERS), each->old, each->new, &line);
        fray_error error;
        REQUIRE(!fray_replay_parse(text, strlen(text), "", &error), "%s passes", each->new);
        REQUIRE(error.line == line && !strstr(error.message, "newer"), "%s", error.message);
        free(text);
    }
}
END_TEST

START_TEST(a_rule_that_this_release_lacks_leaves_a_battle_to_be_watched)
{
    assert_watch_only(stored_with(raid_text(ORDERS), "\"rules\":{", "\"rules\":{\"ramming\":true,"),
                      true);
    assert_watch_only(
        stored_with(raid_text(ORDERS), "\"nebula\":", "\"tides\":{\"every\":2},\"nebula\":"), true);
}
END_TEST

START_TEST(what_cannot_be_passed_over_is_said_to_be_newer)
{
    static const change changes[] = {
        {"\"cmd\":\"move\"", "\"cmd\":\"ram\""},
        {"\"preset\":\"standard\"", "\"preset\":\"moo9\""},
        {"{\"id\":\"laser\",", "{\"id\":\"quasar-lance\","},
    };
    for (const change *each = changes; each < changes + COUNT_OF(changes); each++) {
        int32_t line = 0;
        char *text = rewritten(edited(raid_text(ORDERS), each->old, each->new, &line), NULL, 0);
        assert_refused(text, strlen(text), line, "from a newer release");
        free(text);
    }
}
END_TEST

START_TEST(a_switch_that_a_replay_lacks_is_off_whatever_its_preset)
{
    char *text = stored_with(raid_text(ORDERS), "\"preset\":\"standard\"", "\"preset\":\"rotp\"");
    text = stored_with(text, "\"slow_colonies\":false,", "");
    fray_replay *replay = replay_of(text);
    ck_assert(!fray_replay_scenario(replay)->tactical.rules.slow_colonies);
    fray_replay_destroy(replay);
    assert_resumes(text, false);
}
END_TEST

void add_other_release_cases(Suite *suite)
{
    ADD_CASE(suite, "other releases", a_save_resumes_whatever_its_engine_number,
             a_replay_may_lack_keys_at_any_depth, a_key_that_is_taken_out_by_hand_is_noticed,
             a_value_that_differs_is_altered_for_this_engine_and_watched_for_another,
             what_a_newer_release_adds_is_passed_over,
             a_rule_that_this_release_lacks_leaves_a_battle_to_be_watched,
             what_cannot_be_passed_over_is_said_to_be_newer,
             a_switch_that_a_replay_lacks_is_off_whatever_its_preset);
}
