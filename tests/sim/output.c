/* Names stay text wherever they are written, and a write that fails is an error. */
#include "core/numbers.h"
#include "sim/cases.h"
#include "support/sim_program.h"

#include <glob.h>
#include <sys/resource.h>

#define NAMED "name: &evil \"=a,\\\"\\e[2J\\u009b\\a\\r\\x7fz\"\n"
#define NAME "=a,\"\x1b[2J\xc2\x9b\a\r\x7fz"

/* A scenario of each model, with that name wherever one may stand. */
static const char *const scenarios[] = {
    NAMED "components: {id: *evil, like: death-ray}\n"
          "attacker: {name: *evil, stacks: {count: 1, design:\n"
          "  {name: *evil, hull: small, weapons: *evil}}}\n"
          "defender: {colony: {name: *evil, population: 5}}\n",
    NAMED "model: armada\nunits: {id: cruiser, name: *evil}\ndefender: {name: *evil}\n"
          "attacker: {name: *evil, fleets: [&fleet {name: *evil, units: {cruiser: 1}}, *fleet]}\n",
    NAMED "model: attrition\nsystem_name: *evil\n"
          "attacker: &side {name: *evil, fleets: {name: *evil, ships: 9}}\n"
          "defender: {<<: *side, garrison: 1}\n",
    NAMED "model: ground\nmap: j..d\n",
};

static result harmless_run(const char *arguments, int code)
{
    const result ran = sim(arguments);
    ck_assert_msg(ran.code == code, "%s: %.1500s", arguments, ran.errors);
    ck_assert_msg(!strpbrk(ran.output, "\x1b\x9b\a\r\x7f"), "%s", arguments);
    ck_assert_msg(!strpbrk(ran.errors, "\x1b\x9b\a\r\x7f"), "%s", arguments);
    return ran;
}

START_TEST(no_name_in_any_model_harms_a_terminal_or_a_spreadsheet)
{
    for (size_t model = 0; model < COUNT_OF(scenarios); model++) {
        write_file("s.yaml", scenarios[model]);
        ASSERT_HOLDS(harmless_run("run s.yaml", 0).output, "?[2J");
        ASSERT_HOLDS(harmless_run("odds s.yaml -n 2", 0).output, "?[2J");
        harmless_run("run s.yaml --json", 0);
        harmless_run("odds s.yaml -n 2 --json", 0);
        ck_assert_ptr_null(strpbrk(harmless_run("odds s.yaml -n 2 --csv", 0).output, "=\""));
    }
}
END_TEST

START_TEST(nor_does_one_in_a_design_a_replay_a_warning_or_an_error)
{
    write_file("s.yaml", scenarios[0]);
    write_file("bad\x1b[2J.yaml", "\"\\e[2J\": 1");
    ASSERT_HOLDS(harmless_run("run s.yaml --record s.fray", 0).errors, "?[2J");
    ASSERT_HOLDS(harmless_run("replay s.fray --log", 0).output, "?[2J");
    ASSERT_HOLDS(harmless_run("design s.yaml", 0).output, "?[2J");
    ASSERT_HOLDS(harmless_run("design s.yaml --json", 0).output, "\\u001B[2J");
    ASSERT_HOLDS(harmless_run("check s.yaml bad*", 1).errors, "bad?[2J.yaml");
    ASSERT_HOLDS(harmless_run("check s.yaml bad* --json", 1).output, "key \\\"?[2J");
    write_file("requests", "{\"cmd\": \"state\"}\n{\"cmd\": \"\\u001b[2J\"}\n");
    ASSERT_HOLDS(harmless_run("serve s.yaml <requests", 0).output, "\\u001B[2J");
}
END_TEST

START_TEST(json_gives_a_name_back_exactly)
{
    write_file("s.yaml", scenarios[0]);
    json_t *outcome = sim_json("run s.yaml --json");
    ASSERT_TEXT(outcome, "attacker/stacks/0/name", NAME);
    json_decref(outcome);
}
END_TEST

START_TEST(a_failed_write_is_an_error)
{
    static const failure cases[] = {
        {"catalogue >&-", 1, "cannot write the output"},
        {"run first-contact >/dev/full", 1, "cannot write the output"},
        {"run armada-raid --json >/dev/full", 1, "cannot write the output"},
        {"run attrition-outpost >/dev/full", 1, "cannot write the output"},
        {"run ground-arena --csv >/dev/full", 1, "cannot write the output"},
        {"run first-contact --record /dev/full", 1, "/dev/full: cannot be written"},
    };
    assert_failures(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_save_past_a_limit_on_file_size_leaves_nothing_behind)
{
    enter_scratch();
    const struct rlimit small = {.rlim_cur = 8192, .rlim_max = RLIM_INFINITY};
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &small), 0);
    const result ran = sim("run fleet-action --record b.fray");
    ck_assert_int_eq(ran.code, 1);
    ASSERT_HOLDS(ran.errors, "b.fray: cannot be written");
    glob_t found;
    ck_assert_int_eq(glob("*.fray", 0, NULL, &found), GLOB_NOMATCH);
    ck_assert_int_eq(glob(".starfray*", 0, NULL, &found), GLOB_NOMATCH);
}
END_TEST

void add_output_cases(Suite *suite)
{
    ADD_CASE(suite, "output", no_name_in_any_model_harms_a_terminal_or_a_spreadsheet,
             nor_does_one_in_a_design_a_replay_a_warning_or_an_error,
             json_gives_a_name_back_exactly, a_failed_write_is_an_error,
             a_save_past_a_limit_on_file_size_leaves_nothing_behind);
}
