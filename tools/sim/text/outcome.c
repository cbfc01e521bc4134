#include "text/outcome.h"

#include "models/model_cli.h"
#include "text/colony.h"
#include "text/stats.h"

#include <inttypes.h>
#include <math.h>

line side_title(const fray_scenario *scenario, fray_side side)
{
    line title = {""};
    line_add(&title, "", "%s", side == FRAY_ATTACKER ? "Attacker" : "Defender");
    const model_cli *cli = cli_of(scenario->model);
    if (cli->side_name && cli->side_name(scenario, side)[0])
        line_add(&title, ": ", "%s", cli->side_name(scenario, side));
    return title;
}

void print_title(const fray_scenario *scenario)
{
    if (scenario->name[0]) {
        print_line("%s", scenario->name);
        putchar('\n');
    }
}

static void add_stack(table *losses, const model_cli *cli, const fray_stack_outcome *stack)
{
    line name = {""};
    line_add(&name, "", "  %s", stack->name);
    table_text(losses, name.text);
    table_number(losses, stack->start);
    table_number(losses, stack->survived);
    if (cli->retreats)
        table_number(losses, stack->retreated);
    table_number(losses, stack->lost);
    if (cli->currency)
        table_number(losses, round(stack->cost_lost));
    table_end_row(losses);
}

static void add_losses(table *losses, const fray_scenario *scenario, const fray_outcome *outcome,
                       fray_side side)
{
    const fray_side_outcome *fleet = &outcome->sides[side];
    const fray_colony_outcome *colony = &outcome->colony;
    const model_cli *cli = cli_of(outcome->model);
    fray_stack_outcome all = {.name =
                                  outcome->model == FRAY_MODEL_TACTICAL ? "All ships" : "In all"};
    table_text(losses, side_title(scenario, side).text);
    table_headings(losses, stack_headings(outcome->model, "").text);
    for (const fray_stack_outcome *stack = fleet->stacks;
         stack < fleet->stacks + fleet->stack_count; stack++) {
        add_stack(losses, cli, stack);
        all.start += stack->start;
        all.survived += stack->survived;
        all.retreated += stack->retreated;
        all.lost += stack->lost;
        all.cost_lost += stack->cost_lost;
    }
    if (fleet->stack_count > 1)
        add_stack(losses, cli, &all);
    if (side == FRAY_DEFENDER && outcome->has_colony)
        add_stack(losses, cli,
                  &(fray_stack_outcome){.name = "Missile bases",
                                        .start = colony->bases + colony->bases_lost,
                                        .survived = colony->bases,
                                        .lost = colony->bases_lost,
                                        .cost_lost = fleet->cost_lost - all.cost_lost});
}

exit_code print_outcome(const fray_scenario *scenario, const fray_outcome *outcome)
{
    line verdict = {""};
    if (outcome->winner == FRAY_DRAW)
        line_add(&verdict, "", "A draw");
    else
        line_add(&verdict, "", "The %s wins", fray_winner_name(outcome->winner));
    const char *round = cli_of(outcome->model)->round;
    if (outcome->rounds == 0 && outcome->model == FRAY_MODEL_TACTICAL)
        line_add(&verdict, " ", "without a fight");
    else
        line_add(&verdict, " ", "after %d %s%s", outcome->rounds, round,
                 fray_plural(outcome->rounds));
    if (outcome->ended == FRAY_ENDED_TURN_LIMIT)
        line_add(&verdict, ", ", "at the %s limit", round);
    if (outcome->ended == FRAY_ENDED_OBJECTIVE)
        line_add(&verdict, ", ", "as the objective %s",
                 (int32_t)outcome->winner == (int32_t)scenario->tactical.objective.side
                     ? "is met"
                     : "can no longer be met");
    printf("%s.\n\n", verdict.text);
    table losses = table_start(0);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        add_losses(&losses, scenario, outcome, side);
    const exit_code code = table_print(&losses);
    putchar('\n');
    const fray_colony_outcome *colony = &outcome->colony;
    if (outcome->has_colony)
        print_line("%s %s, losing %d population and %d factories.", colony_name(scenario),
                   colony->destroyed ? "is destroyed" : "survives", colony->population_lost,
                   colony->factories_lost);
    line incidents = {""};
    for (int32_t index = 0; index < outcome->incident_count; index++)
        line_add(&incidents, ", ", "%s", fray_incident_name(outcome->incidents[index]));
    if (incidents.text[0])
        print_line("Incidents: %s.", incidents.text);
    for (const fray_extra *extra = outcome->extras; extra < outcome->extras + outcome->extra_count;
         extra++)
        print_line("%s: %s", extra_title(extra->name).text,
                   !extra->is_flag     ? amount_of(extra->value).text
                   : extra->value != 0 ? "yes"
                                       : "no");
    return code;
}

void print_seed_and_hash(uint64_t seed, uint64_t hash)
{
    print_line("Seed %" PRIu64 ", hash %016" PRIx64 ".", seed, hash);
}
