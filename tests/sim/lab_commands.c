/* odds, tournament, counter and arena from the outside. */
#include "core/numbers.h"
#include "sim/cases.h"
#include "support/sim_program.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define ENDLESS "1000000000000"

static void write_files(void)
{
    write_file("s.yaml",
               "components: [{id: lance, like: laser, max_damage: 6}]\n"
               "attacker: {tech: 9, stacks: [{count: 6, design: {name: Raider, hull: medium,\n"
               "  weapons: [{type: lance, count: 2}, {type: nuclear-bomb, count: 1}]}}]}\n"
               "defender: {tech: 1, colony: {population: 20, bases: 1},\n"
               "  stacks: [{count: 9, design: {name: Guard, hull: small, weapons: laser}}]}\n");
    write_file("mod.yaml", "components: [{id: laser, max_damage: 9}]\n");
    write_file("d.yaml", "designs: [{name: Hulk, hull: small},\n"
                         "  {name: Gunboat, hull: medium, weapons: [{type: laser, count: 2}]}]\n");
}

static double number_at(json_t *document, const char *path)
{
    ck_assert_msg(json_is_number(json_at(document, path)), "%s is no number", path);
    return json_number_value(json_at(document, path));
}

START_TEST(odds_has_the_promised_keys)
{
    static const char *const paths[] = {"mean_rounds",
                                        "turn_limit",
                                        "attacker_win/p",
                                        "defender_win/low",
                                        "draw/high",
                                        "attacker/stacks/0/survived/mean",
                                        "attacker/stacks/0/retreated/sd",
                                        "defender/stacks/0/lost/mean",
                                        "defender/colony/bases_cleared/p",
                                        "defender/colony/destroyed/p",
                                        "defender/colony/population_lost/sd"};
    write_files();
    json_t *odds = sim_json("odds s.yaml -n 50 --seed 8 --json");
    ASSERT_TEXT(odds, "model", "tactical");
    ASSERT_NUMBER(odds, "seed", 8);
    ASSERT_NUMBER(odds, "battles", 50);
    ASSERT_TEXT(odds, "attacker/stacks/0/name", "Raider");
    ASSERT_NUMBER(odds, "attacker/stacks/0/start", 6);
    for (size_t index = 0; index < COUNT_OF(paths); index++)
        ck_assert_double_ge(number_at(odds, paths[index]), 0);

    const result told = sim("odds s.yaml -n 50 --seed 8");
    char rate[32];
    snprintf(rate, sizeof rate, " %.1f%%", 100 * number_at(odds, "attacker_win/p"));
    ASSERT_HOLDS(told.output, rate);
    ASSERT_HOLDS(told.output, "Population lost");
    ASSERT_HOLDS(told.output, "###");
    ck_assert_str_eq(told.errors, "");
    json_decref(odds);
}
END_TEST

START_TEST(each_row_is_the_battle_that_run_fights_with_its_seed)
{
#define FLAGS " --rules moo1 --retreat never --defender cadet --mod mod.yaml"
    write_files();
    char *rows = strdup(sim("odds s.yaml -n 4 --seed 70 --csv --threads 2" FLAGS).output);
    const char *row = rows;
    for (int32_t seed = 70; seed < 74; seed++) {
        char text[256];
        snprintf(text, sizeof text, "run s.yaml --json --seed %d" FLAGS, seed);
        json_t *run = sim_json(text);
        snprintf(text, sizeof text, "\n%d,%s,%s,%g,%g,%s,", seed,
                 json_string_value(json_at(run, "winner")),
                 json_string_value(json_at(run, "ended")), number_at(run, "rounds"),
                 number_at(run, "turns"), json_string_value(json_at(run, "hash")));
        row = strchr(row + 1, '\n');
        ck_assert_msg(row && strncmp(row, text, strlen(text)) == 0, "no %s in %s", text, rows);
        json_decref(run);
    }
    free(rows);
}
END_TEST

static int32_t cells_in(const char *row)
{
    int32_t cells = 1;
    for (; *row != '\n'; row++)
        cells += *row == ',';
    return cells;
}

