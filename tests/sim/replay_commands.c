/* Recording, replaying, serving and making up battles, through the real program. */
#include "sim/cases.h"
#include "support/sim_program.h"

#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

/* Takes ownership of both. */
static void assert_replay_of(json_t *outcome, json_t *replayed, bool verified)
{
    ck_assert(json_equal(json_at(replayed, "verified"), json_boolean(verified)));
    ck_assert(json_is_true(json_at(replayed, "finished")));
    json_object_del(replayed, "verified");
    json_object_del(replayed, "finished");
    ck_assert(json_equal(outcome, replayed));
    json_decref(outcome);
    json_decref(replayed);
}

START_TEST(a_replay_needs_no_other_file)
{
    write_file("mod.yaml", "components: [{id: laser, max_damage: 9}]\n");
    json_t *outcome = sim_json("run swarm --mod mod.yaml --rules moo1 --record b.fray --json");
    unlink("mod.yaml");
    assert_replay_of(json_incref(outcome), sim_json("replay - --json < b.fray"), true);
    ASSERT_HOLDS(sim("check b.fray").output, "b.fray: ok (replay, 2 stacks against 2, 1 custom");
    ASSERT_HOLDS(sim("design b.fray").output, "Bulwark");

    shell("sed '1s/\"engine\":[0-9]*,/\"engine\":0,/' b.fray > old.fray &&"
          "sed '5s/\"hash\":\"....../\"hash\":\"000000/' old.fray > other.fray &&"
          "sed '1s/\"engine\":0,/\"engine\":999,/' old.fray > new.fray");
    assert_replay_of(json_incref(outcome), sim_json("replay old.fray --json"), true);
    assert_replay_of(outcome, sim_json("replay other.fray --json"), false);
    ASSERT_HOLDS(sim("replay other.fray").output, "Not verified");
    ASSERT_HOLDS(sim("replay new.fray").output, "from a newer release");
    ASSERT_HOLDS(sim("replay new.fray --json").output, "\"newer\": true");
    ASSERT_HOLDS(sim("check new.fray").output, "verified, from a newer release");
}
END_TEST

START_TEST(an_effort_is_the_same_from_a_flag_or_a_file_and_is_stored_unless_it_is_1)
{
    write_file("s.yaml", "seed: 3\n"
                         "attacker: {player: admiral, effort: 0.02,"
                         " stacks: [{design: Corsair, count: 5}, {design: Fighter, count: 9}]}\n"
                         "defender: {stacks: [{design: Corsair, count: 7}]}\n");
    shell("\"$SIM\" run s.yaml --record file.fray > told &&"
          "sed 's/effort: 0.02,//' s.yaml > plain.yaml &&"
          "\"$SIM\" run plain.yaml --attacker admiral:0.02 --record flag.fray | cmp - told &&"
          "cmp file.fray flag.fray && grep -q '\"effort\":0.02' flag.fray &&"
          "\"$SIM\" run s.yaml --attacker cadet:1 --record usual.fray > told &&"
          "! grep -q effort usual.fray && sed 's/0.02/0/' s.yaml > none.yaml");
    assert_failures(&(failure){"run none.yaml", 1, "2:37: effort must be above 0"}, 1);
}
END_TEST

START_TEST(every_command_says_once_that_the_admiral_steps_down)
{
    write_file("s.yaml", "rules: {max_rounds: 2}\n"
                         "attacker: {stacks: &vast [{design: Corsair, count: 1000000},"
                         " {design: Fighter, count: 1000000}]}\n"
                         "defender: {player: admiral, stacks: *vast}\n");
    write_file(
        "requests",
        "{\"cmd\": \"auto\", \"ai\": \"admiral\"}\n{\"cmd\": \"auto\", \"ai\": \"admiral\"}\n");
    shell("for command in 'run s.yaml' 'run s.yaml --json' 'odds s.yaml -n 2'"
          " 'arena admiral cadet s.yaml -n 1' 'serve s.yaml'; do"
          " test \"$(\"$SIM\" $command < requests 2>&1 | grep -c 'the commodore decides')\" = 1"
          " || exit 1; done");
    ASSERT_HOLDS(sim("odds s.yaml -n 1 --json").output, "\"stepped_down\": true");
    shell("! \"$SIM\" odds s.yaml -n 1 --json --defender captain 2>&1 | grep -q "
          "'stepped\\|commodore'");
}
END_TEST

START_TEST(a_replay_tells_the_same_log)
{
    shell("\"$SIM\" run missile-boats --record b.fray > told &&"
          "\"$SIM\" replay b.fray --log | grep -v '^Verified' | cmp - told");
}
END_TEST

