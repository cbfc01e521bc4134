#include "text/odds.h"

#include "bots.h"
#include "models/model_cli.h"
#include "text/stats.h"

#include <inttypes.h>
#include <math.h>

static const char *const side_titles[FRAY_SIDE_COUNT] = {"Attacker", "Defender"};

static void write_heading(FILE *to, const char *name, const fray_odds *odds)
{
    write_line(to, "%s%s%" PRId64 " battle%s from seed %" PRIu64 "%s", name, name[0] ? ": " : "",
               odds->battles, fray_plural(odds->battles), odds->seed,
               odds->stopped ? ", stopped early" : "");
}

static bool has_costs(const fray_odds *odds)
{
    return cli_of(odds->model)->currency != NULL;
}

static line cost_title(const fray_odds *odds, int32_t side)
{
    line title = {""};
    line_add(&title, "", "%s's %s lost", side_titles[side], cli_of(odds->model)->currency);
    return title;
}

static void add_rate(table *rows, const char *title, fray_chance chance)
{
    table_text(rows, title);
    table_estimate(rows, estimate_of(chance), STAT_SHARE);
    table_end_row(rows);
}

static exit_code write_rates(FILE *to, const fray_odds *odds)
{
    table rows = table_start(0);
    table_headings(&rows, "|Rate|95% interval");
    add_rate(&rows, "Attacker wins", odds->attacker_win);
    add_rate(&rows, "Defender wins", odds->defender_win);
    add_rate(&rows, "Draws", odds->draw);
    if (odds->has_colony) {
        add_rate(&rows, "No bases left", odds->colony.bases_cleared);
        add_rate(&rows, "Colony destroyed", odds->colony.destroyed);
    }
    for (int32_t index = 0; index < odds->extra_count; index++)
        if (odds->extras[index].is_flag)
            add_rate(&rows, extra_title(odds->extras[index].name).text, odds->extras[index].chance);
    const exit_code code = table_write(&rows, to);
    write_line(to, "Battles last %.1f %ss on average, and %s reach the limit.", odds->mean_rounds,
               cli_of(odds->model)->round, stat_text(odds->turn_limit, STAT_SHARE).text);
    return code;
}

static void add_spread(table *rows, fray_spread spread)
{
    line deviation = {""};
    line_add(&deviation, "", "(%s)", stat_text(spread.sd, STAT_AMOUNT).text);
    table_right(rows, stat_text(spread.mean, STAT_AMOUNT).text);
    table_text(rows, deviation.text);
}

static void add_stack(table *rows, const fray_stack_odds *stack, const model_cli *cli)
{
    line name = {""};
    line_add(&name, "", "  %s", stack->name);
    table_text(rows, name.text);
    table_number(rows, stack->start);
    add_spread(rows, stack->survived);
    if (cli->retreats)
        add_spread(rows, stack->retreated);
    table_right(rows, stat_text(stack->lost.mean, STAT_AMOUNT).text);
    if (cli->currency)
        table_number(rows, round(stack->cost_lost.mean));
    table_end_row(rows);
}

static exit_code write_stacks(FILE *to, const fray_odds *odds)
{
    fputs("Means for a battle, with standard deviations in brackets:\n", to);
    table rows = table_start(0);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_side_odds *fleet = &odds->sides[side];
        if (fleet->stack_count == 0)
            continue;
        table_text(&rows, side_titles[side]);
        table_headings(&rows, stack_headings(odds->model, "|").text);
        for (int32_t index = 0; index < fleet->stack_count; index++)
            add_stack(&rows, &fleet->stacks[index], cli_of(odds->model));
    }
    return table_write(&rows, to);
}

static void add_loss(table *rows, const char *title, fray_spread loss)
{
    table_text(rows, title);
    add_spread(rows, loss);
    table_end_row(rows);
}

static exit_code write_totals(FILE *to, const fray_odds *odds)
{
    table rows = table_start(0);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT && has_costs(odds); side++)
        add_loss(&rows, cost_title(odds, side).text, odds->sides[side].cost_lost);
    for (int32_t index = 0; index < odds->extra_count; index++)
        if (!odds->extras[index].is_flag)
            add_loss(&rows, extra_title(odds->extras[index].name).text, odds->extras[index].spread);
    if (odds->has_colony) {
        add_loss(&rows, "Bases lost", odds->colony.bases_lost);
        add_loss(&rows, "Population lost", odds->colony.population_lost);
        add_loss(&rows, "Factories lost", odds->colony.factories_lost);
    }
    if (rows.row_count > 0)
        fputc('\n', to);
    return table_write(&rows, to);
}

