#include "text/sweep.h"

#include "models/model_cli.h"
#include "text/stats.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>

/* More columns of a grid than this go into a further table. */
enum { GRID_COLUMNS = 10 };

/* Unlike table_number, it keeps every decimal. */
static void table_value(table *rows, double value)
{
    line shown = {""};
    line_add(&shown, "", "%.15g", value);
    table_right(rows, shown.text);
}

static exit_code print_rows(const fray_sweep *sweep)
{
    const char *currency = cli_of(sweep->points[0].odds.model)->currency;
    table rows = table_start(0);
    table_right(&rows, "Value");
    table_headings(&rows, currency ? "Attacker wins|95% interval|Defender wins|Draws|Attacker "
                                     "loses|Defender loses"
                                   : "Attacker wins|95% interval|Defender wins|Draws");
    for (int32_t index = 0; index < sweep->point_count; index++) {
        const fray_odds *odds = &sweep->points[index].odds;
        table_value(&rows, sweep->points[index].values[0]);
        table_estimate(&rows, estimate_of(odds->attacker_win), STAT_SHARE);
        table_right(&rows, stat_text(odds->defender_win.p, STAT_SHARE).text);
        table_right(&rows, stat_text(odds->draw.p, STAT_SHARE).text);
        for (int32_t side = 0; currency && side < FRAY_SIDE_COUNT; side++)
            table_number(&rows, round(odds->sides[side].cost_lost.mean));
        table_end_row(&rows);
    }
    print_line("The value is %s.", sweep->axes[0].path);
    if (currency)
        print_line("Losses are the mean for a battle, in %s.", currency);
    putchar('\n');
    return table_print(&rows);
}

static exit_code print_grid_columns(const fray_sweep *sweep, int32_t first)
{
    const int32_t columns = sweep->axes[1].count;
    const int32_t end = first + GRID_COLUMNS < columns ? first + GRID_COLUMNS : columns;
    table rows = table_start(0);
    table_text(&rows, "");
    for (int32_t column = first; column < end; column++)
        table_value(&rows, fray_sweep_axis_value(&sweep->axes[1], column));
    table_end_row(&rows);
    for (int32_t start = 0; start + first < sweep->point_count; start += columns) {
        table_value(&rows, sweep->points[start].values[0]);
        for (int32_t at = start + first; at < start + end && at < sweep->point_count; at++)
            table_right(&rows, stat_text(sweep->points[at].odds.attacker_win.p, STAT_SHARE).text);
        table_end_row(&rows);
    }
    putchar('\n');
    return table_print(&rows);
}

static exit_code print_grid(const fray_sweep *sweep)
{
    print_line("How often the attacker wins. --csv and --json give the intervals.");
    print_line("Down:    %s", sweep->axes[0].path);
    print_line("Across:  %s", sweep->axes[1].path);
    exit_code code = EXIT_DONE;
    for (int32_t first = 0;
         code == EXIT_DONE && first < sweep->axes[1].count && first < sweep->point_count;
         first += GRID_COLUMNS)
        code = print_grid_columns(sweep, first);
    return code;
}

exit_code print_sweep(const fray_sweep *sweep)
{
    print_line("%s%s%" PRId64 " battle%s at each point, from seed %" PRIu64 "%s", sweep->name,
               sweep->name[0] ? ": " : "", sweep->battles, fray_plural(sweep->battles), sweep->seed,
               sweep->stopped ? ", stopped early" : "");
    if (sweep->point_count == 0)
        return EXIT_DONE;
    const exit_code code = sweep->axis_count > 1 ? print_grid(sweep) : print_rows(sweep);
    const int64_t last = sweep->points[sweep->point_count - 1].odds.battles;
    if (last < sweep->battles)
        print_line("The last point has only %" PRId64 " battle%s.", last, fray_plural(last));
    return code;
}

/* Of ASCII, only letters, digits and inner dots stay, so no path can start a formula or end a
 * cell. */
static line path_heading(const char *path)
{
    line heading = printable(path);
    for (char *byte = heading.text; *byte; byte++)
        if (isascii((unsigned char)*byte) && !isalnum((unsigned char)*byte) && *byte != '.')
            *byte = '_';
    return heading;
}

exit_code print_sweep_csv(const fray_sweep *sweep)
{
    for (int32_t axis = 0; axis < sweep->axis_count; axis++)
        printf("%s,", path_heading(sweep->axes[axis].path).text);
    puts("battles,attacker_win,attacker_win_low,attacker_win_high,defender_win,defender_win_low,"
         "defender_win_high,draw,draw_low,draw_high,mean_rounds,attacker_cost_lost,"
         "defender_cost_lost");
    for (int32_t index = 0; index < sweep->point_count; index++) {
        const fray_odds *odds = &sweep->points[index].odds;
        const fray_chance chances[] = {odds->attacker_win, odds->defender_win, odds->draw};
        for (int32_t axis = 0; axis < sweep->axis_count; axis++)
            printf("%.15g,", sweep->points[index].values[axis]);
        printf("%" PRId64, odds->battles);
        for (size_t each = 0; each < COUNT_OF(chances); each++)
            printf(",%.15g,%.15g,%.15g", chances[each].p, chances[each].low, chances[each].high);
        printf(",%.15g,%.15g,%.15g\n", odds->mean_rounds, odds->sides[FRAY_ATTACKER].cost_lost.mean,
               odds->sides[FRAY_DEFENDER].cost_lost.mean);
    }
    return EXIT_DONE;
}
