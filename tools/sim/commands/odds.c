/* odds: one scenario over many seeds. */
#include "text/odds.h"
#include "compare_mod.h"
#include "inputs.h"
#include "progress.h"
#include "text/csv.h"

static void print_row(void *context, const fray_outcome *outcome)
{
    const progress_meter *meter = context;
    bool *headed = meter->context;
    if (!*headed)
        print_csv_headings(outcome);
    *headed = true;
    print_csv_row(outcome);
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
    const fray_status status = fray_odds_run(scenario, &lab, &odds, &error);
    progress_finish(&meter, odds.stopped);
    if (status != FRAY_OK)
        return report_in_file(&error, asked->operands[0]);
    if (odds.threads_in_memory > 0)
        write_line(stderr, PROGRAM ": memory was short, so the battles ran on only %d thread%s",
                   odds.threads_in_memory, fray_plural(odds.threads_in_memory));
    report_stepping_down(odds.stepped_down);
    if (asked->csv)
        return EXIT_DONE;
    return asked->json ? print_json_text(fray_odds_json(&odds))
                       : write_odds(stdout, scenario->name, &odds);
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
    .option_groups =
        OPTIONS_SEED | OPTIONS_BATTLE | OPTIONS_ODDS | OPTIONS_THREADS | OPTIONS_COMPARE,
    .takes_any_model = true,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = odds,
};
