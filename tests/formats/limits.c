/* What is within the limits loads, and what is past one is told which. */
#include "formats/cases.h"
#include "support/scenario_loading.h"

#include <stdio.h>
#include <stdlib.h>

/* `before`, then `count` times `piece`, then `after`. */
static char *repeated(const char *before, const char *piece, size_t count, const char *after)
{
    char *text = malloc(strlen(before) + count * strlen(piece) + strlen(after) + 1);
    ck_assert_ptr_nonnull(text);
    char *end = stpcpy(text, before);
    for (size_t index = 0; index < count; index++)
        end = stpcpy(end, piece);
    stpcpy(end, after);
    return text;
}

static void assert_past_limit(char *text, const char *cause)
{
    const fray_error error = refusal(text);
    ASSERT_HOLDS(error.message, cause);
    free(text);
}

START_TEST(each_limit_is_named_when_it_is_passed)
{
    assert_past_limit(repeated(SIDES, "# padding\n", 900000, ""), "the limit is 8 MB");
    assert_past_limit(repeated("templates: ", "[", 100000, ""), "the limit is 64 levels");
    assert_past_limit(repeated(SIDES "name: ", "é", 64, ""), "the limit is 127 bytes");
    assert_past_limit(repeated(SIDES "name: ", "x", 5000, ""), "the limit is 4096 bytes");
    assert_past_limit(
        repeated("templates: [&a [0]", ", &b [*a, *a, *a, *a], &a [*b, *b, *b, *b]", 30, "]"),
        "too many values");
    assert_past_limit(repeated("templates: [", "&a 0,", 100001, "]"), "too many anchors");
    assert_past_limit(repeated(SIDES "designs: [", "{},", 100001, "]"), "too many designs");
    char keys[2048] = "";
    for (int32_t index = 0; index <= 100; index++)
        snprintf(keys + strlen(keys), sizeof keys - strlen(keys), "k%d: 1\n", index);
    assert_past_limit(strdup(keys), "too many keys");
}
END_TEST

/* Building the tree would stop sooner, at the repeated key. */
START_TEST(a_large_file_meets_the_limits_before_its_tree_is_built)
{
    assert_past_limit(repeated("name: A\nname: B\ntemplates: [&a [", "0,", 100000,
                               "], *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a,"
                               " *a, *a, *a, *a, *a, *a, *a, *a, *a]"),
                      "too many values");
}
END_TEST

START_TEST(a_replays_line_may_hold_long_texts_but_not_endless_values)
{
    static const char *const cases[][4] = {
        {"{\"a\": [", "{},", "0]}", "too many values"},
        {"{\"a\": \"\\\"", "{},", "\"}", "does not begin with a header"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        char *text = repeated(cases[index][0], cases[index][1], 100000, cases[index][2]);
        fray_error error;
        ck_assert_ptr_null(fray_replay_parse(text, strlen(text), "r", &error));
        assert_error(&error, "r:1:1", cases[index][3]);
        free(text);
    }
}
END_TEST

START_TEST(four_megabytes_of_the_smallest_values_load_nested_32_deep)
{
    char *opening = repeated(SIDES "templates: ", "[", 32, "");
    char *closing = repeated("", "]", 32, "");
    char *text = repeated(opening, "0,", 2 << 20, closing);
    fray_scenario_destroy(parsed(text));
    free(opening);
    free(closing);
    free(text);
}
END_TEST

START_TEST(the_largest_forces_load)
{
    static const char *const files[] = {
        "attacker: {stacks: [{design: Fighter, count: 1000000}, {count: 1, design:\n"
        "  {name: A, hull: huge, weapons: {type: laser, count: 9999}}}]}\n"
        "defender: {colony: {population: 1000000, factories: 1000000, bases: 10000}}",
        "model: armada\nattacker: {fleets: {units: {cruiser: 20000000}}}\ndefender: {}",
        "model: attrition\nattacker: {fleets: {ships: 1000000}}\ndefender: {garrison: 1000000}",
        "model: ground\nsize: [1024, 1024]\ndefender: {droids: [0, 0, 1024, 1024]}",
    };
    for (size_t index = 0; index < COUNT_OF(files); index++)
        fray_scenario_destroy(parsed(files[index]));
}
END_TEST

void add_limit_cases(Suite *suite)
{
    ADD_CASE(suite, "limits", each_limit_is_named_when_it_is_passed,
             a_large_file_meets_the_limits_before_its_tree_is_built,
             a_replays_line_may_hold_long_texts_but_not_endless_values,
             four_megabytes_of_the_smallest_values_load_nested_32_deep, the_largest_forces_load);
}
