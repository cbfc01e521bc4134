/* How a battle ended, as JSON. */
#include "json/tactical.h"

#include <float.h>

CHOICE_NAMES(model_names, fray_model, fray_model_name)
CHOICE_NAMES(winner_names, fray_winner, fray_winner_name)
CHOICE_NAMES(ending_names, fray_ending, fray_ending_name)
CHOICE_NAMES(incident_names, fray_incident, fray_incident_name)
CHOICE_NAMES(forfeit_names, fray_forfeit, fray_forfeit_name)

static const property stack_properties[] = {
    COUNT_PROPERTY(fray_stack_outcome, start, FRAY_MAX_SHIPS),
    COUNT_PROPERTY(fray_stack_outcome, survived, FRAY_MAX_SHIPS),
    COUNT_PROPERTY(fray_stack_outcome, retreated, FRAY_MAX_SHIPS),
    COUNT_PROPERTY(fray_stack_outcome, lost, FRAY_MAX_SHIPS),
    COUNT_PROPERTY(fray_stack_outcome, cost_lost, DBL_MAX),
    COUNT_PROPERTY(fray_stack_outcome, damage, FRAY_MAX_HIT_POINTS),
    END_OF_PROPERTIES,
};

static const property side_properties[] = {
    TOTAL_PROPERTY(fray_side_outcome, hull_points_lost),
    COUNT_PROPERTY(fray_side_outcome, cost_lost, DBL_MAX),
    END_OF_PROPERTIES,
};

static const property colony_properties[] = {
    COUNT_PROPERTY(fray_colony_outcome, bases_lost, FRAY_MAX_BASES),
    COUNT_PROPERTY(fray_colony_outcome, population_lost, FRAY_MAX_POPULATION),
    COUNT_PROPERTY(fray_colony_outcome, factories_lost, FRAY_MAX_POPULATION),
    FLAG_PROPERTY(fray_colony_outcome, destroyed),
    COUNT_PROPERTY(fray_colony_outcome, bases, FRAY_MAX_BASES),
    COUNT_PROPERTY(fray_colony_outcome, population, FRAY_MAX_POPULATION),
    COUNT_PROPERTY(fray_colony_outcome, factories, FRAY_MAX_POPULATION),
    COUNT_PROPERTY(fray_colony_outcome, waste, LARGEST_AMOUNT),
    END_OF_PROPERTIES,
};

static const property verdict_properties[] = {
    CHOICE_PROPERTY("model", fray_outcome, model, model_names),
    COUNT_PROPERTY(fray_outcome, seed, (double)FRAY_MAX_SEED),
    CHOICE_PROPERTY("winner", fray_outcome, winner, winner_names),
    CHOICE_PROPERTY("ended", fray_outcome, ended, ending_names),
    COUNT_PROPERTY(fray_outcome, rounds, FRAY_MAX_ROUNDS),
    COUNT_PROPERTY(fray_outcome, turns, INT32_MAX),
    SHAPED_PROPERTY(HASH, "hash", fray_outcome, hash, NULL),
    END_OF_PROPERTIES,
};

static const property forfeit_property[] = {
    CHOICE_PROPERTY("forfeit", fray_outcome, forfeit, forfeit_names),
    END_OF_PROPERTIES,
};

static const property incident_item[] = {
    {.value = {.name = "an incident", .type = MEMBER_CHOICE, .choices = incident_names}},
    END_OF_PROPERTIES,
};

static const property aftermath_properties[] = {
    FLAG_PROPERTY(fray_outcome, bioweapons_used),
    ARRAY_PROPERTY(LIST, "incidents", fray_outcome, incidents, incident_count, incident_item),
    END_OF_PROPERTIES,
};

static json_t *side_json(const fray_outcome *outcome, fray_side side)
{
    const fray_side_outcome *losses = &outcome->sides[side];
    json_t *stacks = json_array();
    for (const fray_stack_outcome *stack = losses->stacks;
         stack < losses->stacks + losses->stack_count; stack++)
        stacks = json_with_item(stacks, with_properties(json_pack("{ss}", "name", stack->name),
                                                        stack_properties, ALL_PROPERTIES, stack));
    json_t *object = with_properties(json_pack("{so}", "stacks", stacks), side_properties,
                                     ALL_PROPERTIES, losses);
    if (side == FRAY_ATTACKER || !outcome->has_colony)
        return object;
    return json_with(
        object, "colony",
        with_properties(json_object(), colony_properties, ALL_PROPERTIES, &outcome->colony));
}

json_t *outcome_json(const fray_outcome *outcome)
{
    json_t *object = with_properties(json_object(), verdict_properties, ALL_PROPERTIES, outcome);
    if (outcome->ended == FRAY_ENDED_FORFEIT)
        object = with_properties(object, forfeit_property, ALL_PROPERTIES, outcome);
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        object = json_with(object, fray_side_name(side), side_json(outcome, side));
    for (const fray_extra *extra = outcome->extras; extra < outcome->extras + outcome->extra_count;
         extra++)
        object =
            json_with(object, extra->name,
                      extra->is_flag ? json_boolean(extra->value != 0) : amount_json(extra->value));
    return with_properties(object, aftermath_properties, ALL_PROPERTIES, outcome);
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
        return read_given(colony_properties, ALL_PROPERTIES, json_object_get(side_object, "colony"),
                          &outcome->colony, error);
    }
    fray_side_outcome *side = &outcome->sides[stack->side];
    const json_t *object =
        json_array_get(json_object_get(side_object, "stacks"), (size_t)side->stack_count);
    fray_stack_outcome *read = &side->stacks[side->stack_count++];
    read->name = stack->name;
    if (read_given(stack_properties, ALL_PROPERTIES, object, read, error) != FRAY_OK)
        return FRAY_INVALID;
    if (read->start != stack->start || read->survived + read->retreated + read->lost != read->start)
        return error_invalid(error, "", "the ships of %s do not add up", stack->name);
    return FRAY_OK;
}

fray_status outcome_from_json(const json_t *object, const fray_view *view, fray_outcome *outcome,
                              fray_error *error)
{
    *outcome = (fray_outcome){.has_colony = false};
    if (read_given(verdict_properties, ALL_PROPERTIES, object, outcome, error) != FRAY_OK ||
        read_given(forfeit_property, ALL_PROPERTIES, object, outcome, error) != FRAY_OK)
        return FRAY_INVALID;
    if (!json_object_get(object, "winner"))
        return error_invalid(error, "", "\"winner\" is missing");
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        if (read_given(side_properties, ALL_PROPERTIES,
                       json_object_get(object, fray_side_name(side)), &outcome->sides[side],
                       error) != FRAY_OK)
            return FRAY_INVALID;
    for (const fray_stack_view *stack = view->stacks; stack < view->stacks + view->stack_count;
         stack++)
        if (!stack->is_half && read_stack(json_object_get(object, fray_side_name(stack->side)),
                                          stack, outcome, error) != FRAY_OK)
            return FRAY_INVALID;
    return read_given(aftermath_properties, ALL_PROPERTIES, object, outcome, error);
}
