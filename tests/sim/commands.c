/* starfray-sim from the outside: its output, its errors and its exit codes. */
#include "core/numbers.h"
#include "sim/cases.h"
#include "support/sim_program.h"

#include <starfray/starfray.h>

#include <stdio.h>
#include <unistd.h>

/* Unarmed scouts that may not leave, against a sure killer: the outcome follows from the rules. */
static const char massacre[] =
    "seed: 5\n"
    "attacker: {stacks: [{count: 10, design: {name: Reaper, hull: huge, tech: 50,\n"
    "  computer: battle-computer-11, weapons: [{type: ion-cannon, count: 20}]}}]}\n"
    "defender: {retreat: never, stacks: [{design: {name: Moth, hull: small}, count: 4}]}\n";

static const char siege[] = "attacker: {stacks: [{design: Bomber, count: 30}]}\n"
                            "defender: {tech: 4, colony: {name: Vega, population: 9, bases: 1}}\n";

START_TEST(run_prints_the_outcome_as_json)
{
    write_file("s.yaml", massacre);
    json_t *outcome = sim_json("run s.yaml --json");
    ASSERT_TEXT(outcome, "model", "tactical");
    ASSERT_TEXT(outcome, "winner", "attacker");
    ASSERT_TEXT(outcome, "ended", "no-conflict");
    ASSERT_TEXT(outcome, "defender/stacks/0/name", "Moth");
    ASSERT_NUMBER(outcome, "seed", 5);
    ASSERT_NUMBER(outcome, "attacker/stacks/0/survived", 10);
    ASSERT_NUMBER(outcome, "defender/stacks/0/lost", 4);
    ASSERT_NUMBER(outcome, "defender/hull_points_lost", 4);
    ck_assert(json_is_false(json_at(outcome, "bioweapons_used")));
    ck_assert_uint_eq(json_string_length(json_at(outcome, "hash")), 16);
    json_t *piped = sim_json("run --json - < s.yaml");
    ck_assert(json_equal(outcome, piped));
    json_decref(outcome);
    json_decref(piped);
}
END_TEST

START_TEST(the_log_and_the_json_tell_of_one_battle_whose_fresh_seed_repeats_it)
{
    for (int32_t index = 0; fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index); index++) {
        char arguments[256];
        snprintf(arguments, sizeof arguments, "run %s --json",
                 fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index));
        json_t *outcome = sim_json(arguments);
        snprintf(arguments, sizeof arguments, "run %s --seed %lld",
                 fray_stock_scenario_id(FRAY_MODEL_TACTICAL, index),
                 json_integer_value(json_at(outcome, "seed")));
        const result told = sim(arguments);
        ASSERT_HOLDS(told.output, json_string_value(json_at(outcome, "hash")));
        ck_assert_str_eq(told.errors, "");
        json_decref(outcome);
    }
}
END_TEST

START_TEST(the_log_tells_of_the_objective_and_of_how_each_stack_starts)
{
    write_file("s.yaml", "objective: {side: attacker, type: survive, rounds: 2}\n"
                         "attacker: {stacks: [{design: Scout, count: 3, damage: 1.5}]}\n"
                         "defender: {stacks: [{design: Amoeba, count: 1, arrives: 2}]}\n");
    const result told = sim("run s.yaml --seed 1");
    ASSERT_HOLDS(told.output, "The attacker's objective: Survive for 2 rounds.\n");
    ASSERT_HOLDS(told.output, "starts with 1.5 damage\n");
    ASSERT_HOLDS(told.output, "; arrives in round 2\n\nRound 2\n  Amoeba arrives with 1 ship\n");
    ASSERT_HOLDS(told.output, "The attacker wins after 2 rounds, as the objective is met.");
}
END_TEST

START_TEST(the_log_gives_the_captains_reasons)
{
    write_file("s.yaml", massacre);
    const result told = sim("run s.yaml");
    ASSERT_HOLDS(told.output, "Reaper fires Ion Cannon at Moth: 200 shots");
    ASSERT_HOLDS(told.output, "4 destroyed  [");
    ASSERT_HOLDS(told.output, "The attacker wins after");
    const result fled = sim("run s.yaml --retreat allowed");
    ASSERT_HOLDS(fled.output, "Moth retreats with 4 ships  [");
}
END_TEST

START_TEST(a_preset_replaces_the_files_switches_too)
{
    char text[1024];
    snprintf(text, sizeof text, "rules: {max_rounds: 1}\n%s", massacre);
    write_file("s.yaml", text);
    const result cut_short = sim("run s.yaml --retreat never");
    ASSERT_HOLDS(cut_short.output, "The defender wins after 1 round, at the round limit");
    const result replaced = sim("run s.yaml --rules ROTP --attacker captain");
    ASSERT_HOLDS(replaced.output, "rotp rules");
    ASSERT_HOLDS(replaced.output, "The attacker wins");
}
END_TEST

