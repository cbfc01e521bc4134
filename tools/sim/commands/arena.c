/* arena: the strength of one computer player or bot against another. */
#include "bots.h"
#include "inputs.h"
#include "progress.h"
#include "text/stats.h"

#include <inttypes.h>
#include <string.h>

enum { PLAYERS = 2, PAIRS_FOR_A_TEST = 20000 };

static exit_code parse_computer_player(const request *asked, int32_t index,
                                       fray_arena_options *options)
{
    const char *text = asked->operands[index];
    line name = {""};
    line_add(&name, "", "%.*s", (int)strcspn(text, ":"), text);
    fray_player *player = &options->players[index];
    if (!fray_player_parse(name.text, player) || *player == FRAY_PLAYER_HUMAN)
        return report_usage(asked->command, "AI is bot:COMMAND, " COMPUTER_PLAYERS ", not \"%s\"",
                            name.text);
    fray_error wanted;
    return fray_player_parse_with_effort(text, player, &options->efforts[index], &wanted) == FRAY_OK
               ? EXIT_DONE
               : report_usage(asked->command, "AI takes %s, not \"%s\"", wanted.message, text);
}

static const char *name_of(const fray_arena_options *options, int32_t player)
{
    return options->lab.bots[player].command ? "bot" : fray_player_name(options->players[player]);
}

/* As in "captain", or "first bot" if the other is one too. */
static line distinct_name(const fray_arena_options *options, int32_t player)
{
    line name = {""};
    if (strcmp(name_of(options, 0), name_of(options, 1)) == 0)
        line_add(&name, "", "%s", player == 0 ? "first" : "second");
    line_add(&name, " ", "%s", name_of(options, player));
    return name;
}

/* Only the admiral's effort makes a difference. */
static line title_of(const fray_arena_options *options, int32_t player)
{
    line title = {""};
    line_add(&title, "", "%s", name_of(options, player));
    if (options->lab.bots[player].command)
        line_add(&title, " ", "\"%s\"", printable(options->lab.bots[player].command).text);
    else if (options->players[player] == FRAY_PLAYER_ADMIRAL &&
             fray_arena_effort(options, player) != 1)
        line_add(&title, " ", "at effort %g", fray_arena_effort(options, player));
    return title;
}

static void add_score(table *rows, const char *title, int64_t battles, fray_estimate score)
{
    table_text(rows, title);
    table_number(rows, (double)battles);
    table_estimate(rows, score, STAT_SHARE);
    table_end_row(rows);
}

static void print_test(const fray_sprt_options *options, const fray_sprt *test)
{
    printf("\nSequential test of a lead of %g Elo (H0) against %g (H1): %s.\n", options->elo0,
           options->elo1,
           test->verdict == FRAY_SPRT_H1   ? "H1 is accepted"
           : test->verdict == FRAY_SPRT_H0 ? "H0 is accepted"
                                           : "undecided");
    printf("The log-likelihood ratio is %.2f, with bounds of %.2f and %.2f.\n", test->llr,
           test->lower, test->upper);
}

static exit_code print_arena(const fray_arena_options *options, const fray_arena *results)
{
    static const char *const ages[FRAY_AGE_COUNT] = {"Tech below 15", "Tech 15 to 34",
                                                     "Tech from 35"};
    printf("The %s against the %s: %" PRId64 " pair%s of battles from seed %" PRIu64 "%s\n",
           title_of(options, 0).text, title_of(options, 1).text, results->pairs,
           fray_plural(results->pairs), results->seed, results->stopped ? ", stopped early" : "");
    if (results->pairs == 0)
        return EXIT_DONE;
    putchar('\n');
    table rows = table_start(0);
    table_headings(&rows, "|Battles|Score|95% interval");
    add_score(&rows, "In all", FRAY_SIDE_COUNT * results->pairs, results->score);
    add_score(&rows, "As attacker", results->pairs, results->score_as[FRAY_ATTACKER]);
    add_score(&rows, "As defender", results->pairs, results->score_as[FRAY_DEFENDER]);
    for (int32_t age = 0; age < FRAY_AGE_COUNT; age++)
        if (results->pairs_in[age] > 0)
            add_score(&rows, ages[age], FRAY_SIDE_COUNT * results->pairs_in[age],
                      results->score_in[age]);
    const exit_code code = table_print(&rows);
    printf("\nScores are the %s's, and a draw is a half. In Elo that is %s (%s to %s).\n",
           distinct_name(options, 0).text, stat_text(results->elo.mean, STAT_WHOLE_CHANGE).text,
           stat_text(results->elo.low, STAT_WHOLE_CHANGE).text,
           stat_text(results->elo.high, STAT_WHOLE_CHANGE).text);
    printf("Battles last %.1f rounds on average, and %s reach the round limit.\n",
           results->mean_rounds, stat_text(results->turn_limit, STAT_SHARE).text);
    for (int32_t player = 0; player < PLAYERS; player++)
        write_forfeits(stdout, distinct_name(options, player).text, &results->forfeits[player]);
    if (options->sprt.enabled)
        print_test(&options->sprt, &results->sprt);
    return code;
}

