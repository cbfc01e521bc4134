#include "text/battle_log.h"

#include "text/colony.h"
#include "text/outcome.h"
#include "text/table.h"

#include <inttypes.h>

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

static line with_start(line text, const fray_stack *stack)
{
    if (stack->damage > 0)
        line_add(&text, "; ", "starts with %g damage", stack->damage);
    if (stack->arrives > 1)
        line_add(&text, "; ", "arrives in round %d", stack->arrives);
    return text;
}

static exit_code print_fleet(const fray_scenario *scenario, const fray_view *view, fray_side side)
{
    print_line("%s", side_title(scenario, side).text);
    const fray_stack *given = scenario->tactical.fleets[side].stacks;
    table stacks = table_start(2);
    for (const fray_stack_view *stack = view->stacks; stack < view->stacks + view->stack_count;
         stack++) {
        if (stack->side != side || stack->is_colony || stack->is_half)
            continue;
        table_number(&stacks, stack->start);
        table_text(&stacks, stack->name);
        table_text(&stacks, stack->design->hull.part->name);
        table_text(&stacks, with_start(armament(stack->design), given++).text);
        table_end_row(&stacks);
    }
    return table_print(&stacks);
}

static exit_code print_opening(const fray_scenario *scenario, uint64_t seed, const fray_view *view)
{
    print_line("%s (%s rules, seed %" PRIu64 ")", scenario->name[0] ? scenario->name : "Battle",
               fray_preset_name(scenario->tactical.rules.preset), seed);
    fray_objective_progress objective;
    if (fray_view_objective(view, &objective))
        print_line("The %s's objective: %s.", fray_side_name(view->objective.side), objective.goal);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++) {
        putchar('\n');
        if (print_fleet(scenario, view, side) != EXIT_DONE)
            return EXIT_FAILED;
    }
    return scenario->tactical.has_colony ? print_colony(scenario) : EXIT_DONE;
}

exit_code print_log(const fray_replay *replay)
{
    fray_view view;
    fray_replay_view(replay, 0, &view);
    if (print_opening(fray_replay_scenario(replay), fray_replay_seed(replay), &view) != EXIT_DONE)
        return EXIT_FAILED;
    char *log = fray_replay_log(replay, FRAY_LOG_COMPACT);
    if (!log)
        return report_no_memory();
    puts(log);
    fray_text_destroy(log);
    return EXIT_DONE;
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
    print_seed_and_hash(fray_replay_seed(replay), last.hash);
    return EXIT_DONE;
}
