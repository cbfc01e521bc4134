/* odds: one scenario over many seeds. */
#include "text/odds.h"
#include "commands/odds_sweep.h"
#include "compare_mod.h"
#include "inputs.h"
#include "progress.h"
#include "text/csv.h"
#include "text/stats.h"

#include <inttypes.h>

/* Shorter runs go without a sample under other players, which would take longer than they do.
 * Scripts make many short runs, so JSON asks for more. */
enum { LEAST_BATTLES_FOR_SAMPLE = 100, LEAST_BATTLES_FOR_JSON_SAMPLE = 1000 };

static void print_row(void *context, const fray_outcome *outcome)
{
    const progress_meter *meter = context;
    bool *headed = meter->context;
    if (!*headed)
        print_csv_headings(outcome);
    *headed = true;
    print_csv_row(outcome);
}

static bool wants_other_players(const request *asked, const fray_scenario *scenario,
                                const fray_odds *odds)
{
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_player player = scenario->tactical.fleets[side].player;
        if (asked->has_player[side] ||
            (player != FRAY_PLAYER_HUMAN && player != FRAY_PLAYER_CAPTAIN))
            return false;
    }
    return scenario->model == FRAY_MODEL_TACTICAL && !asked->csv && !odds->stopped &&
           odds->battles >=
               (asked->json ? LEAST_BATTLES_FOR_JSON_SAMPLE : LEAST_BATTLES_FOR_SAMPLE);
}

static void print_other_players(const fray_other_players *others)
{
    if (!others->matter)
        return;
    puts("\nThe result hangs on who commands. The figures above are for two captains, but");
    for (const fray_player_sample *sample = others->samples;
         sample < others->samples + others->sample_count; sample++) {
        if (!sample->differs)
            continue;
        line flags = {""};
        for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
            if (sample->players[side] != FRAY_PLAYER_CAPTAIN)
                line_add(&flags, " ", "--%s %s", fray_side_name(side),
                         fray_player_name(sample->players[side]));
            if (sample->players[side] == FRAY_PLAYER_ADMIRAL)
                line_add(&flags, "", ":%g", sample->effort);
        }
        print_line("  with %s the attacker wins %s of %" PRId64 " battles (%s to %s)", flags.text,
                   stat_text(sample->attacker_win.p, STAT_SHARE).text, sample->battles,
                   stat_text(sample->attacker_win.low, STAT_SHARE).text,
                   stat_text(sample->attacker_win.high, STAT_SHARE).text);
    }
}

static exit_code find_odds(const request *asked, const fray_scenario *scenario)
{
    fray_lab_options lab = fray_lab_defaults();
    progress_meter meter;
    progress_start(&meter, asked, scenario->seed, &lab);
    bool headed = false;
    meter.context = &headed;
    lab.observer = asked->csv ? print_row : NULL;
    fray_odds odds;
    fray_error error;
    fray_status status = fray_odds_run(scenario, &lab, &odds, &error);
    fray_other_players others = {.matter = false};
    if (status == FRAY_OK && wants_other_players(asked, scenario, &odds))
        status = fray_other_players_run(scenario, &lab, &odds, &others, &error);
    progress_finish(&meter, odds.stopped);
    if (status != FRAY_OK)
        return report_in_file(&error, asked->operands[0]);
    if (odds.threads_in_memory > 0)
        write_line(stderr, PROGRAM ": memory was short, so the battles ran on only %d thread%s",
                   odds.threads_in_memory, fray_plural(odds.threads_in_memory));
    report_stepping_down(odds.stepped_down);
    if (asked->csv)
        return EXIT_DONE;
    if (asked->json)
        return print_json_text(fray_other_players_json(&odds, &others));
    const exit_code code = write_odds(stdout, scenario->name, &odds);
    print_other_players(&others);
    return code;
}

static exit_code compare_odds(const request *asked, const fray_scenario *before)
{
    fray_scenario *after = changed_scenario(asked, before);
    if (!after)
        return EXIT_FAILED;
    fray_lab_options lab = fray_lab_defaults();
    progress_meter meter;
    progress_start(&meter, asked, before->seed, &lab);
    fray_comparison comparison;
    fray_error error;
    const fray_status status = fray_odds_compare(before, after, &lab, &comparison, &error);
    progress_finish(&meter, comparison.before.stopped);
    fray_scenario_destroy(after);
    if (status != FRAY_OK)
        return report_in_file(&error, asked->operands[0]);
    report_stepping_down(comparison.before.stepped_down || comparison.after.stepped_down);
    return asked->json ? print_json_text(fray_comparison_json(&comparison))
                       : print_comparison(before->name, &comparison);
}

static exit_code odds(const request *asked)
{
    if (asked->csv && (asked->json || asked->compare))
        return report_usage(asked->command, "--csv cannot go with %s",
                            asked->json ? "--json" : "--compare");
    if (asked->sweep_count > 0 && asked->compare)
        return report_usage(asked->command, "--sweep cannot go with --compare");
    if (asked->plot && asked->sweep_count == 0)
        return report_usage(asked->command, "--plot draws a sweep, so it needs --sweep");
    if (check_plot_option(asked) != EXIT_DONE)
        return EXIT_BAD_USAGE;
    if (asked->sweep_count > 0)
        return sweep_odds(asked);
    fray_scenario *scenario = load_battle(asked);
    if (!scenario)
        return EXIT_FAILED;
    const exit_code code =
        asked->compare ? compare_odds(asked, scenario) : find_odds(asked, scenario);
    fray_scenario_destroy(scenario);
    return code;
}

const command odds_command = {
    .name = "odds",
    .operands = "FILE",
    .summary = "Fight a battle many times, and print who wins how often",
    .details = "Battle i, from 0, is the one that `run --seed SEED+i` fights, on any number of "
               "threads.\nCtrl-C reports on those fought so far.",
    .option_groups = OPTIONS_SEED | OPTIONS_BATTLE | OPTIONS_SET | OPTIONS_ODDS | OPTIONS_THREADS |
                     OPTIONS_COMPARE,
    .takes_any_model = true,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = odds,
};
