#include "core/cases.h"

#include "core/text.h"

#include <string.h>

/* Characters of one, two, three and four bytes, and how many bytes survive each cut. */
static const char mixed[] = "aé星🚀";
static const size_t kept_in[] = {[1] = 0, [2] = 1, [3] = 1, [4] = 3,  [5] = 3,  [6] = 3,
                                 [7] = 6, [8] = 6, [9] = 6, [10] = 6, [11] = 10};

static void assert_cut_for(const char *text, size_t size)
{
    ck_assert_uint_eq(strlen(text), kept_in[size]);
    ck_assert_mem_eq(text, mixed, kept_in[size]);
}

START_TEST(a_copy_is_cut_between_characters_and_says_so)
{
    for (size_t size = 1; size <= sizeof mixed; size++) {
        char field[sizeof mixed];
        ck_assert_int_eq(fray_text_copy(field, size, mixed), size == sizeof mixed);
        assert_cut_for(field, size);
    }
}
END_TEST

START_TEST(an_addition_is_cut_between_characters)
{
    for (size_t size = 2; size <= sizeof mixed; size++) {
        char text[sizeof mixed] = "a";
        text_append(text, size, "%s", mixed + 1);
        assert_cut_for(text, size);
    }
}
END_TEST

START_TEST(a_field_of_no_size_is_left_alone)
{
    char field[] = "intact";
    ck_assert(!fray_text_copy(field, 0, "x"));
    ck_assert_str_eq(field, "intact");
}
END_TEST

START_TEST(a_copy_may_overlap_its_source)
{
    char field[] = "heavy-laser";
    ck_assert(fray_text_copy(field, sizeof field, field + 6));
    ck_assert_str_eq(field, "laser");
}
END_TEST

START_TEST(an_id_is_cut_to_fit_and_null_is_not_given)
{
    char name[2 * FRAY_ID_SIZE] = "";
    memset(name, 'x', sizeof name - 1);
    const fray_id cut = fray_id_of(name);
    ck_assert_uint_eq(strlen(cut.text), FRAY_ID_SIZE - 1);
    const fray_id none = fray_id_of(NULL);
    ck_assert_str_eq(none.text, "");
}
END_TEST

START_TEST(printable_text_keeps_every_script_and_no_control_code)
{
    static const char *const cases[][2] = {
        {"é 戦 🚀", "é 戦 🚀"},
        {"a\x1b[2J\a\r\x7f", "a?[2J???"},
        {"a\tb\nc", "a b c"},
        {"\xc2\x9b \xe2\x80\xa8", "? ?"},
        {"\x9b \xc0\x9b \xed\xa0\x80", "? ?? ?\?\?"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        char field[32];
        fray_text_printable(field, sizeof field, cases[index][0]);
        ck_assert_str_eq(field, cases[index][1]);
    }
}
END_TEST

void add_text_cases(Suite *suite)
{
    ADD_CASE(suite, "text", a_copy_is_cut_between_characters_and_says_so,
             an_addition_is_cut_between_characters, a_field_of_no_size_is_left_alone,
             a_copy_may_overlap_its_source, an_id_is_cut_to_fit_and_null_is_not_given,
             printable_text_keeps_every_script_and_no_control_code);
}
