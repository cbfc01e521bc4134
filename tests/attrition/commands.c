/* Attrition battles through the starfray-sim program. */
#include "attrition/cases.h"
#include "support/sim_program.h"

/* 12 beat 14 and lose none, and then take the system from 5. */
static void write_battle(void)
{
    write_file("s.yaml", "model: attrition\nturn: 8\nsystem: [2, 3]\nsystem_name: Vega\n"
                         "attacker: {name: Red, hit_percent: 100, fleets: [{ships: 12}]}\n"
                         "defender: {hit_percent: 0, fleets: [{ships: 14, from: [0, 0]}]}\n"
                         "neutral: {garrison: 5, hit_percent: 100}\n");
}

START_TEST(run_prints_every_message_and_the_outcome)
{
    write_battle();
    const result told = sim("run s.yaml --seed 3");
    ck_assert_int_eq(told.code, 0);
    ASSERT_HOLDS(told.output, "8 Red brings Fleet 1 from (0, 0): 12 ships.\n"
                              "8 Defender brings Fleet 1 from (0, 0): 14 ships.\n"
                              "8 Fleet battle: Red has 12 at 100%, Defender has 14 at 0%.\n"
                              "8 Round 1: Red loses 0 (12 left), Defender 12 (2 left).\n"
                              "8 Defender breaks. Red wins the fleet battle.\n"
                              "8 Defender pulls Fleet 1 back to (0, 0): 2 ships, 4 turns away.\n"
                              "8 Assault: Red has 12 at 100%, the garrison has 5 at 100%.\n"
                              "8 Round 1: Red loses 5 (7 left), the garrison 5 (0 left).\n"
                              "8 The garrison is wiped out.\n"
                              "8 Red captures Vega, and holds it with 7 ships.\n");
    ASSERT_HOLDS(told.output, "The attacker wins after 2 rounds.");
    ASSERT_HOLDS(told.output, "Attacker: Red");
    ASSERT_HOLDS(sim("check s.yaml").output, "1 fleet against 1 and a neutral garrison of 5");
}
END_TEST

START_TEST(run_json_holds_the_outcome_and_each_fight)
{
    write_battle();
    json_t *run = sim_json("run s.yaml --seed 3 --json");
    ASSERT_TEXT(run, "model", "attrition");
    ASSERT_TEXT(run, "winner", "attacker");
    ASSERT_NUMBER(run, "attacker/stacks/0/survived", 7);
    ASSERT_NUMBER(run, "defender/stacks/0/retreated", 2);
    ASSERT_NUMBER(run, "defender/stacks/1/lost", 5);
    ck_assert(json_is_true(json_at(run, "captured")) && json_is_false(json_at(run, "game_over")));
    ASSERT_TEXT(run, "fights/0/kind", "fleet-battle");
    ASSERT_NUMBER(run, "fights/0/rounds/0/defender_lost", 12);
    ASSERT_TEXT(run, "fights/1/defender/owner", "neutral");
    ASSERT_TEXT(run, "fleets/1/state", "retreating");
    ASSERT_NUMBER(run, "fleets/1/turns", 4);
    ck_assert(json_is_null(json_at(run, "fleets/0/to")));
    ASSERT_TEXT(run, "system/owner", "attacker");
    ASSERT_NUMBER(run, "system/garrison", 7);
    ck_assert_uint_eq(json_array_size(json_at(run, "messages")), 10);
    json_decref(run);
}
END_TEST

START_TEST(odds_are_the_same_on_any_number_of_threads)
{
    enter_scratch();
    json_t *one = sim_json("odds attrition-last-stand -n 500 --seed 2 --threads 1 --json");
    json_t *three = sim_json("odds attrition-last-stand -n 500 --seed 2 --threads 3 --json");
    ck_assert(json_equal(one, three));
    ASSERT_NUMBER(one, "game_over/p", json_number_value(json_at(one, "attacker_win/p")));
    json_decref(one);
    json_decref(three);
}
END_TEST

void add_command_cases(Suite *suite)
{
    ADD_CASE(suite, "commands", run_prints_every_message_and_the_outcome,
             run_json_holds_the_outcome_and_each_fight, odds_are_the_same_on_any_number_of_threads);
}
