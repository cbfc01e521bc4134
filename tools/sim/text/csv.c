#include "text/csv.h"

#include "text/output.h"

#include <ctype.h>
#include <inttypes.h>

/* A stack's column heading. It starts with the side and has no punctuation, so that no name can
 * start a formula or end a cell, whatever a spreadsheet takes for a separator. The number tells
 * stacks of one name apart. */
static line stack_heading(fray_side side, int32_t index, const char *name)
{
    line heading = {""};
    line_add(&heading, "", "%s_%d_%s", fray_side_name(side), index + 1, printable(name).text);
    for (char *byte = heading.text; *byte; byte++)
        if (isascii((unsigned char)*byte) && !isalnum((unsigned char)*byte))
            *byte = '_';
    return heading;
}

void print_csv_headings(const fray_outcome *outcome)
{
    fputs("seed,winner,ended,rounds,turns,hash", stdout);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        const fray_side_outcome *fleet = &outcome->sides[side];
        printf(",%s_hull_points_lost,%s_cost_lost", fray_side_name(side), fray_side_name(side));
        for (int32_t index = 0; index < fleet->stack_count; index++) {
            const line stack = stack_heading(side, index, fleet->stacks[index].name);
            printf(",%s_survived,%s_retreated,%s_lost", stack.text, stack.text, stack.text);
        }
    }
    for (int32_t index = 0; index < outcome->extra_count; index++)
        printf(",%s", outcome->extras[index].name);
    puts(outcome->has_colony ? ",bases_lost,population_lost,factories_lost,colony_destroyed" : "");
}

void print_csv_row(const fray_outcome *outcome)
{
    printf("%" PRIu64 ",%s,%s,%d,%d,%016" PRIx64, outcome->seed, fray_winner_name(outcome->winner),
           fray_ending_name(outcome->ended), outcome->rounds, outcome->turns, outcome->hash);
    for (int32_t side = 0; side < FRAY_SIDE_COUNT; side++) {
        const fray_side_outcome *fleet = &outcome->sides[side];
        printf(",%" PRId64 ",%.15g", fleet->hull_points_lost, fleet->cost_lost);
        for (const fray_stack_outcome *stack = fleet->stacks;
             stack < fleet->stacks + fleet->stack_count; stack++)
            printf(",%d,%d,%d", stack->survived, stack->retreated, stack->lost);
    }
    for (int32_t index = 0; index < outcome->extra_count; index++)
        printf(",%.15g", outcome->extras[index].value);
    const fray_colony_outcome *colony = &outcome->colony;
    if (outcome->has_colony)
        printf(",%d,%d,%d,%d", colony->bases_lost, colony->population_lost, colony->factories_lost,
               colony->destroyed);
    putchar('\n');
}
