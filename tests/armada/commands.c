/* starfray-sim on armada scenarios. */
#include "armada/cases.h"
#include "support/sim_program.h"

/* Nothing here is left to chance: one shot destroys the launcher, whose own is absorbed. */
static void write_raid(void)
{
    write_file("raid.yaml",
               ARMADA "rules: {repair_percent: 100}\n"
                      "attacker: {name: Red, fleets: [{name: Van, tech: {weapons: 2}, units: "
                      "{battleship: 1}}, {units: {}}]}\n"
                      "defender: {fleets: {units: {rocket-launcher: 1}}, resources: {metal: 800}}");
}

START_TEST(run_prints_the_report_as_json)
{
    write_raid();
    json_t *run = sim_json("run raid.yaml --seed 3 --json");
    ASSERT_TEXT(run, "model", "armada");
    ASSERT_TEXT(run, "winner", "attacker");
    ASSERT_TEXT(run, "defender/stacks/0/name", "rocket-launcher");
    ASSERT_NUMBER(run, "defender/stacks/0/survived", 0);
    ASSERT_NUMBER(run, "defenses_repaired", 1);
    ASSERT_NUMBER(run, "loot_metal", 400);
    ASSERT_NUMBER(run, "report/opening/attacker/fleets/0/tech/weapons", 2);
    ASSERT_NUMBER(run, "report/opening/attacker/fleets/0/units/battleship/attack", 1200);
    ASSERT_NUMBER(run, "report/rounds/0/attacker/shots", 1);
    ASSERT_NUMBER(run, "report/rounds/0/attacker/absorbed", 80);
    ASSERT_NUMBER(run, "report/rounds/0/defender/absorbed", 20);
    ASSERT_NUMBER(run, "report/rounds/0/defender/fleets/0/units/rocket-launcher", 0);
    ASSERT_NUMBER(run, "report/closing/defender/losses", 2000);
    ASSERT_NUMBER(run, "report/closing/defender/fleets/0/repaired/rocket-launcher", 1);
    ASSERT_NUMBER(run, "report/closing/attacker/fleets/0/loot/metal", 400);
    json_decref(run);
}
END_TEST

START_TEST(run_prints_the_report_as_text)
{
    write_raid();
    const result ran = sim("run raid.yaml --seed 3");
    ck_assert_int_eq(ran.code, 0);
    ASSERT_HOLDS(ran.output, "Attacker: Red, Van, with weapons 2, shielding 0 and armor 0");
    ASSERT_HOLDS(ran.output, "battleship      1    1200     200  6000");
    ASSERT_HOLDS(ran.output, "Round 1  attacker      1          1200                 80.00");
    ASSERT_HOLDS(ran.output, "The attacker wins after 1 round.");
    ASSERT_HOLDS(ran.output, "Van takes 400 metal");
    ASSERT_HOLDS(sim("check raid.yaml").output, "1 unit against 1");
}
END_TEST

START_TEST(the_report_holds_every_round)
{
    write_file("long.yaml",
               ARMADA "rules: {max_rounds: 14}\n" VERSUS("recycler: 1", "recycler: 1"));
    ASSERT_HOLDS(sim("run long.yaml").output, "Round 13  Round 14  Repaired");
    json_t *run = sim_json("run long.yaml --json");
    ck_assert_uint_eq(json_array_size(json_at(run, "report/rounds")), 14);
    json_decref(run);
}
END_TEST

START_TEST(rules_on_the_command_line_choose_the_preset)
{
    json_t *ogame = sim_json("run armada-raid --seed 1 --json --rules ogame");
    json_t *article = sim_json("run armada-raid --seed 1 --json --rules article");
    const json_int_t ships = 20 + 12 + 60 + 20 + 33;
    ck_assert_int_gt(json_integer_value(json_at(ogame, "report/rounds/0/attacker/shots")), ships);
    ASSERT_NUMBER(article, "report/rounds/0/attacker/shots", ships);
    json_decref(ogame);
    json_decref(article);
    static const failure cases[] = {{"run armada-raid --rules moo1", 1, "--rules moo1"},
                                    {"run armada-raid --csv", 1, "--csv"}};
    assert_failures(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(odds_fights_the_battles_that_run_does_on_any_threads)
{
    json_t *run = sim_json("run armada-raid --seed 45 --json");
    const char *hash = json_string_value(json_at(run, "hash"));
    ASSERT_HOLDS(sim("odds armada-raid --seed 5 -n 50 --threads 1 --csv").output, hash);
    ASSERT_HOLDS(sim("odds armada-raid --seed 5 -n 50 --threads 3 --csv").output, hash);
    json_decref(run);
}
END_TEST

void add_command_cases(Suite *suite)
{
    ADD_CASE(suite, "commands", run_prints_the_report_as_json, run_prints_the_report_as_text,
             the_report_holds_every_round, rules_on_the_command_line_choose_the_preset,
             odds_fights_the_battles_that_run_does_on_any_threads);
}
