/* What serve keeps when it is ended from outside. */
#include "sim/cases.h"
#include "support/sim_program.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define END_TURN "{\"cmd\": \"end\"}\n"

typedef struct server {
    pid_t process;
    FILE *requests;
    FILE *answers;
} server;

/* Starts serve over an earlier record, and waits for its first answer. */
static server start_server(const char *first_request)
{
    shell("\"$SIM\" run swarm --record b.fray > told;"
          "cp b.fray earlier.fray; rm -f requests; mkfifo requests");
    server started = {
        .answers =
            popen("echo $$; exec \"$SIM\" serve swarm --record b.fray < requests 2> errors", "r")};
    char line[32];
    ck_assert_ptr_nonnull(fgets(line, sizeof line, started.answers));
    started.process = (pid_t)strtol(line, NULL, 10);
    started.requests = fopen("requests", "w");
    fputs(first_request, started.requests);
    fflush(started.requests);
    ck_assert_int_eq(fgetc(started.answers), '{');
    return started;
}

static void end_by_signal(server running, int number)
{
    kill(running.process, number);
    while (fgetc(running.answers) != EOF)
        continue;
    const int status = pclose(running.answers);
    fclose(running.requests);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == number);
}

START_TEST(serve_keeps_the_turns_played_on_a_signal)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP};
    signal(SIGHUP, SIG_DFL);
    for (size_t index = 0; index < sizeof numbers / sizeof *numbers; index++) {
        end_by_signal(start_server(END_TURN), numbers[index]);
        ASSERT_HOLDS(sim("check b.fray").output, " 1 order, verified");
    }
}
END_TEST

START_TEST(serve_leaves_an_earlier_record_until_a_turn_is_played)
{
    end_by_signal(start_server("{\"cmd\": \"state\"}\n"), SIGINT);
    shell("cmp b.fray earlier.fray && \"$SIM\" serve swarm --attacker captain --record b.fray "
          "< /dev/null && cmp b.fray earlier.fray");
}
END_TEST

START_TEST(serve_keeps_the_turns_played_when_its_client_stops_reading)
{
    shell("{ echo '{\"cmd\": \"end\"}'; yes '{\"cmd\": \"state\"}'; } |"
          "{ \"$SIM\" serve swarm --record b.fray 2> errors; echo $? > code; } | head -n 1 > told;"
          "test \"$(cat code)\" = 1");
    ASSERT_HOLDS(sim("check b.fray").output, " 1 order, verified");
}
END_TEST

START_TEST(serve_records_the_last_battle_that_was_played)
{
    shell("auto() { yes '{\"cmd\": \"auto\"}' | head -n \"$1\"; } &&"
          "reset() { echo '{\"cmd\": \"reset\", \"seed\": 4}'; } &&"
          "auto 3 | \"$SIM\" serve swarm --seed 4 --record short.fray > told &&"
          "auto 900 | \"$SIM\" serve swarm --seed 3 --record whole.fray > told &&"
          "{ auto 900; reset; } | \"$SIM\" serve swarm --seed 3 --record b.fray > told &&"
          "cmp b.fray whole.fray &&"
          "{ auto 900; reset; auto 3; } | \"$SIM\" serve swarm --seed 3 --record b.fray > told");
    json_t *expected = sim_json("replay short.fray --json");
    json_t *recorded = sim_json("replay b.fray --json");
    ck_assert(json_is_false(json_at(recorded, "finished")) && json_equal(recorded, expected));
    json_decref(expected);
    json_decref(recorded);
}
END_TEST

START_TEST(serve_reports_a_record_that_fails)
{
    write_file("one-turn", END_TURN);
    const result ran = sim("serve swarm --record /dev/full < one-turn");
    ck_assert_int_eq(ran.code, 1);
    ASSERT_HOLDS(ran.errors, "/dev/full: cannot be written");
}
END_TEST

void add_signal_cases(Suite *suite)
{
    ADD_CASE(suite, "signals", serve_keeps_the_turns_played_on_a_signal,
             serve_leaves_an_earlier_record_until_a_turn_is_played,
             serve_keeps_the_turns_played_when_its_client_stops_reading,
             serve_records_the_last_battle_that_was_played, serve_reports_a_record_that_fails);
}
