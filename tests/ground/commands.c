/* Ground scenarios through starfray-sim. */
#include "ground/cases.h"
#include "support/sim_program.h"

/* The jedi walks two cells, and strikes in the third step. */
static const char stroll[] = "model: ground\nseed: 3\nsize: [5, 1]\nrules: {fire: 0}\nmap: j..d.\n";

START_TEST(run_gives_the_outcome_and_the_head_counts)
{
    write_file("g.yaml", stroll);
    const result rows = sim("run g.yaml --csv --seed 1");
    ck_assert_str_eq(rows.output, "step,droids,jedi\n0,1,1\n1,1,1\n2,1,1\n3,0,1\n");
    ck_assert_str_eq(rows.errors, "");
    json_t *outcome = sim_json("run g.yaml --json");
    ASSERT_TEXT(outcome, "model", "ground");
    ASSERT_TEXT(outcome, "winner", "attacker");
    ASSERT_TEXT(outcome, "attacker/stacks/0/name", "jedi");
    ASSERT_TEXT(outcome, "defender/stacks/0/name", "droids");
    ASSERT_NUMBER(outcome, "rounds", 3);
    ASSERT_NUMBER(outcome, "defender/stacks/0/lost", 1);
    ASSERT_NUMBER(outcome, "droids_cut_down", 1);
    ASSERT_NUMBER(outcome, "census/1/step", 3);
    ASSERT_NUMBER(outcome, "census/1/droids", 0);
    const result told = sim("run g.yaml");
    ASSERT_HOLDS(told.output, "The attacker wins after 3 steps.");
    ASSERT_HOLDS(told.output, json_string_value(json_at(outcome, "hash")));
    json_decref(outcome);
    ASSERT_HOLDS(sim("check g.yaml").output, "1 jedi against 1 droid on 5 x 1");
    ASSERT_HOLDS(sim("run ground-four-squads --csv").errors, "Seed ");
}
END_TEST

START_TEST(odds_fights_the_battles_that_run_does)
{
    json_t *outcome = sim_json("run ground-four-squads --seed 12 --json");
    ASSERT_HOLDS(sim("odds ground-four-squads --seed 10 -n 3 --csv").output,
                 json_string_value(json_at(outcome, "hash")));
    json_decref(outcome);
}
END_TEST

START_TEST(tactical_options_are_refused)
{
    static const failure cases[] = {
        {"run ground-four-squads --record x.fray", 1, "ground"},
        {"run ground-four-squads --attacker admiral", 1, "ground"},
        {"serve ground-four-squads", 1, "ground"},
    };
    assert_failures(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(every_stock_scenario_is_described_and_loads_without_a_warning)
{
    int32_t count = 0;
    for (const char *id; (id = fray_stock_scenario_id(FRAY_MODEL_GROUND, count)); count++) {
        fray_warnings warnings = {NULL, 0};
        fray_scenario *scenario =
            fray_scenario_load(id, &(fray_load_options){.warnings = &warnings}, NULL);
        ck_assert_msg(scenario && scenario->name[0] && scenario->description[0], "%s", id);
        ck_assert_uint_eq(warnings.count, 0);
        fray_scenario_destroy(scenario);
    }
    ck_assert_int_ge(count, 3);
}
END_TEST

START_TEST(the_dead_jedi_jam_until_they_may_step_aside)
{
    fray_scenario *scenario = fray_scenario_load("ground-dead-jedi", NULL, NULL);
    for (uint64_t seed = 0; seed < 10; seed++) {
        scenario->ground->rules.unjam = seed % 2;
        ck_assert_int_eq(finish(fray_ground_battle_create(scenario, seed, NULL)).winner,
                         seed % 2 ? FRAY_ATTACKER_WINS : FRAY_DRAW);
    }
    fray_scenario_destroy(scenario);
}
END_TEST

void add_command_cases(Suite *suite)
{
    ADD_CASE(suite, "commands", run_gives_the_outcome_and_the_head_counts,
             odds_fights_the_battles_that_run_does, tactical_options_are_refused,
             every_stock_scenario_is_described_and_loads_without_a_warning,
             the_dead_jedi_jam_until_they_may_step_aside);
}
