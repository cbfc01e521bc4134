#include "story.h"

#include "colony.h"
#include "table.h"

#include <inttypes.h>
#include <math.h>

static line side_title(const fray_scenario *scenario, fray_side side)
{
    line title = {""};
    line_add(&title, "", "%s", side == FRAY_ATTACKER ? "Attacker" : "Defender");
    if (scenario->tactical.fleets[side].name[0])
        line_add(&title, ": ", "%s", scenario->tactical.fleets[side].name);
    return title;
}

line armament(const fray_ratings *design)
{
    line arms = {""};
    for (size_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        if (design->weapons[slot].part)
            line_add(&arms, ", ", "%d x %s", design->weapons[slot].count,
                     design->weapons[slot].part->name);
    for (size_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
        if (design->specials[slot].part)
            line_add(&arms, ", ", "%s", design->specials[slot].part->name);
    return arms;
}

static exit_code print_fleet(const fray_scenario *scenario, const fray_view *view, fray_side side)
{
    print_line("%s", side_title(scenario, side).text);
    table stacks = table_start(2);
    for (const fray_stack_view *stack = view->stacks; stack < view->stacks + view->stack_count;
         stack++) {
        if (stack->side != side || stack->is_colony)
            continue;
        table_number(&stacks, stack->start);
        table_text(&stacks, stack->name);
        table_text(&stacks, stack->design->hull.part->name);
        table_text(&stacks, armament(stack->design).text);
        table_end_row(&stacks);
    }
    return table_print(&stacks);
}

static exit_code print_opening(const fray_scenario *scenario, uint64_t seed, const fray_view *view)
{
    print_line("%s (%s rules, seed %" PRIu64 ")", scenario->name[0] ? scenario->name : "Battle",
               fray_preset_name(scenario->tactical.rules.preset), seed);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        putchar('\n');
        if (print_fleet(scenario, view, side) != EXIT_DONE)
            return EXIT_FAILED;
    }
    return scenario->tactical.has_colony ? print_colony(scenario) : EXIT_DONE;
}

/* Whether the event is the firing or retreat that `stack` was ordered to make. */
static bool carries_out_order(const fray_event *event, fray_stack_id stack)
{
    const bool ordered = event->cause == FRAY_CAUSE_ORDER;
    return event->stack == stack &&
           (event->type == FRAY_EVENT_LAUNCH || event->type == FRAY_EVENT_DEVICE ||
            event->type == FRAY_EVENT_RETREATING ||
            (ordered && (event->type == FRAY_EVENT_VOLLEY || event->type == FRAY_EVENT_RETREAT)));
}

/* `*round` is the one whose heading was printed last. A round in which nothing happens gets none.
 */
static void print_step(const fray_step *step, const fray_view *view, int32_t *round)
{
    const bool explained =
        step->order.type == FRAY_ORDER_FIRE || step->order.type == FRAY_ORDER_RETREAT;
    const char *reason = explained ? fray_reason_text(step->reason) : "";
    for (size_t index = 0; index < step->event_count; index++) {
        const fray_event *event = &step->events[index];
        line sentence;
        if (event->type == FRAY_EVENT_ROUND || event->type == FRAY_EVENT_END ||
            !fray_event_describe(event, view, sentence.text, sizeof sentence.text))
            continue;
        if (event->round != *round)
            printf("\nRound %d\n", event->round);
        *round = event->round;
        if (reason[0] && carries_out_order(event, step->stack)) {
            line_add(&sentence, "  ", "[%s]", reason);
            reason = "";
        }
        print_line("  %s", sentence.text);
    }
}

exit_code print_log(const fray_replay *replay)
{
    fray_view view;
    fray_replay_view(replay, 0, &view);
    if (print_opening(fray_replay_scenario(replay), fray_replay_seed(replay), &view) != EXIT_DONE)
        return EXIT_FAILED;
    int32_t round = -1;
    for (int32_t index = 0; index < fray_replay_length(replay); index++)
        print_step(fray_replay_step(replay, index), &view, &round);
    putchar('\n');
    return EXIT_DONE;
}

static void add_stack(table *losses, const fray_stack_outcome *stack)
{
    line name = {""};
    line_add(&name, "", "  %s", stack->name);
    table_text(losses, name.text);
    table_number(losses, stack->start);
    table_number(losses, stack->survived);
    table_number(losses, stack->retreated);
    table_number(losses, stack->lost);
    table_number(losses, round(stack->cost_lost));
    table_end_row(losses);
}

static void add_losses(table *losses, const fray_scenario *scenario, const fray_outcome *outcome,
                       fray_side side)
{
    const fray_side_outcome *fleet = &outcome->sides[side];
    const fray_colony_outcome *colony = &outcome->colony;
    fray_stack_outcome all = {.name = "All ships"};
    table_text(losses, side_title(scenario, side).text);
    table_headings(losses, "Start|Survived|Retreated|Lost|BC lost");
    for (const fray_stack_outcome *stack = fleet->stacks;
         stack < fleet->stacks + fleet->stack_count; stack++) {
        add_stack(losses, stack);
        all.start += stack->start;
        all.survived += stack->survived;
        all.retreated += stack->retreated;
        all.lost += stack->lost;
        all.cost_lost += stack->cost_lost;
    }
    if (fleet->stack_count > 1)
        add_stack(losses, &all);
    if (side == FRAY_DEFENDER && outcome->has_colony)
        add_stack(losses, &(fray_stack_outcome){.name = "Missile bases",
                                                .start = colony->bases + colony->bases_lost,
                                                .survived = colony->bases,
                                                .lost = colony->bases_lost,
                                                .cost_lost = fleet->cost_lost - all.cost_lost});
}

static exit_code print_outcome(const fray_scenario *scenario, const fray_outcome *outcome)
{
    line verdict = {""};
    if (outcome->winner == FRAY_DRAW)
        line_add(&verdict, "", "A draw");
    else
        line_add(&verdict, "", "The %s wins", fray_winner_name(outcome->winner));
    printf("%s after %d round%s%s.\n\n", verdict.text, outcome->rounds, plural(outcome->rounds),
           outcome->ended == FRAY_ENDED_TURN_LIMIT ? ", at the round limit" : "");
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
    return code;
}

exit_code print_result(const fray_replay *replay)
{
    fray_view last;
    fray_replay_view(replay, fray_replay_length(replay) - 1, &last);
    fray_outcome outcome;
    if (fray_replay_outcome(replay, &outcome) == FRAY_OK &&
        print_outcome(fray_replay_scenario(replay), &outcome) != EXIT_DONE)
        return EXIT_FAILED;
    if (last.phase == FRAY_PHASE_FIGHTING)
        print_line("The battle was recorded in round %d, before its end.", last.round);
    else if (last.phase == FRAY_PHASE_BOMBARDMENT)
        print_line("The battle was recorded before the attacker chose whether to bombard.");
    print_line("Seed %" PRIu64 ", hash %016" PRIx64 ".", fray_replay_seed(replay), last.hash);
    return EXIT_DONE;
}
