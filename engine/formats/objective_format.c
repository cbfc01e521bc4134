#include "formats/objective_format.h"

#include "core/sides.h"

CHOICE_NAMES(type_names, fray_objective_type, fray_objective_type_name)
CHOICE_NAMES(side_names, fray_side, fray_side_name)

static const key objective_keys[] = {
    {.value = CHOICE_MEMBER("side", fray_objective, side, side_names), .required = true},
    {.value = CHOICE_MEMBER("type", fray_objective, type, type_names), .required = true},
    {.value = TEXT_MEMBER("stack", fray_objective, stack)},
    {.value = MEMBER("rounds", fray_objective, rounds, 1, FRAY_MAX_ROUNDS),
     .write = write_unless_zero},
    {.value = MEMBER("ships", fray_objective, ships, 1, FRAY_MAX_SHIPS),
     .write = write_unless_zero},
};
static const schema objective_schema = SCHEMA("an objective", objective_keys);

/* A key of another type is refused, since its writer expects it to change the battle. */
static bool refuse_key(const reader *in, const node *mapping, const char *name,
                       const fray_objective *objective, fray_objective_type owner)
{
    const node *value = node_get(mapping, name);
    return !value || objective->type == owner ||
           reader_fail(in, value, "%s is only for an objective to %s", name,
                       fray_objective_type_name(owner));
}

static bool target_may_leave_at_once(const reader *in, const fray_tactical *tactical)
{
    const fray_objective *objective = &tactical->objective;
    const fray_fleet *fleet = &tactical->fleets[other_side(objective->side)];
    if (objective->type != FRAY_OBJECTIVE_DESTROY ||
        fleet->retreat_from_round > FRAY_RETREAT_ALLOWED)
        return false;
    for (const fray_stack *stack = fleet->stacks; stack < fleet->stacks + fleet->stack_count;
         stack++) {
        const fray_part *hull = fray_catalogue_find(in->shared->catalogue, stack->design.hull.text);
        if (fray_names_match(stack->design.name, objective->stack))
            return hull && !hull->monster && !hull->immobile;
    }
    return false;
}

bool read_objective(const reader *in, const key *of, const node *value, void *record)
{
    fray_tactical *tactical = key_place(of, record);
    fray_objective *objective = &tactical->objective;
    if (value->kind == NODE_TEXT && fray_names_match(value->text, "none"))
        return true;
    if (!read_mapping(in, value, &objective_schema, objective) ||
        !refuse_key(in, value, "rounds", objective, FRAY_OBJECTIVE_SURVIVE) ||
        !refuse_key(in, value, "ships", objective, FRAY_OBJECTIVE_ESCAPE))
        return false;
    return !target_may_leave_at_once(in, tactical) ||
           reader_warn(in, value,
                       "%s can win at once by retreating; give the %s \"retreat: never\", or a "
                       "later round",
                       objective->stack, fray_side_name(other_side(objective->side)));
}

json_t *write_objective(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    fray_objective objective = ((const fray_tactical *)key_value(of, record))->objective;
    if (objective.type == FRAY_OBJECTIVE_NONE)
        return json_null();
    if (objective.type != FRAY_OBJECTIVE_SURVIVE)
        objective.rounds = 0;
    if (objective.type != FRAY_OBJECTIVE_ESCAPE)
        objective.ships = 0;
    return write_mapping(out, &objective_schema, &objective, NULL);
}
