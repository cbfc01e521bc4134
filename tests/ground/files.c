/* Ground scenarios as files. */
#include "ground/cases.h"
#include "support/scratch.h"

#include <stdio.h>

static fray_scenario *parse(const char *keys, fray_warnings *warnings, fray_error *error)
{
    char text[1024];
    snprintf(text, sizeof text, "model: ground\n%s\n", keys);
    return fray_scenario_parse(text, strlen(text), "g.yaml",
                               &(fray_load_options){.warnings = warnings}, error);
}

static void assert_reads(const char *keys, const char *picture, size_t warning_count)
{
    fray_warnings warnings = {NULL, 0};
    fray_error error;
    fray_scenario *scenario = parse(keys, &warnings, &error);
    ck_assert_msg(scenario, "%s", error.message);
    fray_ground_battle *battle = fray_ground_battle_create(scenario, 1, NULL);
    ck_assert_str_eq(picture_of(battle), picture);
    ck_assert_uint_eq(warnings.count, warning_count);
    fray_warnings_release(&warnings);
    fray_ground_battle_destroy(battle);
    fray_scenario_destroy(scenario);
}

START_TEST(pieces_are_given_as_cells_blocks_or_a_map)
{
    assert_reads("attacker: {jedi: [[0, 0], [0, 2]]}\ndefender: {droids: [[2, 1, 2, 2]]}\n"
                 "size: [4, 3]",
                 "j.../..dd/j.dd/", 0);
    assert_reads("size: [3, 1]\nAttacker: {Jedi: [0, 0]}\ndefender: {droids: []}", "j../", 0);
    assert_reads("size: [3, 3]\nmap: |\n  j.d\n\n  .d\ndefender: {droids: [[0, 1]]}",
                 "j.d/d../.d./", 0);
    assert_reads("size: [2, 2]\nmap: [.j, d.]", ".j/d./", 0);
    assert_reads("size: [3, 2]\ndefender: {droids: [[0, 0, 3, 1], [0, 0, 1, 2]]}", "ddd/d../", 1);
}
END_TEST

START_TEST(a_bad_file_is_refused_with_its_place_and_cause)
{
    static const struct {
        const char *keys;
        int32_t line;
        const char *cause;
    } cases[] = {
        {"size: 96", 2, "[width, height]"},
        {"size: [1025, 4]", 2, "width must be from 1 to 1024"},
        {"rules: {k1: 9}", 2, "k1 must be from 0 to 8"},
        {"rules: {fire: 0.5}", 2, "whole number"},
        {"rules: {unjamm: true}", 2, "unjam\"?"},
        {"attacker:\n  droids: [[1, 1]]", 3, "its keys are jedi"},
        {"attacker:\n  jedi: 10", 3, "a cell is written [x, y]"},
        {"attacker:\n  jedi:\n    - [1, 1]\n    - [1, 2, 3]", 5, "a cell is written [x, y]"},
        {"attacker:\n  jedi: [[96, 0]]", 3, "to [95, 63]"},
        {"attacker:\n  jedi: [[-1, 0]]", 3, "x must be from 0 to 95"},
        {"attacker:\n  jedi: [[1, 1, 0, 2]]", 3, "width must be from 1"},
        {"defender:\n  droids: [[90, 60, 4, 5]]", 3, "this block reaches [93, 64]"},
        {"attacker: {jedi: [[5, 6]]}\ndefender: {droids: [[4, 4, 4, 4]]}", 3,
         "a jedi is already at [5, 6]"},
        {"map:\n  - ..d\n  - .x.", 4, "cell [1, 1] must be d"},
        {"size: [2, 1]\nmap: [...]", 3, "wider than the field"},
        {"size: [2, 1]\nmap: [.., ..]", 3, "taller than the field"},
        {"map: [[d]]", 2, "a row of the map must be a single value"},
        {"nebula: true", 2, "unknown key \"nebula\""},
        {"size: [1024, 1024]\ndefender:\n  droids: [&a [0, 0, 1024, 1024], *a, *a, *a, *a, *a, *a, "
         "*a, *a, *a, *a, *a, *a, *a, *a, *a, *a]",
         4, "the limit is 16777216 cells"},
        {"size: [1024, 1024]\nrules: {k2: 100}\nattacker: {jedi: [0, 0, 24, 1024]}\n"
         "defender: {droids: [24, 0, 1000, 1024]}",
         3, "a billion rolls"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        fray_error error;
        ck_assert_msg(!parse(cases[index].keys, NULL, &error), "%s loads", cases[index].keys);
        ASSERT_HOLDS(error.message, cases[index].cause);
        ck_assert_msg(error.line == cases[index].line, "%s: line %d", error.message, error.line);
    }
}
END_TEST

START_TEST(a_field_is_written_as_blocks)
{
    fray_scenario *scenario = parse(
        "size: [8, 3]\nrules: {k1: 4, unjam: yes}\nmap: [j..dd.dd, ...dd.dd, j..ddd]", NULL, NULL);
    char *text = fray_scenario_text(scenario, NULL);
    ck_assert_str_eq(text, "format: 1\n"
                           "model: ground\n"
                           "size: [8, 3]\n"
                           "rules: {unjam: true}\n"
                           "attacker: {jedi: [[0, 0], [0, 2]]}\n"
                           "defender: {droids: [[3, 0, 2, 2], [6, 0, 2, 2], [3, 2, 3, 1]]}\n");
    fray_text_destroy(text);
    fray_scenario_destroy(scenario);
}
END_TEST

START_TEST(the_most_intricate_field_is_saved_as_a_map_and_opens_again)
{
    fray_scenario *scenario = fray_scenario_create(FRAY_MODEL_GROUND);
    fray_ground *ground = scenario->ground;
    ground->width = ground->height = FRAY_GROUND_MAX_SIZE;
    for (int32_t y = 0; y < ground->height; y++)
        for (int32_t x = 0; x < ground->width; x++)
            ground->cells[y][x] = (x + y) % 2 ? FRAY_GROUND_DROID : FRAY_GROUND_JEDI;
    ground->cells[0][0] = FRAY_GROUND_EMPTY;
    enter_scratch();
    ck_assert_int_eq(fray_scenario_save(scenario, "g.yaml", NULL), FRAY_OK);
    fray_scenario *read = fray_scenario_load("g.yaml", NULL, NULL);
    ck_assert_ptr_nonnull(read);
    ck_assert(memcmp(read->ground->cells, ground->cells, sizeof ground->cells) == 0);
    fray_scenario_destroy(read);
    fray_scenario_destroy(scenario);
}
END_TEST

void add_file_cases(Suite *suite)
{
    ADD_CASE(suite, "files", pieces_are_given_as_cells_blocks_or_a_map,
             a_bad_file_is_refused_with_its_place_and_cause, a_field_is_written_as_blocks,
             the_most_intricate_field_is_saved_as_a_map_and_opens_again);
}
