/* What an output may replace, and how the flags that name one are read. */
#include "sim/cases.h"
#include "support/sim_program.h"

#include <starfray/starfray.h>

#define COUNTER "counter mine.yaml --effort 0.01 -n 10 "

static void write_a_file_of_each_kind(void)
{
    write_file("ships.yaml", "designs: [{name: Pike, hull: medium, weapons: [{type: laser}]}]\n");
    write_file("mod.yaml", "components: [{id: laser, max_damage: 9}]\n");
    write_file("mine.yaml", "designs: [ships.yaml]\n"
                            "attacker: {stacks: [{design: Pike, count: 9}]}\n"
                            "defender: {stacks: [{design: Pike, count: 9}]}\n");
    write_file("notes.txt", "Dear diary\n");
    write_file("lint.yaml", "rules: {tabs: never}\nextends: default\n");
    write_file("b.png", "\x89PNG\r\n\x1a\n");
    write_file("empty", "");
    shell("\"$SIM\" run mine.yaml --record b.fray --json > outcome.json && cp mine.yaml old.yaml &&"
          "head -n 3 b.fray > cut.fray && ln -s mine.yaml soft && ln mine.yaml hard &&"
          "ln -s ships.yaml soft-ships");
}

START_TEST(a_kind_is_told_by_content)
{
    static const struct {
        const char *path;
        fray_file_kind kind;
    } files[] = {
        {"mine.yaml", FRAY_FILE_SCENARIO}, {"soft", FRAY_FILE_SCENARIO},
        {"ships.yaml", FRAY_FILE_DESIGNS}, {"mod.yaml", FRAY_FILE_DESIGNS},
        {"b.fray", FRAY_FILE_REPLAY},      {"cut.fray", FRAY_FILE_REPLAY},
        {"b.png", FRAY_FILE_PNG},          {"notes.txt", FRAY_FILE_OTHER},
        {"lint.yaml", FRAY_FILE_OTHER},    {"outcome.json", FRAY_FILE_OTHER},
        {"empty", FRAY_FILE_NONE},         {"missing", FRAY_FILE_NONE},
        {"/dev/null", FRAY_FILE_NONE},
    };
    write_a_file_of_each_kind();
    for (size_t index = 0; index < sizeof files / sizeof *files; index++)
        ck_assert_msg(fray_file_kind_of(files[index].path) == files[index].kind, "%s",
                      files[index].path);
}
END_TEST

START_TEST(no_output_replaces_an_input_or_a_file_of_another_kind)
{
    static const failure cases[] = {
        {"run mine.yaml --record mine.yaml", 1, "mine.yaml: is an input"},
        {"run mine.yaml --record soft", 1, "soft: is an input"},
        {"run mine.yaml --record ships.yaml", 1, "is a design file or mod"},
        {"run mine.yaml --record soft-ships", 1, "is a design file or mod"},
        {"run mine.yaml --mod mod.yaml --record mod.yaml", 1, "is an input"},
        {"run mine.yaml --record /dev/fd/3 3>> mine.yaml", 1, "is an input"},
        {"run swarm --record mine.yaml", 1, "is a scenario, and will not be replaced by a replay"},
        {"run swarm --record outcome.json", 1, "is a file of another kind"},
        {"serve swarm --record notes.txt < empty", 1, "is a file of another kind"},
        {COUNTER "-o hard", 1, "hard: is an input"},
        {COUNTER "-o ships.yaml", 1, "is a design file or mod"},
        {COUNTER "-o b.fray", 1, "is a replay"},
        {COUNTER "-o b.png", 1, "is a PNG picture"},
        {COUNTER "-o gone/best.yaml", 1, "cannot be written"},
        {"counter - -o mine.yaml < mine.yaml", 1, "is an input"},
        {"run swarm --record --json", 2, "--record needs a value"},
        {COUNTER "-o -h", 2, "--output needs a value"},
    };
    write_a_file_of_each_kind();
    shell("touch output errors && ls > .names && cksum $(grep -vx -e output -e errors .names) > "
          ".sums");
    assert_failures(cases, sizeof cases / sizeof *cases);
    shell("ls | cmp - .names && cksum $(grep -vx -e output -e errors .names) | cmp - .sums");
}
END_TEST

START_TEST(an_output_replaces_an_earlier_one_of_its_kind)
{
    write_a_file_of_each_kind();
    shell("\"$SIM\" run swarm --seed 3 --record b.fray > told &&"
          "\"$SIM\" run swarm --seed 3 --record empty > told && cmp b.fray empty &&"
          "\"$SIM\" " COUNTER "-o old.yaml > told && ! cmp -s old.yaml mine.yaml");
}
END_TEST

START_TEST(a_record_on_an_open_descriptor_is_appended)
{
    shell("run() { \"$SIM\" run swarm --seed 3 --record \"$1\"; } && run b.fray > told &&"
          "echo earlier | tee first log > log-3 && run /dev/stdout >> log &&"
          "cat first b.fray told | cmp - log && run /dev/fd/3 3>> log-3 > told &&"
          "cat first b.fray | cmp - log-3");
}
END_TEST

START_TEST(flags_may_follow_the_file_and_take_numbers_as_files_do)
{
    shell("\"$SIM\" random --budget 1000000 --seed 1000 --stacks 2-3 > plain &&"
          "\"$SIM\" random --budget 1e6 --seed 1,000 --stacks 2e0-3.0 | cmp - plain &&"
          "cp plain ./--json && \"$SIM\" odds -n 10 --json -- --json > odds &&"
          "POSIXLY_CORRECT=1 \"$SIM\" odds plain -n 1e1 --json | cmp - odds");
    static const failure cases[] = {
        {"random --budget 1.5", 2, "a whole number"},
        {"random --budget 10.000", 2, "a whole number"},
        {"random --seed 1e16", 2, "a whole number"},
    };
    assert_failures(cases, sizeof cases / sizeof *cases);
}
END_TEST

void add_output_file_cases(Suite *suite)
{
    ADD_CASE(suite, "output files", a_kind_is_told_by_content,
             no_output_replaces_an_input_or_a_file_of_another_kind,
             an_output_replaces_an_earlier_one_of_its_kind,
             a_record_on_an_open_descriptor_is_appended,
             flags_may_follow_the_file_and_take_numbers_as_files_do);
}
