#include "screens/custom/objective_edits.h"

#include "kit/os/errors.h"
#include "kit/text/format.h"

#include <string.h>

enum { FIRST_SURVIVAL_ROUNDS = 8, NUMBER_SIZE = sizeof " 99" };

static fray_fleet *fleet_of_objective(fray_tactical *tactical)
{
    return &tactical->fleets[fray_objective_stack_side(&tactical->objective)];
}

/* As in the engine, the same name wins over one that only matches. */
fray_stack *objective_stack(fray_tactical *tactical)
{
    const fray_objective *objective = &tactical->objective;
    if (objective->type == FRAY_OBJECTIVE_NONE || !objective->stack[0])
        return NULL;
    fray_fleet *fleet = fleet_of_objective(tactical);
    fray_stack *matching = NULL;
    for (fray_stack *stack = fleet->stacks; stack < fleet->stacks + fleet->stack_count; stack++) {
        if (strcmp(stack->design.name, objective->stack) == 0)
            return stack;
        if (!matching && fray_names_match(stack->design.name, objective->stack))
            matching = stack;
    }
    return matching;
}

bool fleet_has_name(const fray_fleet *fleet, const char *name, const fray_stack *except)
{
    for (const fray_stack *stack = fleet->stacks; stack < fleet->stacks + fleet->stack_count;
         stack++)
        if (stack != except && fray_names_match(stack->design.name, name))
            return true;
    return false;
}

static void give_free_name(const fray_fleet *fleet, fray_stack *stack)
{
    char stem[FRAY_NAME_SIZE - NUMBER_SIZE];
    fray_text_copy(stem, sizeof stem, stack->design.name);
    int number = 2;
    while (fleet_has_name(fleet, string_format("%s %d", stem, number).text, stack))
        number++;
    fray_text_copy(stack->design.name, sizeof stack->design.name,
                   string_format("%s %d", stem, number).text);
}

void objective_name_stack(fray_tactical *tactical, int32_t index)
{
    fray_objective *objective = &tactical->objective;
    fray_fleet *fleet = fleet_of_objective(tactical);
    const fray_stack *named = &fleet->stacks[index];
    fray_text_copy(objective->stack, sizeof objective->stack, named->design.name);
    for (fray_stack *stack = fleet->stacks; stack < fleet->stacks + fleet->stack_count; stack++)
        if (stack != named && fray_names_match(stack->design.name, named->design.name))
            give_free_name(fleet, stack);
    if (objective->type == FRAY_OBJECTIVE_ESCAPE)
        objective->ships = SDL_clamp(objective->ships, 1, named->count);
    if (objective->type == FRAY_OBJECTIVE_SURVIVE)
        objective->rounds = SDL_max(objective->rounds, named->arrives);
}

void objective_follow_fleets(fray_tactical *tactical)
{
    const fray_stack *named = objective_stack(tactical);
    if (named)
        objective_name_stack(tactical, (int32_t)(named - fleet_of_objective(tactical)->stacks));
    else if (tactical->objective.stack[0])
        tactical->objective = (fray_objective){.type = FRAY_OBJECTIVE_NONE};
}

void objective_forget_fleet(fray_tactical *tactical, fray_side side)
{
    if (objective_stack(tactical) && fray_objective_stack_side(&tactical->objective) == side)
        tactical->objective = (fray_objective){.type = FRAY_OBJECTIVE_NONE};
}

/* A fault elsewhere, such as an empty fleet, is no reason to refuse an objective. */
static bool objective_is_valid(const fray_scenario *scenario, fray_error *error)
{
    fray_scenario plain = *scenario;
    plain.tactical.objective = (fray_objective){.type = FRAY_OBJECTIVE_NONE};
    return fray_scenario_check(&plain, NULL) != FRAY_OK ||
           fray_scenario_check(scenario, error) == FRAY_OK;
}

bool objective_choose(fray_scenario *scenario, fray_objective_type type, fray_side side,
                      fray_error *error)
{
    fray_tactical *tactical = &scenario->tactical;
    fray_objective *objective = &tactical->objective;
    const fray_stack *before = objective_stack(tactical);
    const fray_fleet *fleet_before = fleet_of_objective(tactical);
    const int32_t rounds =
        objective->type == FRAY_OBJECTIVE_SURVIVE ? objective->rounds : FIRST_SURVIVAL_ROUNDS;
    *objective = (fray_objective){.type = type, .side = side};
    if (type == FRAY_OBJECTIVE_SURVIVE)
        objective->rounds = SDL_min(rounds, tactical->rules.max_rounds);
    if (type == FRAY_OBJECTIVE_NONE || type == FRAY_OBJECTIVE_SURVIVE)
        return true;
    const fray_fleet *fleet = fleet_of_objective(tactical);
    const int32_t first = before && fleet == fleet_before ? (int32_t)(before - fleet->stacks) : 0;
    *error = error_of(string_format("The %s needs ships first.",
                                    fray_side_name(fray_objective_stack_side(objective)))
                          .text);
    for (int32_t tried = 0; tried < fleet->stack_count; tried++) {
        objective_name_stack(tactical, (first + tried) % fleet->stack_count);
        if (objective_is_valid(scenario, error))
            return true;
    }
    return false;
}

int32_t rounds_needed(const fray_tactical *tactical)
{
    int32_t rounds =
        tactical->objective.type == FRAY_OBJECTIVE_SURVIVE ? tactical->objective.rounds : 1;
    for (const fray_fleet *fleet = tactical->fleets; fleet < tactical->fleets + FRAY_SIDE_COUNT;
         fleet++)
        for (int32_t index = 0; index < fleet->stack_count; index++)
            rounds = SDL_max(rounds, fleet->stacks[index].arrives);
    return rounds;
}
