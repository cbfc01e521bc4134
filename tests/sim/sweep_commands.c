/* --set, --sweep and need, through the real program. */
#include "core/numbers.h"
#include "sim/cases.h"
#include "support/sim_program.h"

#define COUNTS "attacker.stacks.0.count"

static void write_mirror(void)
{
    write_file("mirror.yaml", "attacker: {stacks: [{design: Corsair, count: 30}]}\n"
                              "defender: {stacks: [{design: Corsair, count: 30}]}\n");
}

START_TEST(a_point_of_a_sweep_is_the_odds_with_that_setting_even_from_a_pipe)
{
    write_mirror();
    json_t *sweep =
        sim_json("odds - -n 30 --seed 2 --json --sweep " COUNTS "=30..40:5 <mirror.yaml");
    json_t *alone = sim_json("odds mirror.yaml -n 30 --seed 2 --json --set " COUNTS "=35");
    ck_assert_uint_eq(json_array_size(json_at(sweep, "sweep")), 3);
    ASSERT_NUMBER(sweep, "sweep/1/value", 35);
    ck_assert(json_equal(json_at(sweep, "sweep/1/odds"), alone));
    json_decref(sweep);
    json_decref(alone);
    const char *rows =
        sim("odds mirror.yaml -n 3 --csv --sweep " COUNTS "=1..2 --sweep rules.max_rounds=7..8")
            .output;
    ASSERT_HOLDS(rows, COUNTS ",rules.max_rounds,battles,attacker_win,");
    ASSERT_HOLDS(rows, "\n2,7,3,0,");
}
END_TEST

START_TEST(a_setting_outlasts_the_preset_of_the_command_line)
{
    json_t *battle = sim_json("run siege --rules moo1 --set rules.max_rounds=1 --json");
    ASSERT_NUMBER(battle, "rounds", 1);
    json_decref(battle);
}
END_TEST

START_TEST(need_has_the_promised_keys_and_heeds_the_players)
{
    write_mirror();
    json_t *need = sim_json("need mirror.yaml -n 100 --seed 1 --stack corsair --json");
    json_t *clever = sim_json("need mirror.yaml -n 10 --seed 1 --attacker admiral:0.1 --json");
    ASSERT_TEXT(need, "stacks/0/name", "Corsair");
    const double count = json_number_value(json_at(need, "stacks/0/count"));
    ASSERT_NUMBER(need, "cost", 129 * count);
    ASSERT_NUMBER(need, "odds/attacker/stacks/0/start", count);
    ck_assert_double_gt(count, 30);
    ck_assert_double_le(json_number_value(json_at(clever, "stacks/0/count")), 30);
    json_decref(need);
    json_decref(clever);
    ASSERT_HOLDS(sim("need mirror.yaml -n 20 --side defender").output, "the defender needs");
    ASSERT_HOLDS(sim("need mirror.yaml -n 20 --csv").output, "ships,cost,battles,win,");
}
END_TEST

START_TEST(a_name_can_harm_neither_a_plot_nor_a_spreadsheet)
{
    write_file("odd.yaml", "name: \"<script>&\\e\\uFFFF\"\n"
                           "attacker: {stacks: [{count: 3, design: {name: '+a,\"<b>', hull: small,"
                           " weapons: [laser]}}]}\n"
                           "defender: {stacks: [{design: Fighter, count: 3}]}\n");
    ASSERT_HOLDS(sim("odds odd.yaml -n 5 --csv --plot a.svg --sweep "
                     "'attacker.stacks.+a,\"<b>.count=1..3'")
                     .output,
                 "attacker.stacks._a___b_.count,battles");
    shell("$SIM need odd.yaml -n 5 --stack '+a,\"<b>' --plot b.svg >/dev/null");
    shell("$SIM odds odd.yaml -n 5 --plot b.svg --sweep attacker.nerve=1..2 --sweep "
          "'attacker.stacks.+a,\"<b>.count=1..3' >/dev/null && "
          "$SIM need odd.yaml -n 5 --stack '+a,\"<b>' --plot c.svg >/dev/null");
    shell("python3 -c 'import xml.dom.minidom as x; [x.parse(n + \".svg\") for n in \"abc\"]' && "
          "! grep -q -e '<script' -e '<b>' a.svg b.svg c.svg");
}
END_TEST

START_TEST(odds_says_when_the_result_hangs_on_who_commands)
{
    write_mirror();
    ASSERT_HOLDS(sim("odds mirror.yaml -n 100 --seed 1").output, "hangs on who commands");
    ck_assert(!strstr(sim("odds mirror.yaml -n 100 --set " COUNTS "=300").output, "hangs"));
    json_t *checked = sim_json("odds mirror.yaml -n 1000 --seed 1 --json");
    json_t *named = sim_json("odds mirror.yaml -n 1000 --seed 1 --json --attacker captain");
    ck_assert(json_is_true(json_at(checked, "other_players/matter")));
    json_object_del(checked, "other_players");
    ck_assert(json_equal(checked, named));
    json_decref(checked);
    json_decref(named);
}
END_TEST

START_TEST(settings_sweeps_and_need_say_what_is_wrong)
{
    write_mirror();
    write_file("page.svg", "<html><svg></svg></html>\n");
    static const failure cases[] = {
        {"run siege --set rules.max_round=3", 1,
         "--set rules.max_round: unknown key \"max_round\" in the rules; did you mean"},
        {"odds siege --set attacker.stacks.3.count=1", 1, "stacks has 3 items"},
        {"need siege --set " COUNTS "=0", 1, "--set " COUNTS ": count must be from 1"},
        {"odds siege --set model=armada", 1, "the model cannot be changed"},
        {"odds siege -n 1e12 --sweep " COUNTS "=2..0", 1, "--sweep " COUNTS ": count must be"},
        {"odds siege --sweep " COUNTS "=5", 2, "PATH=FROM..TO"},
        {"odds siege --sweep " COUNTS "=1..60 --sweep attacker.tech=1..60", 1, "limit is 2500"},
        {"odds siege --sweep " COUNTS "=1..2 --sweep " COUNTS "=1..2", 1, "both sweeps"},
        {"odds siege --sweep seed=1..2", 1, "the same seeds"},
        {"odds siege --sweep " COUNTS "=1..2 --compare fusion", 2, "cannot go with --compare"},
        {"odds siege --plot a.svg", 2, "needs --sweep"},
        {"odds mirror.yaml -n 1e12 --sweep " COUNTS "=1..2 --plot mirror.yaml", 1, "is an input"},
        {"need siege -n 1e12 --plot page.svg", 1, "will not be replaced by an SVG picture"},
        {"need siege --plot -", 2, "the path of a file"},
        {"need siege --stack Saper", 1, "did you mean \"Sapper\"?"},
        {"need siege --csv --json", 2, "cannot go with"},
        {"need ground-stragglers", 1, "no stacks"},
    };
    assert_failures(cases, COUNT_OF(cases));
}
END_TEST

void add_sweep_command_cases(Suite *suite)
{
    ADD_CASE(suite, "sweeps", a_point_of_a_sweep_is_the_odds_with_that_setting_even_from_a_pipe,
             a_setting_outlasts_the_preset_of_the_command_line,
             need_has_the_promised_keys_and_heeds_the_players,
             a_name_can_harm_neither_a_plot_nor_a_spreadsheet,
             odds_says_when_the_result_hangs_on_who_commands,
             settings_sweeps_and_need_say_what_is_wrong);
}
