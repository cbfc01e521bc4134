/* The encodings and escapes that a file may use. */
#include "support/scenario_loading.h"

#include <uchar.h>

/* Parses `units` behind a byte-order mark. */
static fray_scenario *parse_utf16(const char16_t *units, bool big_endian, fray_error *error)
{
    const char16_t *const pieces[] = {u"\ufeff", units};
    char bytes[1024];
    size_t size = 0;
    for (size_t piece = 0; piece < COUNT_OF(pieces); piece++) {
        for (const char16_t *unit = pieces[piece]; *unit; unit++, size += 2) {
            bytes[size + big_endian] = (char)(*unit & 0xff);
            bytes[size + !big_endian] = (char)(*unit >> 8);
        }
    }
    return fray_scenario_parse(bytes, size, "s.yaml", NULL, error);
}

START_TEST(utf16_is_read_in_either_byte_order)
{
    static const char16_t *const files[] = {
        u"name: é🚀\n" SIDES,
        u"\t\r\nname: é🚀\r\n\t# why\r\n" SIDES,
        u"{\"name\": \"é\\ud83d\\ude80\", \"attacker\": {}, \"defender\": {}}",
    };
    for (size_t index = 0; index < 2 * COUNT_OF(files); index++) {
        fray_scenario *scenario = parse_utf16(files[index / 2], index % 2, NULL);
        ck_assert_ptr_nonnull(scenario);
        ck_assert_str_eq(scenario->name, "é🚀");
        fray_scenario_destroy(scenario);
    }
}
END_TEST

START_TEST(an_error_in_utf16_has_its_place_and_cause)
{
    static const struct {
        const char16_t *text;
        const char *place;
        const char *cause;
    } files[] = {
        {u"seed: 1\nname: é\xd83d!\n" SIDES, "s.yaml:2:8", "not valid UTF-16"},
        {u"seed: 1\nname:\u00a0A\n" SIDES, "s.yaml:2:6", "no-break space"},
        {u"name: 🚀\nseed: x\n" SIDES, "s.yaml:2:7", "seed must be a whole number"},
        {u"", "s.yaml:1:1", "the file is empty"},
    };
    fray_error error;
    for (size_t index = 0; index < COUNT_OF(files); index++) {
        ck_assert_ptr_null(parse_utf16(files[index].text, false, &error));
        assert_error(&error, files[index].place, files[index].cause);
    }
    ck_assert_ptr_null(fray_scenario_parse("\xfe\xff\0a\0", 5, "s.yaml", NULL, &error));
    assert_error(&error, "s.yaml:1:2", "not valid UTF-16");
}
END_TEST

START_TEST(json_is_read_with_its_tabs_nulls_and_surrogates)
{
    fray_scenario *scenario = parsed(
        "{\n\t\"name\":\"\\ud83d\\ude80 \\\"a\\/b\\\" \\\\ud83d\",\"description\":null,\n"
        "\t\"attacker\":{\"stacks\":[{\"design\":\"Fighter\",\"count\":3}]},\"defender\":{}}");
    ck_assert_str_eq(scenario->name, "🚀 \"a/b\" \\ud83d");
    ck_assert_str_eq(scenario->description, "");
    ck_assert_int_eq(scenario->tactical.fleets[FRAY_ATTACKER].stacks[0].count, 3);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(surrogates_are_read_in_json_that_has_comments)
{
    fray_scenario *scenario = parsed("{\"name\": \"\\ud55c\\uD55C\\uD83D\\uDE80\", # why\n"
                                     "attacker: {}, defender: {},}");
    ck_assert_str_eq(scenario->name, "한한🚀");
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(half_a_surrogate_pair_is_refused_at_its_place)
{
    const fray_error error = refusal("{\"seed\": 1,\n\"name\": \"\\ud83d!\"}");
    assert_error(&error, "s.yaml:2:12", "invalid Unicode character escape");
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "source text", utf16_is_read_in_either_byte_order,
             an_error_in_utf16_has_its_place_and_cause,
             json_is_read_with_its_tabs_nulls_and_surrogates,
             surrogates_are_read_in_json_that_has_comments,
             half_a_surrogate_pair_is_refused_at_its_place);
}
