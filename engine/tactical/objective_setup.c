/* Checks a scenario's objective, and finds the stack that it names. */
#include "core/name_matching.h"
#include "core/sides.h"
#include "core/struct_member.h"
#include "core/text.h"
#include "tactical/setup.h"

#include <string.h>

CHOICE_NAMES(type_names, fray_objective_type, fray_objective_type_name)
CHOICE_NAMES(side_names, fray_side, fray_side_name)

const char *fray_objective_type_name(fray_objective_type type)
{
    static const char *const names[] = {"none", "destroy", "survive", "escape"};
    return NAME_IN(names, type);
}

fray_side fray_objective_stack_side(const fray_objective *objective)
{
    return objective->type == FRAY_OBJECTIVE_DESTROY ? other_side(objective->side)
                                                     : objective->side;
}

static stack_set ship_stacks_of(const fray_setup *setup, fray_side side)
{
    stack_set found = 0;
    for (fray_stack_id id = 0; id < setup->stack_count; id++)
        if (setup->specs[id].side == side && !setup->specs[id].is_colony)
            found |= bit_of(id);
    return found & ~setup->halves;
}

/* The same name wins over one that only matches. */
static stack_set stacks_named(const fray_setup *setup, stack_set among, const char *name)
{
    stack_set same = 0;
    stack_set matching = 0;
    while (among) {
        const fray_stack_id id = take_bit(&among);
        same |= strcmp(setup->specs[id].name, name) == 0 ? bit_of(id) : 0;
        matching |= fray_names_match(setup->specs[id].name, name) ? bit_of(id) : 0;
    }
    return same ? same : matching;
}

static fray_status mark_stack(fray_setup *setup, const fray_objective *wanted, fray_error *error)
{
    const fray_side side = fray_objective_stack_side(wanted);
    if (!wanted->stack[0])
        return error_invalid(error, "stack", "an objective to %s needs the name of a stack",
                             fray_objective_type_name(wanted->type));
    const stack_set named = stacks_named(setup, ship_stacks_of(setup, side), wanted->stack);
    if (count_bits(named) > 1)
        return error_invalid(error, "stack",
                             "the %s has two stacks named \"%s\"; give one design another name",
                             fray_side_name(side), wanted->stack);
    if (named) {
        setup->objective.stack = lowest_bit(named);
        setup->marked = setup->specs[setup->objective.stack].family;
        return FRAY_OK;
    }
    error_set(error, FRAY_INVALID, "stack", "the %s has no stack of ships named \"%s\"",
              fray_side_name(side), wanted->stack);
    suggestion guess = suggestion_for(wanted->stack);
    for (stack_set stacks = ship_stacks_of(setup, side); stacks;) {
        const char *name = setup->specs[take_bit(&stacks)].name;
        suggestion_offer(&guess, name, name);
    }
    suggestion_append(&guess, error);
    return FRAY_INVALID;
}

static fray_status set_survival(fray_setup *setup, const fray_objective *wanted, fray_error *error)
{
    if (wanted->rounds < 1 || wanted->rounds > setup->rules.max_rounds)
        return error_invalid(error, "rounds",
                             "an objective to survive needs rounds from 1 to %d, the battle's last",
                             setup->rules.max_rounds);
    setup->objective.rounds = wanted->rounds;
    if (!wanted->stack[0])
        return FRAY_OK;
    if (mark_stack(setup, wanted, error) != FRAY_OK)
        return FRAY_INVALID;
    const stack_spec *survivor = &setup->specs[setup->objective.stack];
    if (survivor->arrives > wanted->rounds)
        return error_invalid(error, "rounds", "%s does not arrive until round %d", survivor->name,
                             survivor->arrives);
    return FRAY_OK;
}

static fray_status set_escape(fray_setup *setup, const fray_objective *wanted, fray_error *error)
{
    fray_objective_view *objective = &setup->objective;
    if (mark_stack(setup, wanted, error) != FRAY_OK)
        return FRAY_INVALID;
    const stack_spec *runner = &setup->specs[objective->stack];
    objective->ships = max_int(wanted->ships, 1);
    objective->column = wanted->side == FRAY_ATTACKER ? FRAY_COLUMNS - 1 : 0;
    if (wanted->ships < 0 || wanted->ships > runner->start_count)
        return error_invalid(error, "ships", "ships must be from 1 to %d, the count of %s",
                             runner->start_count, runner->name);
    if (runner->levels.combat_speed == 0 && !runner->can_teleport)
        return error_invalid(error, "stack", "%s cannot move, so it cannot escape", runner->name);
    if (column_of(runner->start_square) == objective->column)
        return error_invalid(error, "stack", "%s starts on the edge that it is to reach",
                             runner->name);
    return FRAY_OK;
}

fray_status set_objective(fray_setup *setup, const fray_objective *wanted, fray_error *error)
{
    static const member members[] = {
        CHOICE_MEMBER("type", fray_objective, type, type_names),
        CHOICE_MEMBER("side", fray_objective, side, side_names),
        TEXT_MEMBER("stack", fray_objective, stack),
    };
    if (!MEMBERS_VALID(members, wanted, error))
        return FRAY_INVALID;
    setup->objective = (fray_objective_view){wanted->type, wanted->side, FRAY_NO_STACK,
                                             .rounds = setup->rules.max_rounds};
    switch (wanted->type) {
    case FRAY_OBJECTIVE_NONE:
        break;
    case FRAY_OBJECTIVE_DESTROY:
        return mark_stack(setup, wanted, error);
    case FRAY_OBJECTIVE_SURVIVE:
        return set_survival(setup, wanted, error);
    case FRAY_OBJECTIVE_ESCAPE:
        return set_escape(setup, wanted, error);
    }
    return FRAY_OK;
}