static void add_bar(table *rows, int64_t count, int64_t battles)
{
    static const char bar[] = "#########################";
    const double share = (double)count / (double)battles;
    line drawn = {""};
    line_add(&drawn, "", "%.*s", (int)ceil(share * (sizeof bar - 1)), bar);
    table_right(rows, count > 0 ? stat_text(share, STAT_SHARE).text : "-");
    table_text(rows, drawn.text);
}

static exit_code write_histogram(FILE *to, const fray_odds *odds)
{
    fprintf(to, "Battles by how much of its force each side lost%s:\n",
            has_costs(odds) ? ", by cost" : "");
    table rows = table_start(2);
    table_right(&rows, "Lost");
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
        if (odds->sides[side].stack_count > 0) {
            table_right(&rows, side_titles[side]);
            table_text(&rows, "");
        }
    table_end_row(&rows);
    for (int32_t band = 0; band < FRAY_LOSS_BANDS; band++) {
        line range = {""};
        line_add(&range, "", "%d-%d%%", 10 * band, 10 * band + 9);
        table_right(&rows, band == FRAY_LOSS_BANDS - 1 ? "all" : range.text);
        for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++)
            if (odds->sides[side].stack_count > 0)
                add_bar(&rows, odds->sides[side].losses[band], odds->battles);
        table_end_row(&rows);
    }
    return table_write(&rows, to);
}

void write_forfeits_of_sides(FILE *to, const fray_odds *odds, const char *version)
{
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        line player = {""};
        line_add(&player, "", "%s%s", fray_side_name(side), version);
        write_forfeits(to, player.text, &odds->forfeits[side]);
    }
}

exit_code write_odds(FILE *to, const char *name, const fray_odds *odds)
{
    write_heading(to, name, odds);
    if (odds->battles == 0)
        return EXIT_DONE;
    fputc('\n', to);
    bool written = write_rates(to, odds) == EXIT_DONE;
    write_forfeits_of_sides(to, odds, "");
    fputc('\n', to);
    written &= write_stacks(to, odds) == EXIT_DONE;
    written &= write_totals(to, odds) == EXIT_DONE;
    fputc('\n', to);
    written &= write_histogram(to, odds) == EXIT_DONE;
    return written ? EXIT_DONE : EXIT_FAILED;
}

static void add_change(table *rows, const char *title, double before, double after,
                       fray_estimate difference, stat_style style)
{
    table_text(rows, title);
    table_right(rows, stat_text(before, style).text);
    table_right(rows, stat_text(after, style).text);
    table_estimate(rows, difference, style == STAT_SHARE ? STAT_SHARE_CHANGE : STAT_CHANGE);
    table_significance(rows, difference);
    table_end_row(rows);
}

exit_code print_comparison(const char *name, const fray_comparison *comparison)
{
    const fray_odds *before = &comparison->before;
    const fray_odds *after = &comparison->after;
    write_heading(stdout, name, before);
    if (before->battles == 0)
        return EXIT_DONE;
    putchar('\n');
    table rows = table_start(0);
    table_headings(&rows, "|Before|After|Difference|95% interval");
    add_change(&rows, "Attacker wins", before->attacker_win.p, after->attacker_win.p,
               comparison->attacker_win, STAT_SHARE);
    add_change(&rows, "Defender wins", before->defender_win.p, after->defender_win.p,
               comparison->defender_win, STAT_SHARE);
    add_change(&rows, "Draws", before->draw.p, after->draw.p, comparison->draw, STAT_SHARE);
    add_change(&rows, "Rounds", before->mean_rounds, after->mean_rounds, comparison->rounds,
               STAT_AMOUNT);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT && has_costs(before); side++)
        add_change(&rows, cost_title(before, side).text, before->sides[side].cost_lost.mean,
                   after->sides[side].cost_lost.mean, comparison->cost_lost[side], STAT_AMOUNT);
    const exit_code code = table_print(&rows);
    puts("\n" SIGNIFICANCE_NOTE);
    write_forfeits_of_sides(stdout, before, ", before the change,");
    write_forfeits_of_sides(stdout, after, ", after the change,");
    return code;
}
