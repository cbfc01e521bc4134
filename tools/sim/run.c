/* run: one battle between computer players, with its log and outcome. */
#include "colony.h"
#include "options.h"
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

static line armament(const fray_ratings *design)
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

static exit_code print_opening(const fray_scenario *scenario, const fray_view *view)
{
    print_line("%s (%s rules, seed %" PRIu64 ")", scenario->name[0] ? scenario->name : "Battle",
               fray_preset_name(scenario->tactical.rules.preset), scenario->seed);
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

typedef struct battle_log {
    fray_view view;
    fray_events events;
    int32_t round; /* whose heading was printed last */
} battle_log;

/* Prints the events so far and forgets them. A round in which nothing happens gets no heading. */
static void print_events(battle_log *log, fray_stack_id stack, const char *reason)
{
    for (size_t index = 0; index < log->events.count; index++) {
        const fray_event *event = &log->events.items[index];
        line sentence;
        if (event->type == FRAY_EVENT_ROUND || event->type == FRAY_EVENT_END ||
            !fray_event_describe(event, &log->view, sentence.text, sizeof sentence.text))
            continue;
        if (event->round != log->round)
            printf("\nRound %d\n", event->round);
        log->round = event->round;
        if (reason[0] && carries_out_order(event, stack)) {
            line_add(&sentence, "  ", "[%s]", reason);
            reason = "";
        }
        print_line("  %s", sentence.text);
    }
    log->events.count = 0;
}

static void play_aloud(fray_battle *battle, fray_ai *const *players, battle_log *log)
{
    print_events(log, FRAY_NO_STACK, "");
    fray_status status = FRAY_OK;
    while (status == FRAY_OK && fray_battle_phase(battle) != FRAY_PHASE_OVER) {
        const fray_stack_id stack = fray_battle_acting(battle);
        fray_reason reason = FRAY_REASON_NONE;
        const fray_order order =
            fray_ai_order(players[fray_battle_side_to_act(battle)], battle, &reason);
        status = fray_battle_apply(battle, &order, &log->events);
        const bool explained = order.type == FRAY_ORDER_FIRE || order.type == FRAY_ORDER_RETREAT;
        print_events(log, stack, explained ? fray_reason_text(reason) : "");
    }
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
    printf("\n%s after %d round%s%s.\n\n", verdict.text, outcome->rounds, plural(outcome->rounds),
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
    print_line("Seed %" PRIu64 ", hash %016" PRIx64 ".", outcome->seed, outcome->hash);
    return code;
}

static exit_code fight(const request *asked, fray_battle *battle, fray_ai *const *players,
                       battle_log *log)
{
    const fray_scenario *scenario = fray_setup_scenario(fray_battle_setup(battle));
    if (asked->json) {
        fray_battle_play(battle, players[FRAY_ATTACKER], players[FRAY_DEFENDER], NULL);
    } else {
        fray_battle_view(battle, &log->view);
        if (print_opening(scenario, &log->view) != EXIT_DONE)
            return EXIT_FAILED;
        play_aloud(battle, players, log);
    }
    fray_outcome outcome;
    if (log->events.incomplete)
        return report_no_memory();
    if (fray_battle_outcome(battle, &outcome) != FRAY_OK)
        return report_error(&(fray_error){.message = "a computer player gave an illegal order"});
    return asked->json ? print_json_text(fray_outcome_json(&outcome))
                       : print_outcome(scenario, &outcome);
}

static exit_code run_setup(const request *asked, const fray_setup *setup)
{
    const fray_scenario *scenario = fray_setup_scenario(setup);
    const fray_fleet *fleets = scenario->tactical.fleets;
    battle_log log = {.round = -1};
    fray_ai *const players[FRAY_SIDE_COUNT] = {fray_ai_create(fleets[FRAY_ATTACKER].player),
                                               fray_ai_create(fleets[FRAY_DEFENDER].player)};
    fray_battle *battle = fray_battle_create(setup, scenario->seed, &log.events);
    const exit_code code = battle && players[FRAY_ATTACKER] && players[FRAY_DEFENDER]
                               ? fight(asked, battle, players, &log)
                               : report_no_memory();
    fray_battle_destroy(battle);
    fray_ai_destroy(players[FRAY_ATTACKER]);
    fray_ai_destroy(players[FRAY_DEFENDER]);
    fray_events_release(&log.events);
    return code;
}

static exit_code run(const request *asked)
{
    fray_scenario *scenario = load_battle(asked);
    if (!scenario)
        return EXIT_FAILED;
    fray_error error;
    fray_setup *setup = fray_setup_create(scenario, &error);
    fray_scenario_destroy(scenario);
    if (!setup) {
        fray_text_copy(error.file, sizeof error.file, asked->operands[0]);
        return report_error(&error);
    }
    const exit_code code = run_setup(asked, setup);
    fray_setup_destroy(setup);
    return code;
}

const command run_command = {
    .name = "run",
    .operands = "FILE",
    .summary = "Fight one battle, and print its log and outcome",
    .details = "FILE is a scenario: a path, - for standard input, or the id of a stock one.\n"
               "The captain takes the place of a human player.",
    .option_groups = OPTIONS_BATTLE,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run,
};
