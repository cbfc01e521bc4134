/* counter: the attacking fleet that does best against a scenario's defender. */
#include "inputs.h"
#include "progress.h"
#include "text/battle_log.h"
#include "text/odds.h"
#include "text/table.h"

#include <inttypes.h>
#include <string.h>

static exit_code write_fleet(FILE *to, const fray_scenario *scenario)
{
    const fray_fleet *fleet = &scenario->tactical.fleets[FRAY_ATTACKER];
    table rows = table_start(2);
    table_headings(&rows, "Ships|Design|Hull|Cost|Armament");
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        fray_ratings ratings;
        if (fray_design_rate(scenario->catalogue, &design, &ratings, NULL) != FRAY_OK)
            continue;
        table_number(&rows, fleet->stacks[index].count);
        table_text(&rows, design.name);
        table_text(&rows, ratings.hull.part->name);
        table_number(&rows, (double)ratings.cost);
        table_text(&rows, armament(&ratings).text);
        table_end_row(&rows);
    }
    return table_write(&rows, to);
}

static exit_code write_report(FILE *to, const fray_counter *found)
{
    fprintf(to, "The best of %" PRId64 " fleet%s tried costs %" PRId64 " of %" PRId64 " BC:\n",
            found->fleets_tried, fray_plural(found->fleets_tried), found->cost, found->budget);
    if (write_fleet(to, found->scenario) != EXIT_DONE)
        return EXIT_FAILED;
    fputc('\n', to);
    return write_odds(to, "On seeds that the search did not use", &found->odds);
}

static exit_code print_answer(const request *asked, const fray_counter *found, bool saved)
{
    if (asked->json)
        return print_json_text(fray_counter_json(found));
    if (saved)
        return write_report(stdout, found);
    fray_error error;
    char *text = fray_scenario_text(found->scenario, &error);
    if (!text)
        return report_error(&error);
    fputs(text, stdout);
    fray_text_destroy(text);
    fflush(stdout);
    return write_report(stderr, found);
}

/* An answer that cannot be saved is printed, so that the search is not lost. */
static exit_code save_or_print(const request *asked, const fray_counter *found)
{
    if (!asked->output || strcmp(asked->output, "-") == 0)
        return print_answer(asked, found, false);
    fray_error error;
    if (fray_scenario_save(found->scenario, asked->output, &error) == FRAY_OK)
        return print_answer(asked, found, true);
    print_answer(asked, found, false);
    return report_error(&error);
}

static exit_code counter(const request *asked)
{
    fray_scenario *scenario = load_battle(asked);
    if (!scenario)
        return EXIT_FAILED;
    /* The old description is about attackers that the answer replaces. */
    fray_text_copy(scenario->description, sizeof scenario->description,
                   "The attacking fleet was designed to beat this defender.");
    fray_counter_options options = fray_counter_defaults();
    options.budget = asked->budget;
    options.effort = asked->effort > 0 ? asked->effort : options.effort;
    progress_meter meter;
    progress_start(&meter, asked, scenario->seed, &options.lab);
    fray_counter found;
    fray_error error;
    const fray_status status = fray_counter_search(scenario, &options, &found, &error);
    progress_finish(&meter, found.odds.stopped);
    fray_scenario_destroy(scenario);
    if (status != FRAY_OK)
        return report_in_file(&error, asked->operands[0]);
    const exit_code code = save_or_print(asked, &found);
    fray_scenario_destroy(found.scenario);
    return code;
}

const command counter_command = {
    .name = "counter",
    .operands = "FILE",
    .summary = "Design the attacking fleet that best beats a defender",
    .details = "It keeps the attacker's race and tech, and writes FILE's scenario with the new "
               "fleet.\nWithout -o that goes to standard output, and the report to standard error.",
    .option_groups = OPTIONS_SEED | OPTIONS_RULES | OPTIONS_COUNTER | OPTIONS_THREADS,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = counter,
};
