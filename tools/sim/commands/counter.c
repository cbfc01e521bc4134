/* counter: the fleet that does best against a scenario's other side. */
#include "inputs.h"
#include "progress.h"
#include "text/battle_log.h"
#include "text/odds.h"
#include "text/stats.h"

#include <inttypes.h>
#include <string.h>

static exit_code write_fleet(FILE *to, const fray_scenario *scenario, const fray_fleet *fleet)
{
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

static const fray_player weakest_first[] = {FRAY_PLAYER_CADET, FRAY_PLAYER_CAPTAIN,
                                            FRAY_PLAYER_COMMODORE, FRAY_PLAYER_ADMIRAL};

static exit_code write_record(FILE *to, const fray_counter_record *record)
{
    table rows = table_start(0);
    table_headings(&rows, "Against|Battles|Wins|95% interval");
    for (size_t index = 0; index < COUNT_OF(weakest_first); index++) {
        const fray_player player = weakest_first[index];
        const fray_chance wins = record->against[player];
        if (record->battles[player] == 0)
            continue;
        table_text(&rows, fray_player_name(player));
        table_number(&rows, (double)record->battles[player]);
        table_estimate(&rows, estimate_of(wins), STAT_SHARE);
        table_end_row(&rows);
    }
    return table_write(&rows, to);
}

static exit_code write_alternative(FILE *to, const fray_counter *found,
                                   const fray_alternative *other)
{
    line wins = {""};
    for (size_t index = 0; index < COUNT_OF(weakest_first); index++) {
        const fray_player player = weakest_first[index];
        if (other->record.battles[player] > 0)
            line_add(&wins, wins.text[0] ? ", " : "", "%s %.0f%% of %" PRId64,
                     fray_player_name(player), 100 * other->record.against[player].p,
                     other->record.battles[player]);
    }
    write_at_once(to, "\nOr, for %" PRId64 " BC%s%s:\n", other->cost,
                  wins.text[0] ? ", winning against " : "", wins.text);
    return write_fleet(to, found->scenario, &other->fleet);
}

static exit_code write_report(FILE *to, const fray_counter *found)
{
    write_at_once(
        to, "The best of %" PRId64 " fleet%s tried costs %" PRId64 " of %" PRId64 " BC:\n",
        found->fleets_tried, fray_plural(found->fleets_tried), found->cost, found->budget);
    if (write_fleet(to, found->scenario, &found->scenario->tactical.fleets[found->side]) !=
        EXIT_DONE)
        return EXIT_FAILED;
    char why[sizeof found->why];
    fray_text_printable(why, sizeof why, found->why);
    write_at_once(to, "%s%s\nUnder the commodore, on seeds that the search did not use:\n", why,
                  why[0] ? "\n" : "");
    exit_code code = write_record(to, &found->record);
    for (int32_t index = 0; code == EXIT_DONE && index < found->alternative_count; index++)
        code = write_alternative(to, found, &found->alternatives[index]);
    fputc('\n', to);
    return code == EXIT_DONE ? write_odds(to, "The best fleet, between two captains", &found->odds)
                             : code;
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

static exit_code search(const request *asked, fray_scenario *scenario, const fray_design_file *from)
{
    /* The old description is about a fleet that the answer changes. */
    fray_text_copy(scenario->description, sizeof scenario->description,
                   asked->side == FRAY_ATTACKER
                       ? "The attacking fleet was designed to beat this defender."
                       : "The defending fleet was designed to beat this attacker.");
    fray_counter_options options = fray_counter_defaults();
    options.budget = asked->budget;
    options.effort = asked->effort > 0 ? asked->effort : options.effort;
    options.side = asked->side;
    options.keep = asked->keep;
    options.against = asked->against;
    options.designs = from ? from->designs : NULL;
    options.design_count = from ? from->design_count : 0;
    progress_meter meter;
    progress_start(&meter, asked, scenario->seed, &options.lab);
    fray_counter found;
    fray_error error;
    const fray_status status = fray_counter_search(scenario, &options, &found, &error);
    progress_finish(&meter, found.odds.stopped);
    if (status != FRAY_OK)
        return report_in_file(&error, asked->operands[0]);
    const exit_code code = save_or_print(asked, &found);
    fray_scenario_destroy(found.scenario);
    return code;
}

/* The designs' own parts must be in the scenario's catalogue, where they may not change its parts.
 */
static bool add_parts(fray_scenario *scenario, const fray_design_file *from, const char *path)
{
    for (int32_t index = 0; index < fray_catalogue_count(from->catalogue); index++) {
        const fray_part *part = fray_catalogue_part(from->catalogue, index);
        fray_error error;
        if (!fray_catalogue_find(scenario->catalogue, part->id.text) &&
            fray_catalogue_put(scenario->catalogue, part, &error) != FRAY_OK)
            return report_in_file(&error, path) == EXIT_DONE;
    }
    return true;
}

static fray_design_file *load_designs(const request *asked, fray_scenario *scenario)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = load_options(asked, &warnings);
    fray_error error;
    fray_design_file *from = fray_design_file_load(asked->from, &options, &error);
    report_load(from != NULL, &warnings, &error);
    if (from && from->design_count == 0)
        report_in_file(&(fray_error){.message = "it has no designs to build"}, asked->from);
    else if (from && add_parts(scenario, from, asked->from))
        return from;
    fray_design_file_destroy(from);
    return NULL;
}

static exit_code counter(const request *asked)
{
    fray_scenario *scenario = load_battle(asked);
    fray_design_file *from = scenario && asked->from ? load_designs(asked, scenario) : NULL;
    const exit_code code =
        scenario && (from || !asked->from) ? search(asked, scenario, from) : EXIT_FAILED;
    fray_design_file_destroy(from);
    fray_scenario_destroy(scenario);
    return code;
}

const command counter_command = {
    .name = "counter",
    .operands = "FILE",
    .summary = "Design the fleet that best beats the other side",
    .details = "It keeps the side's race and tech, and writes FILE's scenario with the new "
               "fleet.\nWithout -o that goes to standard output, and the report to standard error.",
    .option_groups =
        OPTIONS_SEED | OPTIONS_RULES | OPTIONS_SIDE | OPTIONS_COUNTER | OPTIONS_THREADS,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = counter,
};
