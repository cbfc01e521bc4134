/* This program has the replay code of a later release, as meson.build describes, and starfray-sim
 * is this one. Each must resume the other's saves. */
#include "library/cases.h"
#include "support/sim_program.h"

START_TEST(this_release_resumes_a_later_ones_save_and_says_that_it_is_newer)
{
    fray_replay *replay = fray_replay_load(TESTS_FOLDER "/format-1/save.fray", NULL);
    ck_assert_ptr_nonnull(replay);
    char *text = fray_replay_text(replay, NULL);
    ck_assert(strstr(text, "\"engine\":77,") && strstr(text, "{\"type\":\"round\",\"later\":1,"));
    write_file("later.fray", text);
    ASSERT_HOLDS(sim("check later.fray").output, "8 orders, verified, from a newer release");
    fray_text_destroy(text);
    fray_replay_destroy(replay);
}
END_TEST

START_TEST(a_later_release_resumes_this_ones_save)
{
    write_file("requests", "{\"cmd\": \"auto\"}\n{\"cmd\": \"auto\"}\n");
    ck_assert_int_eq(sim("serve siege --rules rotp --record now.fray < requests").code, 0);
    fray_replay *replay = fray_replay_load("now.fray", NULL);
    ck_assert(replay && fray_replay_verified(replay) && !fray_replay_is_newer(replay));
    ck_assert_int_lt(fray_replay_engine(replay), FRAY_ENGINE);
    const fray_order end = {.type = FRAY_ORDER_END};
    ck_assert_int_eq(fray_replay_apply(replay, &end, FRAY_REASON_NONE), FRAY_OK);
    fray_replay_destroy(replay);
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "later release",
             this_release_resumes_a_later_ones_save_and_says_that_it_is_newer,
             a_later_release_resumes_this_ones_save);
    add_old_replay_cases(suite);
}
