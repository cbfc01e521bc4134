#include "text/need.h"

#include "models/model_cli.h"
#include "text/stats.h"

#include <inttypes.h>

/* The table shows so many of the sizes that were tried on each side of the answer. */
enum { SIZES_AROUND = 5 };

static line answer_text(const fray_need *need)
{
    line answer = {""};
    if (need->stack == FRAY_WHOLE_FLEET && need->ships == need->ships_had)
        line_add(&answer, "", "the fleet that it has");
    else if (need->stack == FRAY_WHOLE_FLEET)
        line_add(&answer, "", "%d ship%s, %.3g times its fleet", need->ships,
                 fray_plural(need->ships), need->multiple);
    else
        line_add(&answer, "", "%d x %s", need->ships, need->stacks[need->stack].name);
    return answer;
}

static void print_verdict(const fray_need *need)
{
    const char *side = fray_side_name(need->side);
    if (need->name[0])
        printf("%s\n\n", printable(need->name).text);
    if (need->reached) {
        print_line("To win %g%% of battles, the %s needs %s%s.", 100 * need->win, side,
                   need->stopped ? "at most " : "", answer_text(need).text);
        return;
    }
    if (need->stopped)
        print_line("The search was stopped before any number won %g%% of battles.",
                   100 * need->win);
    else
        print_line("No number of ships up to %d wins %g%% of battles for the %s.",
                   need->points[need->point_count - 1].ships, 100 * need->win, side);
    bool ever_won = false;
    for (int32_t index = 0; index < need->point_count; index++)
        ever_won |= need->points[index].win.p > 0;
    if (ever_won)
        print_line("The best found is %s.", answer_text(need).text);
    else
        print_line("None won a single battle, so this is the fleet as it is.");
}

static exit_code print_stacks(const fray_need *need, const char *currency)
{
    table rows = table_start(0);
    table_text(&rows, "Stack");
    table_right(&rows, "Has");
    table_right(&rows, need->reached ? "Needs" : "Best");
    if (currency)
        table_right(&rows, extra_title(currency).text);
    table_end_row(&rows);
    for (const fray_need_stack *stack = need->stacks; stack < need->stacks + need->stack_count;
         stack++) {
        table_text(&rows, stack->name);
        table_number(&rows, stack->had);
        table_number(&rows, stack->count);
        if (currency)
            table_number(&rows, stack->cost * stack->count);
        table_end_row(&rows);
    }
    putchar('\n');
    return table_print(&rows);
}

static void print_fresh_odds(const fray_need *need, const char *currency)
{
    const fray_chance chance = fray_need_chance(need);
    putchar('\n');
    if (currency)
        print_line("The fleet costs %s %s.", amount_of(need->cost).text, currency);
    if (need->odds.battles == 0)
        return;
    print_line("It wins %s (%s to %s) of %" PRId64 " battle%s from seed %" PRIu64
               ", which the search did not use.",
               stat_text(chance.p, STAT_SHARE).text, stat_text(chance.low, STAT_SHARE).text,
               stat_text(chance.high, STAT_SHARE).text, need->odds.battles,
               fray_plural(need->odds.battles), need->odds.seed);
    if (need->reached && chance.low < need->win)
        print_line("That is a close call: add a ship or two to be sure, or raise -n.");
    if (need->falls_again)
        print_line("More is not always better here: a larger number wins less often than asked.");
}

static exit_code print_sizes(const fray_need *need)
{
    int32_t answer = 0;
    while (answer < need->point_count && need->points[answer].ships != need->ships)
        answer++;
    if (answer == need->point_count)
        return EXIT_DONE;
    table rows = table_start(0);
    table_headings(&rows, "Ships|Wins|95% interval|Battles");
    for (int32_t index = answer > SIZES_AROUND ? answer - SIZES_AROUND : 0;
         index < need->point_count && index <= answer + SIZES_AROUND; index++) {
        const fray_need_point *point = &need->points[index];
        table_number(&rows, point->ships);
        table_estimate(&rows, estimate_of(point->win), STAT_SHARE);
        table_number(&rows, (double)point->battles);
        if (index == answer)
            table_text(&rows, "<");
        table_end_row(&rows);
    }
    puts("\nThe nearest numbers that the search tried:");
    return table_print(&rows);
}

exit_code print_need(const fray_need *need)
{
    const char *currency = cli_of(need->odds.model)->currency;
    print_verdict(need);
    if (print_stacks(need, currency) != EXIT_DONE)
        return EXIT_FAILED;
    print_fresh_odds(need, currency);
    return print_sizes(need);
}

exit_code print_need_csv(const fray_need *need)
{
    puts("ships,cost,battles,win,win_low,win_high,answer");
    for (const fray_need_point *point = need->points; point < need->points + need->point_count;
         point++)
        printf("%d,%.15g,%" PRId64 ",%.15g,%.15g,%.15g,%d\n", point->ships, point->cost,
               point->battles, point->win.p, point->win.low, point->win.high,
               need->reached && point->ships == need->ships);
    return EXIT_DONE;
}
