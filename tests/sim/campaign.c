/* The campaign command. */
#include "sim/cases.h"
#include "support/sim_program.h"

#include <starfray/campaign.h>

START_TEST(one_run_has_a_hash_and_a_history_and_many_have_odds)
{
    json_t *one =
        sim_json("campaign --seed 4 --policy static --race Darlok --difficulty hard --json");
    ASSERT_TEXT(one, "race", "darlok");
    ASSERT_TEXT(one, "difficulty", "hard");
    ck_assert_int_eq(json_integer_value(json_object_get(one, "runs")), 1);
    ck_assert_double_eq(json_number_value(json_object_get(one, "mean_battles")),
                        json_array_size(json_object_get(one, "history")));
    ck_assert(json_is_string(json_object_get(one, "hash")));
    json_decref(one);
    json_t *many = sim_json("campaign --seed 4 --policy static -n 3 --json");
    ck_assert_ptr_null(json_object_get(many, "history"));
    ck_assert(json_is_number(json_object_get(json_object_get(many, "won"), "high")));
    json_decref(many);
    ASSERT_HOLDS(sim("campaign --seed 4 --policy static").output, "Jump 1: ");
}
END_TEST

START_TEST(a_campaign_file_is_checked_and_bad_options_are_named)
{
    write_file("mine.yaml", fray_stock_campaign_text());
    ASSERT_HOLDS(sim("check mine.yaml").output, "campaign, \"The Road to Orion\"");
    write_file("empty.yaml", "name: Nothing\n");
    static const failure failures[] = {
        {"campaign --policy clever", 2, "adaptive, blind or static"},
        {"campaign --difficulty brutal", 2, "easy, normal or hard"},
        {"campaign --race vulcan", 1, "it has human, alkari"},
        {"campaign empty.yaml", 1, "not a campaign"},
    };
    assert_failures(failures, sizeof failures / sizeof *failures);
}
END_TEST

void add_campaign_cases(Suite *suite)
{
    ADD_CASE(suite, "campaign", one_run_has_a_hash_and_a_history_and_many_have_odds,
             a_campaign_file_is_checked_and_bad_options_are_named);
}