START_TEST(a_damaged_replay_fails_with_its_first_bad_line)
{
    shell("\"$SIM\" run swarm --record b.fray > told && head -n 9 b.fray > cut.fray &&"
          "sed '5,$s/\"hash\":\"....../\"hash\":\"000000/' b.fray > altered.fray");
    result ran = sim("replay cut.fray");
    ck_assert_int_eq(ran.code, 1);
    ASSERT_HOLDS(ran.errors, "cut.fray:10:1: the replay is cut short");
    ran = sim("check altered.fray");
    ck_assert_int_eq(ran.code, 1);
    ASSERT_HOLDS(ran.errors, "altered.fray:5:1: the replay has been altered: its \"hash\"");
}
END_TEST

START_TEST(serve_answers_each_line_once_and_records_what_stands)
{
    shell("{ printf '%s\\r\\n' '{\"cmd\":\"end\"}' '' '{\"cmd\":\"end\"}' '{\"cmd\":\"undo\"}';"
          "head -c 200000 /dev/zero; printf '\\n{\"cmd\":\"state\"}'; } > requests");
    const result ran = sim("serve swarm --seed 3 --record b.fray < requests");
    ck_assert_int_eq(ran.code, 0);
    const char *line = ran.output;
    json_t *answer = NULL;
    for (const char *accepted = "101101"; *accepted; accepted++) {
        json_decref(answer);
        answer = json_loadb(line, strcspn(line, "\n"), 0, NULL);
        ck_assert_int_eq(json_is_true(json_at(answer, "ok")), *accepted == '1');
        line += strcspn(line, "\n") + 1;
    }
    ck_assert_str_eq(line, "");
    json_t *replayed = sim_json("replay b.fray --json");
    ck_assert(json_equal(json_at(replayed, "hash"), json_at(answer, "hash")));
    ck_assert(json_is_false(json_at(replayed, "finished")));
    ASSERT_HOLDS(sim("check b.fray").output, "1 order, verified");
    ASSERT_HOLDS(sim("check b.fray --mod m.yaml").errors, "mods change nothing");
    ASSERT_HOLDS(sim("replay b.fray").output, "recorded in round 1, before its end");
    json_decref(replayed);
    json_decref(answer);
}
END_TEST

START_TEST(serve_refuses_a_line_without_end_and_then_gives_up)
{
    const result ran = sim("serve swarm </dev/zero");
    ASSERT_HOLDS(ran.output, "the limit is 65536 bytes");
    ASSERT_HOLDS(ran.errors, "has not ended");
    ck_assert_int_eq(ran.code, 1);
}
END_TEST

START_TEST(serve_with_two_ais_is_run)
{
    write_file("requests", "{\"cmd\": \"state\"}\n");
    json_t *state =
        sim_json("serve swarm --seed 3 --attacker captain --defender captain <requests");
    json_t *outcome = sim_json("run swarm --seed 3 --json");
    ck_assert(json_equal(json_at(state, "result"), outcome));
    json_decref(state);
    json_decref(outcome);
}
END_TEST

START_TEST(the_example_bot_finishes_a_battle)
{
    setenv("BOT", TESTS_FOLDER "/../tools/example_bot.py", 1);
    shell("python3 \"$BOT\" \"$SIM\" serve first-contact --seed 1 --defender captain "
          "--retreat never --record b.fray > outcome");
    json_t *outcome = json_load_file("outcome", 0, NULL);
    ASSERT_TEXT(outcome, "ended", "no-conflict");
    ck_assert_double_gt(json_number_value(json_at(outcome, "defender/cost_lost")), 0);
    assert_replay_of(outcome, sim_json("replay b.fray --json"), true);
}
END_TEST

START_TEST(random_prints_the_scenario_that_was_asked_for)
{
    json_t *scenario = sim_json("random --seed 5 --tech 12 --stacks 3 --mirror --colony --json");
    ASSERT_NUMBER(scenario, "seed", 5);
    ASSERT_NUMBER(scenario, "attacker/tech", 12);
    ck_assert_uint_eq(json_array_size(json_at(scenario, "attacker/stacks")), 3);
    ck_assert(
        json_equal(json_at(scenario, "attacker/stacks"), json_at(scenario, "defender/stacks")));
    ck_assert_double_gt(json_number_value(json_at(scenario, "defender/colony/population")), 0);
    json_decref(scenario);
    ASSERT_HOLDS(sim("random --budget 4321").output, "4321 BC");
    shell("\"$SIM\" random --seed 5 --stacks 1-6 | \"$SIM\" run - > one &&"
          "\"$SIM\" random --seed 5 --stacks 1-6 --json | \"$SIM\" run - | cmp - one");
}
END_TEST

void add_replay_command_cases(Suite *suite)
{
    ADD_CASE(suite, "replay commands", a_replay_needs_no_other_file, a_replay_tells_the_same_log,
             every_command_says_once_that_the_admiral_steps_down,
             an_effort_is_the_same_from_a_flag_or_a_file_and_is_stored_unless_it_is_1,
             a_damaged_replay_fails_with_its_first_bad_line,
             serve_answers_each_line_once_and_records_what_stands,
             serve_refuses_a_line_without_end_and_then_gives_up, serve_with_two_ais_is_run,
             the_example_bot_finishes_a_battle, random_prints_the_scenario_that_was_asked_for);
}
