/* bot:COMMAND, --fair and --sprt on the command line. */
#include "sim/cases.h"
#include "support/sim_program.h"

#include <stdlib.h>

static void write_captain_bot(void)
{
    write_file("captain.sh", "while echo '{\"cmd\": \"auto\"}' && read -r answer; do :; done\n");
}

START_TEST(a_bot_that_plays_as_the_captain_has_the_captains_odds)
{
    write_captain_bot();
    shell("\"$SIM\" odds first-contact --seed 1 -n 12 --csv > plain && "
          "\"$SIM\" odds first-contact --seed 1 -n 12 --csv --threads 4 "
          "--attacker 'bot:sh captain.sh' --defender 'bot:sh captain.sh' | cmp - plain");
    json_t *arena = sim_json("arena 'bot:sh captain.sh' captain -n 3 --seed 1 --json");
    ASSERT_TEXT(arena, "players/0", "bot:sh captain.sh");
    ASSERT_NUMBER(arena, "pair_scores/2", 3);
    ck_assert_ptr_null(json_object_get(arena, "forfeits"));
    json_decref(arena);
}
END_TEST

START_TEST(every_report_gives_a_forfeit_with_its_cause)
{
    const result run = sim("run first-contact --defender 'bot:exit 7' --record b.fray");
    ASSERT_HOLDS(run.output, "by forfeit: the defender's bot exited");
    ASSERT_HOLDS(run.errors, "exited with status 7");
    shell("! grep -q 'exit 7' b.fray");
    json_t *outcome = sim_json("replay b.fray --json");
    ASSERT_TEXT(outcome, "ended", "forfeit");
    ASSERT_TEXT(outcome, "forfeit", "exited");
    json_t *odds = sim_json("odds first-contact -n 4 --seed 5 --attacker bot:yes --json");
    ASSERT_NUMBER(odds, "defender_win/p", 1);
    ASSERT_NUMBER(odds, "forfeits/attacker/causes/illegal", 4);
    ASSERT_NUMBER(odds, "forfeits/attacker/first/seed", 5);
    ASSERT_HOLDS(sim("odds first-contact -n 2 --attacker bot:false "
                     "--sweep attacker.stacks.0.count=1..2")
                     .errors,
                 "forfeited 2 battles");
    ASSERT_HOLDS(sim("need first-contact -n 2 --defender bot:false").errors, "defender forfeited");
    ASSERT_HOLDS(sim("odds first-contact -n 2 --defender 'bot:sleep 600' --turn-time 0.1").output,
                 "The defender forfeited 2 battles: it ran out of time in 2.");
    json_t *arena =
        sim_json("arena cadet \"bot:false $(printf '\\377')\" first-contact -n 3 --json");
    ASSERT_NUMBER(arena, "score/mean", 1);
    ASSERT_NUMBER(arena, "forfeits/0/battles", 0);
    ASSERT_NUMBER(arena, "forfeits/1/causes/exited", 6);
    ASSERT_HOLDS(sim("arena bot:false cadet first-contact -n 1").output,
                 "The bot forfeited 2 battles");
    json_decref(outcome);
    json_decref(odds);
    json_decref(arena);
}
END_TEST

START_TEST(a_bot_gets_no_seed_and_no_other_bots_descriptors)
{
    write_file("look.sh",
               "{ env; echo \"$@\"; } >> seen\n"
               "for n in 3 4 5 6 7 8 9; do (: <&$n) 2>/dev/null && echo $n >> open; done\n");
    ck_assert_int_eq(
        sim("odds first-contact --seed 8675309 -n 40 --threads 8 --attacker 'bot:sh look.sh'").code,
        0);
    shell("test -s seen && ! grep -q 86753 seen && ! test -e open");
}
END_TEST

