/* How a battle ended, as JSON. */
#include "json/tactical.h"

#include <float.h>

CHOICE_NAMES(model_names, fray_model, fray_model_name)
CHOICE_NAMES(winner_names, fray_winner, fray_winner_name)
CHOICE_NAMES(ending_names, fray_ending, fray_ending_name)
CHOICE_NAMES(incident_names, fray_incident, fray_incident_name)

static const field stack_fields[] = {
    COUNT_FIELD(fray_stack_outcome, start, FRAY_MAX_SHIPS),
    COUNT_FIELD(fray_stack_outcome, survived, FRAY_MAX_SHIPS),
    COUNT_FIELD(fray_stack_outcome, retreated, FRAY_MAX_SHIPS),
    COUNT_FIELD(fray_stack_outcome, lost, FRAY_MAX_SHIPS),
    COUNT_FIELD(fray_stack_outcome, cost_lost, DBL_MAX),
    END_OF_FIELDS,
};

static const field side_fields[] = {
    TOTAL_FIELD(fray_side_outcome, hull_points_lost),
    COUNT_FIELD(fray_side_outcome, cost_lost, DBL_MAX),
    END_OF_FIELDS,
};

static const field colony_fields[] = {
    COUNT_FIELD(fray_colony_outcome, bases_lost, FRAY_MAX_BASES),
    COUNT_FIELD(fray_colony_outcome, population_lost, FRAY_MAX_POPULATION),
    COUNT_FIELD(fray_colony_outcome, factories_lost, FRAY_MAX_POPULATION),
    FLAG_FIELD(fray_colony_outcome, destroyed),
    COUNT_FIELD(fray_colony_outcome, bases, FRAY_MAX_BASES),
    COUNT_FIELD(fray_colony_outcome, population, FRAY_MAX_POPULATION),
    COUNT_FIELD(fray_colony_outcome, factories, FRAY_MAX_POPULATION),
    COUNT_FIELD(fray_colony_outcome, waste, LARGEST_AMOUNT),
    END_OF_FIELDS,
};

static const field verdict_fields[] = {
    CHOICE_FIELD("model", fray_outcome, model, model_names),
    COUNT_FIELD(fray_outcome, seed, (double)FRAY_MAX_SEED),
    CHOICE_FIELD("winner", fray_outcome, winner, winner_names),
    CHOICE_FIELD("ended", fray_outcome, ended, ending_names),
    COUNT_FIELD(fray_outcome, rounds, FRAY_MAX_ROUNDS),
    COUNT_FIELD(fray_outcome, turns, INT32_MAX),
    SHAPED_FIELD(HASH, "hash", fray_outcome, hash, NULL),
    END_OF_FIELDS,
};

static const field incident_item[] = {
    {.value = {.name = "an incident", .type = MEMBER_CHOICE, .choices = incident_names}},
    END_OF_FIELDS,
};

static const field aftermath_fields[] = {
    FLAG_FIELD(fray_outcome, bioweapons_used),
    ARRAY_FIELD(LIST, "incidents", fray_outcome, incidents, incident_count, incident_item),
    END_OF_FIELDS,
};

static json_t *side_json(const fray_outcome *outcome, fray_side side)
{
    const fray_side_outcome *losses = &outcome->sides[side];
    json_t *stacks = json_array();
    for (const fray_stack_outcome *stack = losses->stacks;
         stack < losses->stacks + losses->stack_count; stack++)
        stacks = json_with_item(stacks, with_fields(json_pack("{ss}", "name", stack->name),
                                                    stack_fields, ALL_FIELDS, stack));
    json_t *object =
        with_fields(json_pack("{so}", "stacks", stacks), side_fields, ALL_FIELDS, losses);
    if (side == FRAY_ATTACKER || !outcome->has_colony)
        return object;
    return json_with(object, "colony",
                     with_fields(json_object(), colony_fields, ALL_FIELDS, &outcome->colony));
}

json_t *outcome_json(const fray_outcome *outcome)
{
    json_t *object = with_fields(json_object(), verdict_fields, ALL_FIELDS, outcome);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        object = json_with(object, fray_side_name(side), side_json(outcome, side));
    for (const fray_extra *extra = outcome->extras; extra < outcome->extras + outcome->extra_count;
         extra++)
        object =
            json_with(object, extra->name,
                      extra->is_flag ? json_boolean(extra->value != 0) : amount_json(extra->value));
    return with_fields(object, aftermath_fields, ALL_FIELDS, outcome);
}

char *fray_outcome_json(const fray_outcome *outcome)
{
    return json_text(outcome_json(outcome));
}

static fray_status read_stack(const json_t *side_object, const fray_stack_view *stack,
                              fray_outcome *outcome, fray_error *error)
{
    if (stack->is_colony) {
        outcome->has_colony = true;
        return read_fields(colony_fields, ALL_FIELDS, json_object_get(side_object, "colony"),
                           &outcome->colony, error);
    }
    fray_side_outcome *side = &outcome->sides[stack->side];
    const json_t *object =
        json_array_get(json_object_get(side_object, "stacks"), (size_t)side->stack_count);
    fray_stack_outcome *read = &side->stacks[side->stack_count++];
    read->name = stack->name;
    if (read_fields(stack_fields, ALL_FIELDS, object, read, error) != FRAY_OK)
        return FRAY_INVALID;
    if (read->start != stack->start || read->survived + read->retreated + read->lost != read->start)
        return error_invalid(error, "", "the ships of %s do not add up", stack->name);
    return FRAY_OK;
}

fray_status outcome_from_json(const json_t *object, const fray_view *view, fray_outcome *outcome,
                              fray_error *error)
{
    *outcome = (fray_outcome){.has_colony = false};
    if (read_fields(verdict_fields, ALL_FIELDS, object, outcome, error) != FRAY_OK)
        return FRAY_INVALID;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (read_fields(side_fields, ALL_FIELDS, json_object_get(object, fray_side_name(side)),
                        &outcome->sides[side], error) != FRAY_OK)
            return FRAY_INVALID;
    for (const fray_stack_view *stack = view->stacks; stack < view->stacks + view->stack_count;
         stack++)
        if (read_stack(json_object_get(object, fray_side_name(stack->side)), stack, outcome,
                       error) != FRAY_OK)
            return FRAY_INVALID;
    return read_fields(aftermath_fields, ALL_FIELDS, object, outcome, error);
}