START_TEST(a_name_can_harm_neither_a_spreadsheet_nor_a_terminal)
{
    write_file("d.yaml", "designs: [{name: \"=A1,\\\"@x;\\t+\\n\\e[2J\", hull: small},\n"
                         "  {name: Other, hull: small}]\n");
    write_file("s.yaml", "name: &evil \"=A1,\\\"@x;\\t+\\n\\e[2J\"\n"
                         "attacker: {stacks: {count: 1, design: {name: *evil, hull: small}}}\n"
                         "defender: {colony: {population: 5, bases: 1}}\n");
    const char *rows = sim("odds s.yaml -n 1 --csv").output;
    ASSERT_HOLDS(rows, ",attacker_1__A1___x______2J_survived,");
    ck_assert_int_eq(cells_in(rows), cells_in(strchr(rows, '\n') + 1));
    static const char *const commands[] = {"odds s.yaml -n 1", "odds s.yaml -n 1 --json",
                                           "tournament d.yaml -n 1"};
    for (size_t index = 0; index < COUNT_OF(commands); index++) {
        const result ran = sim(commands[index]);
        ASSERT_HOLDS(ran.output, "[2J");
        ck_assert_ptr_null(strchr(ran.output, '\x1b'));
    }
}
END_TEST

START_TEST(compare_gives_the_odds_without_and_with_the_mod_even_from_a_pipe)
{
    write_files();
    json_t *both =
        sim_json("odds - -n 200 --seed 1 --rules rotp --json --compare mod.yaml <s.yaml");
    json_t *before = sim_json("odds s.yaml -n 200 --seed 1 --rules rotp --json");
    json_t *after = sim_json("odds s.yaml -n 200 --seed 1 --rules rotp --json --mod mod.yaml");
    ck_assert(json_equal(json_at(both, "before"), before));
    ck_assert(json_equal(json_at(both, "after"), after));
    ck_assert(!json_equal(before, after));
    ck_assert_double_eq_tol(number_at(both, "difference/mean_rounds/mean"),
                            number_at(after, "mean_rounds") - number_at(before, "mean_rounds"),
                            1e-9);
    const result told = sim("odds s.yaml -n 20 --compare mod.yaml");
    ASSERT_HOLDS(told.output, "Difference");
    json_decref(both);
    json_decref(before);
    json_decref(after);
}
END_TEST

START_TEST(tournament_ranks_the_armed_above_the_unarmed)
{
    write_files();
    json_t *table = sim_json("tournament d.yaml -n 5 --budget 200 --compare mod.yaml --json");
    ASSERT_NUMBER(table, "budget", 200);
    ASSERT_NUMBER(table, "ranking/0", 1);
    ASSERT_TEXT(table, "designs/1/name", "Gunboat");
    ASSERT_NUMBER(table, "matrix/1/0/score_after/mean", 1);
    ck_assert(json_is_null(json_at(table, "matrix/0/0")));
    json_decref(table);
    const result told = sim("tournament d.yaml -n 5 --retreat allowed");
    ASSERT_HOLDS(told.output, "1  Gunboat  -  100\n2  Hulk     0    -\n");
    const result stock = sim("tournament --stock -n 1");
    ASSERT_HOLDS(stock.output, "Colony Ship");
}
END_TEST

START_TEST(counter_writes_a_scenario_that_gives_the_odds_it_reported)
{
#define COUNTER "counter s.yaml --effort 0.001 -n 40 --seed 2"
    write_files();
    json_t *report = sim_json(COUNTER " -o best.yaml --json");
    json_t *saved = sim_json("odds best.yaml -n 40 --json");
    ASSERT_TEXT(report, "scenario/defender/stacks/0/design/name", "Guard");
    ck_assert_double_eq_tol(number_at(report, "odds/mean_turns"), number_at(saved, "mean_turns"),
                            1e-9);
    const result printed = sim(COUNTER " >printed.yaml");
    ASSERT_HOLDS(printed.errors, "Attacker wins");
    json_t *piped = sim_json("odds printed.yaml -n 40 --json");
    ck_assert(json_equal(saved, piped));

    const result unsaved = sim(COUNTER " -o /dev/full");
    ck_assert_int_eq(unsaved.code, 1);
    ASSERT_HOLDS(unsaved.errors, "/dev/full: cannot be written");
    ASSERT_HOLDS(unsaved.output, "name: Guard");
    json_decref(report);
    json_decref(saved);
    json_decref(piped);
}
END_TEST