/* `cat` ends once the bot, the pipe's only writer, is gone. */
START_TEST(a_hung_bot_ends_with_the_referee_whatever_the_signal)
{
    enter_scratch();
    shell("mkfifo held && for signal in INT KILL; do "
          "\"$SIM\" odds first-contact -n 1 --turn-time 600 --attacker 'bot:sleep 600 3>held' > "
          "report 2>&1 & "
          "{ kill -s $signal $!; timeout 20 cat; } < held || exit 1; "
          "wait $! 2>> report; test $signal = KILL || grep -q 'stopped early' report || exit 1; "
          "done");
}
END_TEST

START_TEST(a_fair_server_gives_no_seed)
{
    write_file("requests", "{\"cmd\": \"state\"}\n{\"cmd\": \"scenario\"}\n{\"cmd\": \"reset\"}\n");
    const result served = sim("serve first-contact --seed 8675309 --fair < requests");
    ASSERT_HOLDS(served.output, "reset works only inside a branch");
    ck_assert(!strstr(served.output, "8675309") && !strstr(served.output, "hash"));
}
END_TEST

START_TEST(the_arena_reports_its_sequential_test)
{
    json_t *arena = sim_json("arena cadet captain --seed 1 --sprt -10,30,0.1,0.2 --json");
    ASSERT_TEXT(arena, "sprt/verdict", "H0");
    ASSERT_NUMBER(arena, "sprt/elo0", -10);
    ASSERT_NUMBER(arena, "sprt/beta", 0.2);
    ck_assert_double_le(json_number_value(json_at(arena, "sprt/llr")),
                        json_number_value(json_at(arena, "sprt/lower")));
    ASSERT_HOLDS(sim("arena captain cadet --seed 1 --sprt 0,5 -n 2").output, "(H1): undecided");
    json_decref(arena);
}
END_TEST

START_TEST(the_example_bot_plays_as_a_bot)
{
    setenv("BOT", TESTS_FOLDER "/../tools/example_bot.py", 1);
    json_t *outcome = sim_json(
        "run first-contact --seed 1 --turn-time 600 --attacker 'bot:python3 \"$BOT\"' --json");
    ASSERT_TEXT(outcome, "ended", "no-conflict");
    ASSERT_TEXT(outcome, "winner", "attacker");
    json_decref(outcome);
}
END_TEST

START_TEST(bad_bots_and_tests_are_refused_with_the_cause)
{
    write_file("s.yaml",
               "attacker: {player: 'bot:touch ran', stacks: [{design: Fighter, count: 1}]}\n"
               "defender: {stacks: [{design: Fighter, count: 1}]}\n");
    static const failure cases[] = {
        {"run s.yaml", 1, "s.yaml:1:"},
        {"run first-contact --attacker bot:", 2, "a bot needs a command"},
        {"arena captain \"bot:$(seq 2000)\"", 2, "at most 4096 bytes"},
        {"run first-contact --turn-time 0", 2, "--turn-time takes seconds above 0"},
        {"serve first-contact --defender bot:cat", 2, "serve takes no bot"},
        {"arena captain cadet --sprt 5", 2, "ELO0,ELO1"},
        {"arena captain cadet --sprt 0,5,", 2, "ELO0,ELO1"},
        {"arena captain cadet --sprt 5,5", 2, "must rise"},
        {"arena captain cadet --sprt nan,5", 2, "must rise"},
        {"arena captain cadet --sprt 0,5,0.5,0.1", 2, "error rates"},
    };
    assert_failures(cases, sizeof cases / sizeof *cases);
    shell("! test -e ran");
}
END_TEST

void add_bot_cases(Suite *suite)
{
    ADD_CASE(suite, "bots", a_bot_that_plays_as_the_captain_has_the_captains_odds,
             every_report_gives_a_forfeit_with_its_cause,
             a_bot_gets_no_seed_and_no_other_bots_descriptors,
             a_hung_bot_ends_with_the_referee_whatever_the_signal, a_fair_server_gives_no_seed,
             the_arena_reports_its_sequential_test, the_example_bot_plays_as_a_bot,
             bad_bots_and_tests_are_refused_with_the_cause);
}
