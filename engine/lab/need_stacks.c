#include "lab/need_stacks.h"

#include "core/name_matching.h"
#include "core/text.h"

#include <starfray/armada.h>
#include <starfray/attrition.h>

#include <string.h>

/* A side model's battle slows with its size, so its stacks grow only to so many times the units
 * that it has. */
enum { MOST_GROWTH = 100 };

static void add_stack(side_stacks *stacks, const char *name, int32_t count, double cost,
                      int32_t least)
{
    fray_need_stack *added = &stacks->items[stacks->count];
    *added = (fray_need_stack){.had = count, .count = count, .cost = cost};
    fray_text_copy(added->name, sizeof added->name, name);
    stacks->least[stacks->count++] = least;
}

static int32_t least_for_objective(const fray_objective *objective, fray_side side,
                                   const char *name)
{
    if (objective->type == FRAY_OBJECTIVE_NONE || fray_objective_stack_side(objective) != side ||
        !fray_names_match(objective->stack, name))
        return 0;
    return objective->type == FRAY_OBJECTIVE_ESCAPE ? max_int(objective->ships, 1) : 1;
}

static fray_status read_tactical(const fray_scenario *scenario, fray_side side, side_stacks *stacks,
                                 fray_error *error)
{
    const fray_fleet *fleet = &scenario->tactical.fleets[side];
    stacks->most = FRAY_MAX_SHIPS;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        const fray_design design = fray_fleet_design(fleet, index);
        fray_ratings ratings;
        const fray_status status = fray_design_rate(scenario->catalogue, &design, &ratings, error);
        if (status != FRAY_OK)
            return status;
        const char *name = design.name[0] ? design.name : ratings.hull.part->name;
        add_stack(stacks, name, fleet->stacks[index].count, (double)ratings.cost,
                  least_for_objective(&scenario->tactical.objective, side, name));
    }
    return FRAY_OK;
}

static void write_tactical(const fray_need_stack *stacks, fray_fleet *fleet)
{
    int32_t kept = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        fleet->stacks[index].count = stacks[index].count;
        if (stacks[index].count > 0)
            memmove(&fleet->stacks[kept++], &fleet->stacks[index], sizeof *fleet->stacks);
    }
    memset(&fleet->stacks[kept], 0, (size_t)(fleet->stack_count - kept) * sizeof *fleet->stacks);
    fleet->stack_count = kept;
}

static int32_t units_of_type(const fray_armada_side *side, int32_t type)
{
    int32_t units = 0;
    for (int32_t fleet = 0; fleet < side->fleet_count; fleet++)
        units += side->fleets[fleet].units[type];
    return units;
}

static void read_armada(const fray_armada *armada, fray_side side, side_stacks *stacks)
{
    int64_t all_units = 0;
    for (int32_t index = 0; index < armada->type_count; index++) {
        const fray_armada_type *type = &armada->types[index];
        const int32_t units = units_of_type(&armada->sides[side], index);
        all_units += units + units_of_type(&armada->sides[!side], index);
        if (units > 0)
            add_stack(stacks, type->id.text, units, (double)(type->cost.metal + type->cost.crystal),
                      0);
    }
    stacks->most = (int32_t)min_long(all_units * MOST_GROWTH, FRAY_ARMADA_MAX_UNITS);
}

/* The fleets that have a type keep their shares of it. */
static void write_armada(const fray_need_stack *stacks, fray_armada *armada, fray_side side)
{
    fray_armada_side *owner = &armada->sides[side];
    for (int32_t type = 0; type < armada->type_count; type++) {
        int64_t had = units_of_type(owner, type);
        int64_t left = had > 0 ? (stacks++)->count : 0;
        for (int32_t fleet = 0; had > 0; fleet++) {
            int32_t *units = &owner->fleets[fleet].units[type];
            const int64_t share = left * *units / had;
            had -= *units;
            left -= share;
            *units = (int32_t)share;
        }
    }
}

static void read_attrition(const fray_attrition *attrition, fray_side side, side_stacks *stacks)
{
    const fray_attrition_side *owner = &attrition->sides[side];
    for (int32_t index = 0; index < owner->fleet_count; index++) {
        const fray_attrition_fleet *fleet = &owner->fleets[index];
        char numbered[FRAY_NAME_SIZE] = "";
        text_append(numbered, sizeof numbered, "Fleet %d", index + 1);
        if (fleet->turns == 0)
            add_stack(stacks, fleet->name[0] ? fleet->name : numbered, fleet->ships, 0, 1);
    }
    int64_t all_ships = max_int(attrition->garrison, 0);
    for (const fray_attrition_side *each = attrition->sides;
         each < attrition->sides + FRAY_SIDE_COUNT; each++)
        for (int32_t index = 0; index < each->fleet_count; index++)
            all_ships += each->fleets[index].ships;
    stacks->most = (int32_t)min_long(all_ships * MOST_GROWTH, FRAY_MAX_SHIPS);
}

