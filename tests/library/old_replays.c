/* The replays and saves of release 0.1.0. What is expected here can be read in the files. */
#include "library/cases.h"

#include <stdio.h>

typedef struct old_replay {
    const char *name;
    fray_preset preset;
    int32_t orders;
    uint64_t hash; /* after the last */
} old_replay;

static const old_replay old_replays[] = {
    {"siege", FRAY_PRESET_STANDARD, 80, UINT64_C(0xb5c3b03da42721d9)},
    {"moo1", FRAY_PRESET_MOO1, 11, UINT64_C(0x24a87664d83b2256)},
    {"rotp", FRAY_PRESET_ROTP, 12, UINT64_C(0xd1073e5d2ea81ae2)},
    {"rotp-stand-off", FRAY_PRESET_ROTP, 0, UINT64_C(0x7acb01fd4cf4a23c)},
    {"bombardment", FRAY_PRESET_STANDARD, 1, UINT64_C(0x7bed53138715a2fb)},
    {"mod", FRAY_PRESET_STANDARD, 7, UINT64_C(0xeafc7029644a658b)},
    {"save", FRAY_PRESET_STANDARD, 8, UINT64_C(0xfd41e4a64814839e)},
};
enum { OLD_REPLAY_COUNT = sizeof old_replays / sizeof *old_replays };

static fray_replay *verified(const char *name)
{
    char path[FRAY_PATH_SIZE];
    snprintf(path, sizeof path, "%s/format-1/%s.fray", TESTS_FOLDER, name);
    fray_error error;
    fray_replay *replay = fray_replay_load(path, &error);
    ck_assert_msg(replay, "%s:%d: %s", name, error.line, error.message);
    ck_assert_msg(fray_replay_verified(replay) && !fray_replay_is_newer(replay), "%s", name);
    return replay;
}

static uint64_t last_hash(const fray_replay *replay)
{
    return fray_replay_step(replay, fray_replay_length(replay) - 1)->hash;
}

/* Takes ownership of `replay`. */
static fray_replay *saved_and_loaded(fray_replay *replay)
{
    char *text = fray_replay_text(replay, NULL);
    ck_assert_ptr_nonnull(text);
    fray_replay *loaded = fray_replay_parse(text, strlen(text), "", NULL);
    ck_assert(loaded && fray_replay_verified(loaded));
    ck_assert_int_eq(fray_replay_engine(loaded), FRAY_ENGINE);
    ck_assert_uint_eq(last_hash(loaded), last_hash(replay));
    fray_text_destroy(text);
    fray_replay_destroy(replay);
    return loaded;
}

START_TEST(old_replays_are_verified)
{
    for (const old_replay *old = old_replays; old < old_replays + OLD_REPLAY_COUNT; old++) {
        fray_replay *replay = verified(old->name);
        ck_assert_int_eq(fray_replay_engine(replay), 1);
        ck_assert_int_eq(fray_replay_scenario(replay)->tactical.rules.preset, old->preset);
        ck_assert_int_eq(fray_replay_length(replay), old->orders + 1);
        ck_assert_uint_eq(last_hash(replay), old->hash);
        fray_replay_destroy(replay);
    }
}
END_TEST

START_TEST(old_replays_that_are_saved_again_go_on_with_the_same_rules_and_dice)
{
    for (const old_replay *old = old_replays; old < old_replays + OLD_REPLAY_COUNT; old++) {
        fray_replay *whole = verified(old->name);
        fray_replay *resumed = verified(old->name);
        fray_replay_rewind(resumed, old->orders / 4);
        resumed = saved_and_loaded(resumed);
        for (int32_t index = fray_replay_length(resumed); index <= old->orders; index++) {
            const fray_step *step = fray_replay_step(whole, index);
            ck_assert_int_eq(fray_replay_apply(resumed, &step->order, step->reason), FRAY_OK);
        }
        ck_assert_uint_eq(last_hash(resumed), old->hash);
        fray_replay_destroy(resumed);
        fray_replay_destroy(whole);
    }
}
END_TEST

START_TEST(old_saves_are_fought_to_their_end)
{
    static const char *const saves[] = {"save", "rotp", "mod", NULL};
    fray_ai *captain = fray_ai_create(FRAY_PLAYER_CAPTAIN);
    for (const char *const *name = saves; *name; name++) {
        fray_replay *replay = verified(*name);
        fray_outcome outcome;
        ck_assert_int_eq(fray_replay_outcome(replay, &outcome), FRAY_WRONG_PHASE);
        while (fray_replay_outcome(replay, &outcome) != FRAY_OK) {
            fray_reason reason = FRAY_REASON_NONE;
            const fray_battle *battle = fray_replay_battle(replay, fray_replay_length(replay) - 1);
            const fray_order order = fray_ai_order(captain, battle, &reason);
            REQUIRE(fray_replay_apply(replay, &order, reason) == FRAY_OK, "%s stops", *name);
        }
        fray_replay_destroy(saved_and_loaded(replay));
    }
    fray_ai_destroy(captain);
}
END_TEST

START_TEST(an_old_save_keeps_its_mod)
{
    fray_replay *replay = verified("mod");
    const fray_catalogue *parts = fray_replay_scenario(replay)->catalogue;
    ck_assert_int_eq(fray_catalogue_find(parts, "laser")->max_damage, 9);
    ck_assert_int_eq(fray_catalogue_find(parts, "eel")->range, 3);
    ck_assert(!fray_catalogue_find(parts, "heavy-laser")->custom);
    fray_replay_destroy(replay);
}
END_TEST

START_TEST(old_replays_show_the_values_that_were_mended)
{
    fray_replay *replay = verified("rotp");
    fray_view view;
    fray_replay_view(replay, fray_replay_length(replay) - 1, &view);
    ck_assert_int_eq(view.stacks[1].presence, FRAY_RETREATED);
    ck_assert_double_eq(view.stacks[1].condition.hull, 100);
    ck_assert(!fray_replay_scenario(replay)->tactical.rules.old_custom_figures);
    fray_replay_destroy(replay);

    replay = verified("bombardment");
    char *log = fray_replay_log(replay, FRAY_LOG_COMPACT);
    ck_assert(strstr(log, "Unopposed\n  Sapper bombards") && !strstr(log, "Round"));
    fray_text_destroy(log);
    fray_replay_destroy(replay);
}
END_TEST

void add_old_replay_cases(Suite *suite)
{
    ADD_CASE(suite, "old replays", old_replays_are_verified,
             old_replays_that_are_saved_again_go_on_with_the_same_rules_and_dice,
             old_saves_are_fought_to_their_end, an_old_save_keeps_its_mod,
             old_replays_show_the_values_that_were_mended);
}
