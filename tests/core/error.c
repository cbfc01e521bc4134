#include "core/cases.h"

#include "core/error.h"

#include <string.h>

static void assert_reads(const fray_error *error, const char *expected)
{
    char text[200];
    fray_error_describe(error, text, sizeof text);
    ck_assert_str_eq(text, expected);
}

START_TEST(an_error_gives_as_much_of_its_place_as_is_known)
{
    fray_error error = {
        .file = "a.yaml", .line = 3, .column = 7, .key = "hull", .message = "no such hull"};
    assert_reads(&error, "a.yaml:3:7: no such hull");
    error.column = 0;
    assert_reads(&error, "a.yaml:3: no such hull");
    error.line = 0;
    assert_reads(&error, "a.yaml: no such hull");
    error.file[0] = '\0';
    assert_reads(&error, "hull: no such hull");
    error.key[0] = '\0';
    assert_reads(&error, "no such hull");
}
END_TEST

START_TEST(a_description_is_cut_to_its_buffer)
{
    const fray_error error = {.file = "a.yaml", .line = 3, .message = "no such hull"};
    char text[9] = "intact";
    fray_error_describe(&error, text, 0);
    ck_assert_str_eq(text, "intact");
    fray_error_describe(&error, text, sizeof text);
    ck_assert_str_eq(text, "a.yaml:3");
}
END_TEST

START_TEST(setting_an_error_forgets_the_last_one)
{
    fray_error error = {.file = "a.yaml", .line = 3, .column = 7};
    ck_assert_int_eq(error_invalid(&error, "count", "%d is too many", 7), FRAY_INVALID);
    ck_assert_int_eq(error.status, FRAY_INVALID);
    ck_assert_int_eq(error.line, 0);
    assert_reads(&error, "count: 7 is too many");
}
END_TEST

START_TEST(an_error_may_quote_itself)
{
    fray_error error = {.key = "hull", .message = "no such hull"};
    error_set(&error, FRAY_INVALID, error.key, "Lancer: %s", error.message);
    assert_reads(&error, "hull: Lancer: no such hull");
}
END_TEST

START_TEST(keys_nest_from_the_inside_out)
{
    fray_error error = {.key = ""};
    error_within(&error, "at");
    error_within(&error, "stacks[%d]", 2);
    error_within(&error, "attacker");
    ck_assert_str_eq(error.key, "attacker.stacks[2].at");
}
END_TEST

START_TEST(a_caller_may_ask_for_no_error)
{
    error_within(NULL, "attacker");
    ck_assert_int_eq(error_no_memory(NULL), FRAY_NO_MEMORY);
}
END_TEST

START_TEST(every_status_has_a_text_of_its_own)
{
    const char *unknown = fray_status_text((fray_status)999);
    for (int32_t status = FRAY_OK; status <= FRAY_STOPPED; status++) {
        const char *text = fray_status_text((fray_status)status);
        ck_assert_str_ne(text, unknown);
        for (int32_t earlier = FRAY_OK; earlier < status; earlier++)
            ck_assert_str_ne(text, fray_status_text((fray_status)earlier));
    }
}
END_TEST

void add_error_cases(Suite *suite)
{
    ADD_CASE(suite, "errors", an_error_gives_as_much_of_its_place_as_is_known,
             a_description_is_cut_to_its_buffer, setting_an_error_forgets_the_last_one,
             an_error_may_quote_itself, keys_nest_from_the_inside_out,
             a_caller_may_ask_for_no_error, every_status_has_a_text_of_its_own);
}
