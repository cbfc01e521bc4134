/* tournament: every design against every other at equal cost. */
#include "compare_mod.h"
#include "inputs.h"
#include "progress.h"
#include "text/stats.h"

#include <inttypes.h>
#include <math.h>

/* A wider matrix is cut into blocks, so that it fits a terminal. */
enum { MOST_OPPONENTS_A_BLOCK = 13 };

static const fray_entrant *entrant_at(const fray_tournament *results, int32_t place)
{
    return &results->entrants[results->ranking[place]];
}

static void start_row(table *rows, const fray_tournament *results, int32_t place)
{
    table_number(rows, place + 1);
    table_text(rows, entrant_at(results, place)->name);
}

static void add_before_and_after(table *rows, int64_t before, int64_t after, bool compared)
{
    line text = {""};
    line_add(&text, "", "%" PRId64, before);
    if (compared && after != before)
        line_add(&text, " > ", "%" PRId64, after);
    table_right(rows, text.text);
}

static exit_code print_ranking(const fray_tournament *results)
{
    table rows = table_start(0);
    table_headings(&rows, results->compared
                              ? "|Design|Cost|Ships|Before|After|Difference|95% interval"
                              : "|Design|Cost|Ships|Score|95% interval");
    for (int32_t place = 0; place < results->count; place++) {
        const fray_entrant *entrant = entrant_at(results, place);
        const fray_result *overall = &entrant->overall;
        start_row(&rows, results, place);
        add_before_and_after(&rows, entrant->cost, entrant->changed_cost, results->compared);
        add_before_and_after(&rows, entrant->ships, entrant->changed_ships, results->compared);
        if (results->compared) {
            table_right(&rows, stat_text(overall->score.mean, STAT_SHARE).text);
            table_right(&rows, stat_text(overall->changed_score.mean, STAT_SHARE).text);
            table_estimate(&rows, overall->difference, STAT_SHARE_CHANGE);
            table_significance(&rows, overall->difference);
        } else {
            table_estimate(&rows, overall->score, STAT_SHARE);
        }
        table_end_row(&rows);
    }
    return table_print(&rows);
}

static amount cell_of(const fray_tournament *results, int32_t place, int32_t opponent, bool change)
{
    const fray_result *result =
        &results->results[results->ranking[place] * results->count + results->ranking[opponent]];
    if (place == opponent)
        return (amount){"-"};
    if (result->score.low == 0 && result->score.high == 1)
        return (amount){"?"};
    if (!change)
        return amount_of(round(100 * result->score.mean));
    return result->difference.low > 0 || result->difference.high < 0
               ? stat_text(100 * result->difference.mean, STAT_WHOLE_CHANGE)
               : (amount){"."};
}

static exit_code print_block(const fray_tournament *results, int32_t first, int32_t end,
                             bool change)
{
    table rows = table_start(0);
    table_text(&rows, "");
    table_text(&rows, "Against");
    for (int32_t opponent = first; opponent < end; opponent++)
        table_number(&rows, opponent + 1);
    table_end_row(&rows);
    for (int32_t place = 0; place < results->count; place++) {
        start_row(&rows, results, place);
        for (int32_t opponent = first; opponent < end; opponent++)
            table_right(&rows, cell_of(results, place, opponent, change).text);
        table_end_row(&rows);
    }
    putchar('\n');
    return table_print(&rows);
}

static exit_code print_matrix(const fray_tournament *results, bool change)
{
    const int32_t blocks = (results->count - 1) / MOST_OPPONENTS_A_BLOCK + 1;
    exit_code code = EXIT_DONE;
    for (int32_t block = 0; block < blocks && code == EXIT_DONE; block++)
        code = print_block(results, results->count * block / blocks,
                           results->count * (block + 1) / blocks, change);
    return code;
}

static exit_code print_tournament(const fray_tournament *results)
{
    printf("%d designs at %" PRId64 " BC a side, %" PRId64 " battle%s each way, from seed %" PRIu64
           "\n",
           results->count, results->budget, results->battles, fray_plural(results->battles),
           results->seed);
    if (results->stopped)
        puts("Stopped early: the designs have not met the same opponents, and ? marks pairs that "
             "never met.");
    putchar('\n');
    if (print_ranking(results) != EXIT_DONE)
        return EXIT_FAILED;
    if (results->compared)
        puts(SIGNIFICANCE_NOTE);
    printf("\nEach row's score against each column%s, in percent; a draw is a half.\n",
           results->compared ? " before the change" : "");
    const exit_code code = print_matrix(results, false);
    if (code != EXIT_DONE || !results->compared)
        return code;
    puts("\nHow the change moves those scores; a dot where the interval includes 0.");
    return print_matrix(results, true);
}

static exit_code run_tournament(const request *asked, const fray_design_file *file,
                                const fray_catalogue *changed)
{
    fray_tournament_options options = fray_tournament_defaults();
    options.budget = asked->budget;
    options.changed = changed;
    options.rules = fray_catalogue_rules(file->catalogue);
    apply_rule_options(asked, &options.rules, &options.retreat_from_round);
    progress_meter meter;
    progress_start(&meter, asked, chosen_seed(asked), &options.lab);
    fray_error error;
    fray_tournament *results =
        fray_tournament_run(file->catalogue, file->designs, file->design_count, &options, &error);
    progress_finish(&meter, results && results->stopped);
    if (!results)
        return asked->stock ? report_error(&error) : report_in_file(&error, asked->operands[0]);
    const exit_code code =
        asked->json ? print_json_text(fray_tournament_json(results)) : print_tournament(results);
    fray_tournament_destroy(results);
    return code;
}

/* Nobody can build a monster, so the stock ones stay out of a comparison by cost. */
static void drop_monsters(fray_design_file *file)
{
    size_t kept = 0;
    for (size_t index = 0; index < file->design_count; index++)
        if (!fray_catalogue_find(file->catalogue, file->designs[index].hull.text)->monster)
            file->designs[kept++] = file->designs[index];
    file->design_count = kept;
}

static exit_code tournament(const request *asked)
{
    fray_warnings warnings = {NULL, 0};
    const fray_load_options options = load_options(asked, &warnings);
    fray_error error;
    fray_design_file *file = asked->stock
                                 ? fray_stock_designs(&options, &error)
                                 : fray_design_file_load(asked->operands[0], &options, &error);
    report_load(file != NULL, &warnings, &error);
    if (!file)
        return EXIT_FAILED;
    if (asked->stock)
        drop_monsters(file);
    fray_design_file *changed = asked->compare ? changed_designs(asked, file) : NULL;
    const exit_code code = asked->compare && !changed
                               ? EXIT_FAILED
                               : run_tournament(asked, file, changed ? changed->catalogue : NULL);
    fray_design_file_destroy(changed);
    fray_design_file_destroy(file);
    return code;
}

const command tournament_command = {
    .name = "tournament",
    .operands = "DESIGNS",
    .summary = "Pit every design against every other at equal cost",
    .details = "DESIGNS is a design file. Each pair fights on both sides, without retreat unless "
               "you allow it.",
    .option_groups = OPTIONS_SEED | OPTIONS_RULES | OPTIONS_STOCK | OPTIONS_TOURNAMENT |
                     OPTIONS_THREADS | OPTIONS_COMPARE,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = tournament,
};