START_TEST(in_the_arena_a_player_is_even_with_itself)
{
    write_files();
    json_t *mirrors = sim_json("arena captain captain -n 6 --tech 15-34 --json");
    ASSERT_NUMBER(mirrors, "score/mean", 0.5);
    ASSERT_NUMBER(mirrors, "elo/mean", 0);
    ASSERT_NUMBER(mirrors, "by_tech/middle/pairs", 6);
    json_decref(mirrors);
    json_t *given = sim_json("arena admiral cadet:3 s.yaml s.yaml --pairs 2 --effort 0.01 --json");
    ASSERT_NUMBER(given, "efforts/0", 0.01);
    ASSERT_NUMBER(given, "efforts/1", 3);
    ASSERT_TEXT(given, "players/1", "cadet");
    ASSERT_NUMBER(given, "pairs", 2);
    ck_assert_uint_eq(json_object_size(json_at(given, "by_tech")), 0);
    json_decref(given);
    const result told = sim("arena cadet cadet -n 2 --tech 40 --seed 1");
    ASSERT_HOLDS(told.output, "Tech from 35        4  50.0%");
    ASSERT_HOLDS(told.output, "reach the round limit");
}
END_TEST

START_TEST(counter_adds_to_a_defender_from_given_designs)
{
    write_files();
    json_t *report =
        sim_json(COUNTER " --side defender --keep --from d.yaml --against cadet --json");
    ASSERT_TEXT(report, "side", "defender");
    ASSERT_TEXT(report, "scenario/attacker/stacks/0/design/name", "Raider");
    ASSERT_TEXT(report, "scenario/defender/stacks/0/design/name", "Guard");
    ASSERT_TEXT(report, "scenario/defender/stacks/1/design/name", "Gunboat");
    ck_assert_double_le(number_at(report, "against/admiral/low"),
                        number_at(report, "against/admiral/high"));
    ck_assert(json_is_array(json_at(report, "alternatives")));
    json_decref(report);
}
END_TEST

START_TEST(the_lab_says_what_is_wrong_with_a_request)
{
    static const failure cases[] = {
        {"odds s.yaml -n 0", 2, "from 1 to " ENDLESS},
        {"odds s.yaml --threads 257", 2, "from 1 to 256"},
        {"odds s.yaml --csv --json", 2, "--csv cannot go with --json"},
        {"odds s.yaml --csv --compare mod.yaml", 2, "--csv cannot go with --compare"},
        {"odds s.yaml --record b.fray", 2, "odds does not take --record"},
        {"odds s.yaml --compare gone.yaml", 1, "gone.yaml: cannot be read"},
        {"run s.yaml -n 5", 2, "run does not take --battles"},
        {"tournament mod.yaml", 1, "mod.yaml: a tournament needs from 2"},
        {"tournament d.yaml --budget 3", 1, "3 BC must buy"},
        {"counter s.yaml --effort nan", 2, "above 0"},
        {"counter s.yaml --budget 1", 1, "buys no warship"},
        {"counter s.yaml --from mod.yaml", 1, "mod.yaml: it has no designs"},
        {"counter s.yaml --against general", 2, "commodore or admiral"},
        {"arena captain", 2, "arena needs AI AI"},
        {"arena captain human", 2, "cadet, captain, commodore or admiral"},
        {"arena captain general:2", 2, "admiral, not \"general\""},
        {"arena admiral: cadet", 2, "an effort above 0 and at most 1000 after the colon"},
        {"odds s.yaml --defender admiral:0", 2, "--defender takes an effort above 0"},
        {"odds s.yaml --attacker general:2", 2, "captain, commodore or admiral"},
        {"arena captain cadet --tech 9-2", 2, "within 1-999"},
        {"arena captain cadet s.yaml --tech 9", 2, "cannot go with FILE"},
        {"arena captain cadet s.yaml gone.yaml", 1, "gone.yaml: cannot be read"},
    };
    write_files();
    assert_failures(cases, COUNT_OF(cases));
}
END_TEST

START_TEST(a_full_disk_stops_an_endless_run)
{
    if (access("/dev/full", W_OK) != 0)
        return;
    write_files();
    const result ran = sim("odds s.yaml --csv -n " ENDLESS " >/dev/full");
    ck_assert_int_eq(ran.code, 1);
    ASSERT_HOLDS(ran.errors, "cannot write the output");
}
END_TEST

