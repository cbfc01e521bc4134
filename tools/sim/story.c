#include "story.h"

#include "colony.h"
#include "outcome.h"
#include "table.h"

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
