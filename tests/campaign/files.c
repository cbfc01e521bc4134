/* Campaign files, packs that hold one, and saved runs. */
#include "campaign/cases.h"

#include <stdio.h>
#include <stdlib.h>

/* The text with its first `old` replaced. The caller frees it. */
static char *changed(const char *text, const char *old, const char *replacement)
{
    const char *found = strstr(text, old);
    ck_assert_msg(found, "no \"%s\"", old);
    const size_t size = strlen(text) + strlen(replacement) + 1;
    char *result = malloc(size);
    snprintf(result, size, "%.*s%s%s", (int)(found - text), text, replacement, found + strlen(old));
    return result;
}

typedef struct damage {
    const char *old;
    const char *replacement;
    const char *cause;
} damage;

START_TEST(a_bad_campaign_is_refused_with_its_line_and_cause)
{
    static const damage damages[] = {
        {"scale: 1000", "scale: 5", "from 100 to"},
        {"Destroyer", "Destroyr", "Destroyer"},
        {"Destroyer", "Fighter", "two designs are named"},
        {"systems: patrol", "systems: capital", "own place on the map"},
        {"race: sakkra", "race: psilon", "listed twice"},
        {"[*sector, ", "[*sector, *sector, ", "need 5 races"},
        {"player: cadet", "player: human", "must be a computer"},
        {"stars: [Star]", "stars: []", "stars"},
        {"sectors:", "sector:", "not a campaign"},
    };
    for (const damage *tried = damages; tried < damages + COUNT_OF(damages); tried++) {
        char *text = changed(plain_campaign_text("patrol"), tried->old, tried->replacement);
        fray_error error;
        ck_assert_msg(!fray_campaign_parse(text, strlen(text), "c.yaml", NULL, &error), "%s", text);
        ASSERT_HOLDS(error.message, tried->cause);
        ck_assert_str_eq(error.file, "c.yaml");
        ck_assert_int_gt(error.line, 0);
        free(text);
    }
}
END_TEST

START_TEST(a_packs_campaign_replaces_the_stock_one_and_its_runs_outlive_the_pack)
{
    enter_scratch();
    write_file("p/pack.yaml", "campaigns: [c.yaml]\nrules: moo1\n"
                              "components: [{id: dart, like: laser, max_damage: 9}]\n");
    char *text = changed(plain_campaign_text("patrol"), "weapons: laser", "weapons: dart");
    write_file("p/c.yaml", text);
    const fray_load_options with_pack = {(const char *const[]){"p"}, .mod_count = 1};
    fray_error error;
    fray_campaign *campaign = _i == 0   ? fray_campaign_load(NULL, &with_pack, &error)
                              : _i == 1 ? fray_campaign_load("p", NULL, &error)
                                        : fray_campaign_load("p/c.yaml", NULL, &error);
    ck_assert_msg(campaign, "%s", error.message);
    ck_assert_str_eq(fray_campaign_name(campaign), "Plain");
    const fray_run_options options = fray_run_defaults();
    fray_run *run = fray_run_create(campaign, &options, NULL);
    ck_assert_int_eq(fray_run_save(run, "run.json", NULL), FRAY_OK);
    ck_assert_int_eq(fray_file_kind_of("run.json"), FRAY_FILE_RUN);
    ck_assert_int_eq(fray_file_kind_of("p/c.yaml"), FRAY_FILE_CAMPAIGN);
    ck_assert_int_eq(remove("p/pack.yaml"), 0);
    fray_run *loaded = fray_run_load("run.json", &error);
    ck_assert_msg(loaded, "%s", error.message);
    fray_scenario *preview = fray_run_preview(loaded, 0, NULL);
    ck_assert_int_eq(fray_catalogue_find(preview->catalogue, "dart")->max_damage, 9);
    ck_assert(preview->tactical.rules.delayed_retreat);
    fray_scenario_destroy(preview);
    fray_run_destroy(loaded);
    fray_run_destroy(run);
    fray_campaign_destroy(campaign);
    free(text);
}
END_TEST

START_TEST(a_damaged_save_is_refused_with_its_cause)
{
    static const damage damages[] = {
        {"\"run_format\":1", "\"run_format\":2", "of format 2"},
        {"\"run_format\":1,", "", "not a saved run"},
        {"\"slot_6\":-1", "\"slot_6\":0", "slots do not agree"},
        {"\"built\":100", "\"built\":90", "do not add up"},
        {"\"technology\":0", "\"technology\":9000", "more has been spent"},
        {"\"phase\":\"planning\"", "\"phase\":\"battle\"", "cannot go on"},
        {"\"at\":0", "\"at\":90", "map does not agree"},
        {"\"picks_left\":0,", "", "picks_left"},
        {"\"hull\":\"small\"", "\"hull\":\"smal\"", "smal"},
    };
    fray_run *run = run_of(plain_campaign_text("patrol"), 1, NULL);
    char *sound = fray_run_text(run, NULL);
    fray_error error;
    for (const damage *tried = damages; tried < damages + COUNT_OF(damages); tried++) {
        char *text = changed(sound, tried->old, tried->replacement);
        ck_assert_msg(!fray_run_parse(text, strlen(text), "run.json", &error), "%s", tried->cause);
        ASSERT_HOLDS(error.message, tried->cause);
        free(text);
    }
    for (size_t size = 0; size + 2 < strlen(sound); size += 997)
        ck_assert_ptr_null(fray_run_parse(sound, size, "run.json", &error));
    fray_text_destroy(sound);
    fray_run_destroy(run);
}
END_TEST