/* Starts the program with its output on a pipe, and its errors in the file at `errors`. */
static FILE *start(const char *arguments, const char *errors, pid_t *child)
{
    char command[512];
    snprintf(command, sizeof command, "trap '' PIPE; exec \"$0\" %s 2>%s", arguments, errors);
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    *child = fork();
    ck_assert_int_ge(*child, 0);
    if (*child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        close(ends[0]);
        close(ends[1]);
        execl("/bin/sh", "sh", "-c", command, SIM_PROGRAM, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    close(ends[1]);
    return fdopen(ends[0], "r");
}

static int exit_code_of(pid_t child)
{
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    ck_assert(WIFEXITED(status));
    return WEXITSTATUS(status);
}

START_TEST(a_closed_pipe_stops_an_endless_run)
{
    write_files();
    pid_t child;
    FILE *output = start("odds s.yaml --csv -n " ENDLESS, "errors", &child);
    ck_assert_int_eq(fgetc(output), 's');
    fclose(output);
    ck_assert_int_eq(exit_code_of(child), 1);
}
END_TEST

START_TEST(ctrl_c_ends_the_rows_with_none_missing_or_cut)
{
    write_files();
    pid_t child;
    FILE *output = start("odds s.yaml --seed 0 --csv -n " ENDLESS, "errors", &child);
    char row[1024];
    ck_assert_ptr_nonnull(fgets(row, sizeof row, output));
    const int32_t cells = cells_in(row);
    kill(child, SIGINT);
    long seed = 0;
    for (; fgets(row, sizeof row, output); seed++)
        REQUIRE(strtol(row, NULL, 10) == seed && strchr(row, '\n') && cells_in(row) == cells,
                "row %ld is %s", seed, row);
    ck_assert_int_gt(seed, 0);
    ck_assert_int_eq(exit_code_of(child), 0);
    fclose(output);
}
END_TEST

static void await_text(int terminal, const char *wanted)
{
    for (const char *next = wanted; *next;) {
        char byte;
        REQUIRE(read(terminal, &byte, 1) == 1, "no \"%s\" on the terminal", wanted);
        next = byte == *next ? next + 1 : wanted + (byte == *wanted);
    }
}

/* The progress line shows that the run is under way, so no test need guess when that is. */
START_TEST(a_terminal_shows_progress_and_ctrl_c_reports_what_there_is)
{
    static const char *const commands[] = {
        "odds s.yaml --json -n " ENDLESS,
        "odds s.yaml --compare mod.yaml --json -n " ENDLESS,
        "tournament d.yaml --json -n " ENDLESS,
        "counter s.yaml --json --effort 1000",
        "arena captain cadet --json -n " ENDLESS,
    };
    write_files();
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    /* Held open, so that reading does not fail while no program has it. */
    const int screen = open(ptsname(terminal), O_RDWR | O_NOCTTY);
    for (size_t index = 0; index < COUNT_OF(commands); index++) {
        pid_t child;
        FILE *output = start(commands[index], ptsname(terminal), &child);
        await_text(terminal, "Ctrl-C reports now");
        kill(child, SIGINT);
        await_text(terminal, "interrupted");
        json_t *report = json_loadf(output, 0, NULL);
        ck_assert(json_is_true(json_object_get(report, "stopped")));
        ck_assert_int_eq(exit_code_of(child), 0);
        json_decref(report);
        fclose(output);
    }
    close(screen);
    close(terminal);
}
END_TEST

void add_lab_cases(Suite *suite)
{
    ADD_CASE(suite, "lab", odds_has_the_promised_keys,
             each_row_is_the_battle_that_run_fights_with_its_seed,
             a_name_can_harm_neither_a_spreadsheet_nor_a_terminal,
             compare_gives_the_odds_without_and_with_the_mod_even_from_a_pipe,
             tournament_ranks_the_armed_above_the_unarmed,
             counter_writes_a_scenario_that_gives_the_odds_it_reported,
             counter_adds_to_a_defender_from_given_designs,
             in_the_arena_a_player_is_even_with_itself, the_lab_says_what_is_wrong_with_a_request);
    ADD_CASE(suite, "stopping", a_full_disk_stops_an_endless_run,
             a_closed_pipe_stops_an_endless_run, ctrl_c_ends_the_rows_with_none_missing_or_cut,
             a_terminal_shows_progress_and_ctrl_c_reports_what_there_is);
}