START_TEST(check_and_run_show_what_a_colony_ends_up_with)
{
    write_file("s.yaml", siege);
    const result checked = sim("check s.yaml");
    ASSERT_HOLDS(checked.output, "hyper-v-rockets-2");
    const result fought = sim("run s.yaml");
    ASSERT_HOLDS(fought.output, "Class II Deflector Shields");
    json_t *report = sim_json("check s.yaml --json");
    ASSERT_TEXT(report, "files/0/colony/missile", "hyper-v-rockets-2");
    ASSERT_TEXT(report, "files/0/colony/planetary_shield", "none");
    json_t *outcome = sim_json("run s.yaml --json");
    ck_assert(json_is_integer(json_at(outcome, "defender/colony/bases_lost")));
    ck_assert_uint_eq(json_array_size(json_at(outcome, "defender/stacks")), 0);
    json_decref(report);
    json_decref(outcome);
}
END_TEST

START_TEST(design_rates_with_mods_and_warns_on_standard_error)
{
    write_file("d.yaml", "tech: 1\ndesigns:\n- {name: Fat, hull: small, weapons: death-ray}\n");
    write_file("m.yaml", "components: [{id: small, space: 9000, hit_points: 11}]");
    const result told = sim("design d.yaml");
    ck_assert_int_eq(told.code, 0);
    ASSERT_HOLDS(told.errors, "d.yaml:3:3: warning: Fat is over-full");
    ASSERT_HOLDS(told.output, "1 x Death Ray");
    json_t *rated = sim_json("design d.yaml --json --mod m.yaml");
    ck_assert(json_is_true(json_at(rated, "designs/0/valid")));
    ASSERT_NUMBER(rated, "designs/0/hit_points", 11);
    ASSERT_NUMBER(rated, "designs/0/beam_defense", 3);
    json_decref(rated);
    rated = sim_json("design --stock --json");
    ASSERT_TEXT(rated, "designs/0/name", "Scout");
    json_decref(rated);
}
END_TEST

START_TEST(check_goes_on_past_a_bad_file_and_fails)
{
    write_file("good.yaml", massacre);
    write_file("bad.yaml", "designs:\n  - {name: A, hull: smal}\n");
    const result checked = sim("check bad.yaml good.yaml");
    ck_assert_int_eq(checked.code, 1);
    ck_assert_str_eq(checked.errors,
                     "bad.yaml:2:21: unknown hull \"smal\"; did you mean \"small\"?\n");
    ck_assert_str_eq(checked.output, "good.yaml: ok (scenario, 1 stack against 1)\n");
    const result listed = sim("check bad.yaml --json");
    ck_assert_int_eq(listed.code, 1);
    ASSERT_HOLDS(listed.output, "\"key\": \"designs[0].hull\"");
}
END_TEST

START_TEST(catalogue_lists_a_family_or_a_part)
{
    write_file("m.yaml", "components: [{id: pebble, like: nuclear-bomb, damage: 1}]");
    json_t *bombs = sim_json("catalogue bomb --json --mod m.yaml");
    ck_assert_uint_eq(json_array_size(json_at(bombs, "parts")), 6);
    ASSERT_TEXT(bombs, "parts/5/id", "pebble");
    ASSERT_NUMBER(bombs, "parts/0/max_damage", 12);
    json_decref(bombs);
    json_t *cloak = sim_json("catalogue 'Cloaking Device' --json");
    ASSERT_NUMBER(cloak, "parts/0/params/cloaked_defense", 5);
    json_decref(cloak);
    const result all = sim("catalogue");
    ASSERT_HOLDS(
        all.output,
        "  Id                    Name                    Space  Hit points  Defense   Cost\n"
        "  small                 Small                      40           3        2      6\n");
    ASSERT_HOLDS(all.output, "  16000  restricted, monster, immobile\n");
    ASSERT_HOLDS(all.output, "family splitting, restricted, split_damage 500\n");
    ASSERT_HOLDS(all.output, "14/80/400/2000");
}
END_TEST

START_TEST(a_printed_stock_scenario_is_the_same_battle)
{
    json_t *list = sim_json("scenarios --json");
    ASSERT_TEXT(list, "scenarios/0/id", "first-contact");
    ASSERT_TEXT(list, "scenarios/0/name", "First Contact");
    ASSERT_TEXT(list, "scenarios/0/model", "tactical");
    write_file("mine.yaml", sim("scenarios first-contact").output);
    json_t *mine = sim_json("run mine.yaml --seed 3 --json");
    json_t *stock = sim_json("run first-contact --seed 3 --json");
    ck_assert(json_equal(mine, stock));
    json_decref(list);
    json_decref(mine);
    json_decref(stock);
}
END_TEST