START_TEST(damage_to_a_save_is_reported_at_a_line_of_its_own)
{
    fray_run *run = run_of(plain_campaign_text("patrol"), 1, NULL);
    char *sound = fray_run_text(run, NULL);
    char *text = changed(sound, "\"built\":20,", "\"built\":-1,");
    fray_error error;
    ck_assert_ptr_null(fray_run_parse(text, strlen(text), "run.json", &error));
    char *line = strtok(text, "\n");
    for (int32_t number = 1; number < error.line; number++)
        line = strtok(NULL, "\n");
    ASSERT_HOLDS(line, "\"built\":-1,");
    ASSERT_HOLDS(line, "Bomber");
    ck_assert(!strstr(line, "Fighter") && !strstr(line, "Destroyer"));
    free(text);
    fray_text_destroy(sound);
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_save_keeps_a_name_that_looks_like_json)
{
    const fray_design design = {.name = "A\",{[{\\", .hull = {"small"}};
    fray_run *run = plain_run("patrol");
    act(run, (fray_action){FRAY_ACTION_DESIGN, .design = &design});
    fray_run *loaded = saved_and_loaded(run);
    ck_assert_str_eq(loaded->designs[SPARE_SLOT].design.name, design.name);
    ck_assert_uint_eq(fray_run_hash(loaded), fray_run_hash(run));
    fray_run_destroy(loaded);
    fray_run_destroy(run);
}
END_TEST

START_TEST(a_save_needs_one_record_for_each_battle)
{
    fray_run *run = run_of(plain_campaign_text("patrol"), 1, NULL);
    act(run, (fray_action){.type = FRAY_ACTION_JUMP});
    char *text = fray_run_text(run, NULL);
    /* These two are the last keys of a save, so one is dropped by moving what follows it. */
    char *battles = strstr(text, "\"battles\":");
    char *records = strstr(text, "\"records\":");
    if (_i == 0)
        memmove(battles, records, strlen(records) + 1);
    else
        memcpy(records, "}}", sizeof "}}");
    fray_error error;
    ck_assert_ptr_null(fray_run_parse(text, strlen(text), "run.json", &error));
    ASSERT_HOLDS(error.message, "do not agree with their records");
    fray_text_destroy(text);
    fray_run_destroy(run);
}
END_TEST

/* The file is never written again. It was saved in the middle of its third battle. */
START_TEST(a_run_of_format_1_opens_whole_and_plays_on)
{
    fray_error error;
    fray_run *run = fray_run_load(TESTS_FOLDER "/campaign/run-format-1.json", &error);
    ck_assert_msg(run, "%s", error.message);
    const fray_run_view view = view_of(run);
    ck_assert_int_eq(view.phase, FRAY_RUN_BATTLE);
    ck_assert_int_eq(view.battle_count, 3);
    ck_assert_str_eq(view.race->race.text, "psilon");
    for (int32_t battle = 0; battle < view.battle_count; battle++) {
        fray_replay *replay = fray_run_replay(run, battle, NULL);
        fray_outcome outcome;
        ck_assert_int_eq(fray_replay_length(replay), run->records[battle].order_count + 1);
        ck_assert((fray_replay_outcome(replay, &outcome) == FRAY_OK) == (battle < 2));
        fray_replay_destroy(replay);
    }
    while (!fray_run_is_over(run->phase))
        ck_assert_int_eq(fray_run_play_phase(run, FRAY_POLICY_BLIND, NULL), FRAY_OK);
    fray_run_destroy(run);
}
END_TEST

void add_file_cases(Suite *suite)
{
    TCase *files = ADD_CASE(
        suite, "files", a_bad_campaign_is_refused_with_its_line_and_cause,
        a_damaged_save_is_refused_with_its_cause, damage_to_a_save_is_reported_at_a_line_of_its_own,
        a_save_keeps_a_name_that_looks_like_json, a_run_of_format_1_opens_whole_and_plays_on);
    tcase_add_loop_test(
        files, a_packs_campaign_replaces_the_stock_one_and_its_runs_outlive_the_pack, 0, 3);
    tcase_add_loop_test(files, a_save_needs_one_record_for_each_battle, 0, 2);
}