static void write_attrition(const fray_need_stack *stacks, fray_attrition_side *owner)
{
    for (int32_t index = 0; index < owner->fleet_count; index++)
        if (owner->fleets[index].turns == 0)
            owner->fleets[index].ships = (stacks++)->count;
}

fray_status side_stacks_read(const fray_scenario *scenario, fray_side side, side_stacks *stacks,
                             fray_error *error)
{
    *stacks = (side_stacks){.count = 0};
    if (!fray_side_name(side))
        return error_invalid(error, "side", "the side must be the attacker or the defender");
    fray_status status = fray_scenario_check(scenario, error);
    if (status != FRAY_OK)
        return status;
    switch (scenario->model) {
    case FRAY_MODEL_TACTICAL:
        status = read_tactical(scenario, side, stacks, error);
        break;
    case FRAY_MODEL_ARMADA:
        read_armada(scenario->armada, side, stacks);
        break;
    case FRAY_MODEL_ATTRITION:
        read_attrition(scenario->attrition, side, stacks);
        break;
    case FRAY_MODEL_GROUND:
        return error_invalid(error, "model", "the ground model has no stacks of ships to vary");
    }
    if (status == FRAY_OK && stacks->count == 0)
        return error_invalid(error, "side", "the %s has no ships to vary", fray_side_name(side));
    return status;
}

void side_stacks_write(const fray_need_stack *stacks, fray_side side, fray_scenario *scenario)
{
    switch (scenario->model) {
    case FRAY_MODEL_TACTICAL:
        write_tactical(stacks, &scenario->tactical.fleets[side]);
        break;
    case FRAY_MODEL_ARMADA:
        write_armada(stacks, scenario->armada, side);
        break;
    case FRAY_MODEL_ATTRITION:
        write_attrition(stacks, &scenario->attrition->sides[side]);
        break;
    case FRAY_MODEL_GROUND:
        break;
    }
}

static fray_status report_unknown_stack(const side_stacks *stacks, fray_side side, const char *name,
                                        fray_error *error)
{
    error_set(error, FRAY_INVALID, "stack", "the %s has no stack named \"%s\"",
              fray_side_name(side), name);
    suggestion guess = suggestion_for(name);
    for (int32_t index = 0; index < stacks->count; index++)
        suggestion_offer(&guess, stacks->items[index].name, stacks->items[index].name);
    if (error && !suggestion_append(&guess, error))
        for (int32_t index = 0; index < stacks->count; index++)
            text_append(error->message, sizeof error->message, "%s%s",
                        index == 0 ? "; it has " : ", ", stacks->items[index].name);
    return FRAY_INVALID;
}

fray_status fray_need_find_stack(const fray_scenario *scenario, fray_side side, const char *name,
                                 int32_t *stack, fray_error *error)
{
    side_stacks stacks;
    const fray_status status = side_stacks_read(scenario, side, &stacks, error);
    if (status != FRAY_OK)
        return status;
    int32_t found = -1;
    for (int32_t index = 0; index < stacks.count; index++) {
        if (!fray_names_match(name, stacks.items[index].name))
            continue;
        if (found >= 0)
            return error_invalid(error, "stack",
                                 "the %s has two stacks named \"%s\"; give one another name",
                                 fray_side_name(side), name);
        found = index;
    }
    if (found < 0)
        return report_unknown_stack(&stacks, side, name, error);
    *stack = found;
    return FRAY_OK;
}

fray_status fray_need_apply(const fray_need *need, fray_scenario *scenario, fray_error *error)
{
    side_stacks stacks;
    const fray_status status = side_stacks_read(scenario, need->side, &stacks, error);
    if (status != FRAY_OK)
        return status;
    bool same = stacks.count == need->stack_count;
    for (int32_t index = 0; same && index < stacks.count; index++)
        same = strcmp(stacks.items[index].name, need->stacks[index].name) == 0;
    if (!same)
        return error_invalid(error, fray_side_name(need->side),
                             "the %s has other stacks than those that were searched",
                             fray_side_name(need->side));
    side_stacks_write(need->stacks, need->side, scenario);
    return FRAY_OK;
}