START_TEST(a_printed_stock_mod_is_the_same_mod)
{
    json_t *list = sim_json("mods --json");
    ASSERT_TEXT(list, "mods/0/id", "fusion");
    ASSERT_TEXT(list, "mods/1/name", "Master of Orion's prices");
    ASSERT_HOLDS(sim("mods").output, "moo1-prices");
    write_file("mine.yaml", sim("mods fusion").output);
    json_t *mine = sim_json("design --stock --mod mine.yaml --json");
    json_t *stock = sim_json("design --stock --mod fusion --json");
    json_t *plain = sim_json("design --stock --json");
    ck_assert(json_equal(mine, stock) && !json_equal(stock, plain));
    json_decref(list);
    json_decref(mine);
    json_decref(stock);
    json_decref(plain);
}
END_TEST

START_TEST(each_failure_has_its_exit_code_and_cause)
{
    static const failure cases[] = {
        {"", 2, "a command must come first"},
        {"fight", 2, "unknown command \"fight\""},
        {"run", 2, "run needs FILE"},
        {"run swarm swarm", 2, "unexpected argument"},
        {"run swarm --fast", 2, "unknown option --fast"},
        {"run swarm -x", 2, "unknown option -x"},
        {"run swarm --seed", 2, "--seed needs a value"},
        {"run swarm --json=1", 2, "--json takes no value"},
        {"run swarm --seed -1", 2, "from 0 to 2^53 - 1"},
        {"run swarm --seed 9007199254740992", 2, "from 0 to 2^53 - 1"},
        {"run swarm --rules moo2", 2, "standard, rotp or moo1"},
        {"run swarm --defender me", 2, "captain"},
        {"check swarm --seed 1", 2, "check does not take --seed"},
        {"run swarm --record -", 2, "the path of a file"},
        {"serve -", 2, "requests come on standard input"},
        {"random --tech 0", 2, "from 1 to 999"},
        {"random --stacks 4-2", 2, "within 1-6"},
        {"random --stacks 7", 2, "within 1-6"},
        {"catalogue lazer", 2, "did you mean \"laser\""},
        {"run gone.yaml", 1, "gone.yaml: cannot be read"},
        {"run .", 1, ".: cannot be read"},
        {"run -", 1, "-:1:1: the file is empty"},
        {"run swarm --mod gone.yaml", 1, "gone.yaml: cannot be read"},
        {"run swarm --record gone/b.fray", 1, "gone/b.fray: cannot be written"},
        {"serve swarm --record gone/b.fray", 1, "gone/b.fray: cannot be written"},
        {"replay /dev/zero", 1, "the line is too long"},
        {"random --budget 1", 1, "buys no warship"},
        {"mods nothing", 1, "they are fusion, moo1-prices"},
        {"scenarios nothing", 1, "no stock scenario"},
    };
    assert_failures(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(help_and_version_go_to_standard_output)
{
    const char *const cases[][2] = {{"--help", "scenarios [ID]"},
                                    {"run --help", "--rules PRESET"},
                                    {"help design", "--stock"},
                                    {"--version", fray_version()}};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        const result ran = sim(cases[index][0]);
        ck_assert_int_eq(ran.code, 0);
        ASSERT_HOLDS(ran.output, cases[index][1]);
    }
}
END_TEST

void add_cases(Suite *suite)
{
    ADD_CASE(suite, "commands", run_prints_the_outcome_as_json,
             the_log_and_the_json_tell_of_one_battle_whose_fresh_seed_repeats_it,
             the_log_gives_the_captains_reasons,
             the_log_tells_of_the_objective_and_of_how_each_stack_starts,
             a_preset_replaces_the_files_switches_too,
             check_and_run_show_what_a_colony_ends_up_with,
             design_rates_with_mods_and_warns_on_standard_error,
             check_goes_on_past_a_bad_file_and_fails, catalogue_lists_a_family_or_a_part,
             a_printed_stock_scenario_is_the_same_battle, a_printed_stock_mod_is_the_same_mod);
    ADD_CASE(suite, "usage", each_failure_has_its_exit_code_and_cause,
             help_and_version_go_to_standard_output);
    add_campaign_cases(suite);
    add_output_cases(suite);
    add_output_file_cases(suite);
    add_signal_cases(suite);
    add_sweep_command_cases(suite);
    add_replay_command_cases(suite);
    add_bot_cases(suite);
    add_lab_cases(suite);
    add_pack_cases(suite);
}