static exit_code run_arena(const request *asked, fray_arena_options options)
{
    progress_meter meter;
    progress_start(&meter, asked, chosen_seed(asked), &options.lab);
    fray_arena results;
    fray_error error;
    const fray_status status = fray_arena_run(&options, &results, &error);
    progress_finish(&meter, results.stopped);
    if (status != FRAY_OK)
        return report_error(&error);
    report_stepping_down(results.stepped_down);
    return asked->json ? print_json_text(fray_arena_json(&options, &results))
                       : print_arena(&options, &results);
}

static exit_code run_on_files(const request *asked, fray_arena_options options)
{
    if (asked->lowest_tech)
        return report_usage(asked->command, "--tech is for random fleets, and cannot go with FILE");
    fray_scenario *owned[FRAY_MAX_FILES];
    const fray_scenario *scenarios[FRAY_MAX_FILES];
    const int32_t wanted = asked->operand_count - PLAYERS;
    if (wanted > FRAY_MAX_FILES)
        return report_usage(asked->command, "the arena takes at most %d files, not %d",
                            FRAY_MAX_FILES, wanted);
    int32_t count = 0;
    for (; count < wanted; count++) {
        scenarios[count] = owned[count] = load_scenario(asked, asked->operands[PLAYERS + count]);
        if (!owned[count])
            break;
    }
    options.scenarios = scenarios;
    options.scenario_count = (size_t)count;
    const exit_code code = count == wanted ? run_arena(asked, options) : EXIT_FAILED;
    while (count > 0)
        fray_scenario_destroy(owned[--count]);
    return code;
}

static exit_code run_on_random_fleets(const request *asked, fray_arena_options options)
{
    fray_catalogue *catalogue = load_catalogue(asked);
    if (!catalogue)
        return EXIT_FAILED;
    options.catalogue = catalogue;
    options.rules = fray_catalogue_rules(catalogue);
    if (asked->lowest_tech) {
        options.lowest_tech = asked->lowest_tech;
        options.highest_tech = asked->highest_tech;
    }
    apply_rule_options(asked, &options.rules, &options.retreat_from_round);
    const exit_code code = run_arena(asked, options);
    fray_catalogue_destroy(catalogue);
    return code;
}

static exit_code arena(const request *asked)
{
    fray_arena_options options = fray_arena_defaults();
    options.effort = asked->effort > 0 ? asked->effort : options.effort;
    if (asked->sprt.enabled) {
        options.sprt = asked->sprt;
        options.lab.battles = PAIRS_FOR_A_TEST;
    }
    request with_bots = *asked;
    for (int32_t index = 0; index < PLAYERS; index++) {
        const char *bot = with_bots.bots[index] = fray_bot_command(asked->operands[index]);
        if ((bot ? check_bot(asked, bot) : parse_computer_player(asked, index, &options)) !=
            EXIT_DONE)
            return EXIT_BAD_USAGE;
    }
    return asked->operand_count > PLAYERS ? run_on_files(&with_bots, options)
                                          : run_on_random_fleets(&with_bots, options);
}

const command arena_command = {
    .name = "arena",
    .operands = "AI AI [FILE...]",
    .summary = "Measure one computer player against another",
    .details =
        "AI is " COMPUTER_PLAYERS ", and admiral:X thinks X times as long.\n"
        "It may also be bot:COMMAND, a program that speaks the bot protocol.\n"
        "Each pair of battles has one seed, with the sides swapped. Pairs take the FILEs in turn;\n"
        "with none, each has new random fleets of three to six stacks, the same on both sides,\n"
        "and no retreat.",
    .option_groups = OPTIONS_SEED | OPTIONS_RULES | OPTIONS_ARENA | OPTIONS_THREADS | OPTIONS_BOTS,
    .fewest_operands = PLAYERS,
    .most_operands = INT32_MAX,
    .run = arena,
};
