#include "screens/custom/fleet_edits.h"

#include "screens/custom/objective_edits.h"
#include "shared/custom_parts.h"

#include <math.h>
#include <starfray/art.h>
#include <stdlib.h>
#include <string.h>

/* What a fleet's first stack is worth when there is nothing to match, in BC. */
enum { OPENING_COST = 1000, LEAST_OPENING_SHIPS = 3 };

static void rate_fleet(ui_fleet_costs *fleets, fray_side side)
{
    const fray_fleet *fleet = &fleets->editor->scenario->tactical.fleets[side];
    fleets->costs[side] = 0;
    for (int32_t index = 0; index < fleet->stack_count; index++) {
        fray_ratings *ratings = &fleets->ratings[side][index];
        if (fray_scenario_rate_stack(fleets->editor->scenario, side, index, ratings, NULL) !=
            FRAY_OK)
            *ratings = (fray_ratings){.valid = true};
        fleets->costs[side] += ratings->cost * fleet->stacks[index].count;
        fleets->overfull_count += !ratings->valid;
    }
}

void fleets_rate(ui_fleet_costs *fleets)
{
    const fray_tactical *tactical = &fleets->editor->scenario->tactical;
    const int overfull_before = fleets->overfull_count;
    fleets->overfull_count = 0;
    fleets->has_objective = tactical->objective.type != FRAY_OBJECTIVE_NONE;
    rate_fleet(fleets, FRAY_ATTACKER);
    rate_fleet(fleets, FRAY_DEFENDER);
    if (fleets->overfull_count > overfull_before)
        fleets->overfull_allowed = false;
    if (fray_fleet_rate_base(fleets->editor->scenario->catalogue, &tactical->fleets[FRAY_DEFENDER],
                             &tactical->colony.base, &fleets->base, NULL) != FRAY_OK)
        fleets->base = (fray_base_ratings){0};
    if (tactical->has_colony)
        fleets->costs[FRAY_DEFENDER] += llround(fleets->base.cost * tactical->colony.bases);
}

const char *fleets_refusal(const ui_fleet_costs *fleets)
{
    const fray_tactical *tactical = &fleets->editor->scenario->tactical;
    const bool attacked = tactical->fleets[FRAY_ATTACKER].stack_count > 0;
    const bool defended = tactical->fleets[FRAY_DEFENDER].stack_count > 0 || tactical->has_colony;
    if (!attacked)
        return defended ? "The attacker needs ships" : "Both sides need ships";
    if (!defended)
        return "The defender needs ships or a colony";
    return scenario_editor_fault(fleets->editor);
}

void fleets_commit(ui_fleet_costs *fleets)
{
    fray_tactical *tactical = &fleets->editor->scenario->tactical;
    const bool had_objective = fleets->has_objective;
    objective_follow_fleets(tactical);
    document_commit(&fleets->editor->document, NULL);
    if (had_objective && !fleets->has_objective)
        fleets->objective_dropped_in = document_revision(&fleets->editor->document);
}

static int32_t whole_ships(double ships)
{
    return (int32_t)clamp(round(ships), 1, FRAY_MAX_SHIPS);
}

/* A new stack's count: enough to make up what the side is short of, or else to cost as much as its
 * other stacks do on average. */
static int32_t opening_count(const ui_fleet_costs *fleets, fray_side side, int64_t cost)
{
    const int32_t stacks = fleets->editor->scenario->tactical.fleets[side].stack_count;
    const double ours = (double)fleets->costs[side];
    const double theirs = (double)fleets->costs[!side];
    const double each = greater(1, (double)cost);
    if (stacks > 0)
        return whole_ships(greater(theirs - ours, ours / stacks) / each);
    return whole_ships(theirs > ours ? (theirs - ours) / each
                                     : greater(OPENING_COST / each, LEAST_OPENING_SHIPS));
}

/* A huge monster comes alone, and one that splits can do so only alone. */
static bool is_lone_monster(const fray_ratings *ratings)
{
    return ratings->hull.part->monster && ratings->hull.part->size_class == FRAY_SIZE_HUGE;
}

bool fleet_fit_stack(const fray_catalogue *catalogue, fray_fleet *fleet, int32_t stack,
                     fray_ratings *ratings, fray_error *error)
{
    if (fray_fleet_fill_weapons(catalogue, fleet, stack, error) != FRAY_OK)
        return false;
    const fray_design fitted = fray_fleet_design(fleet, stack);
    return fray_design_rate(catalogue, &fitted, ratings, error) == FRAY_OK;
}

bool fleets_add_stack(ui_fleet_costs *fleets, fray_side side, const fray_design *design,
                      const fray_catalogue *source, fray_error *clash, fray_error *error)
{
    fray_catalogue *catalogue = fleets->editor->scenario->catalogue;
    fray_fleet *fleet = &fleets->editor->scenario->tactical.fleets[side];
    fray_stack *stack = &fleet->stacks[fleet->stack_count];
    *stack = (fray_stack){.design = *design};
    fray_ratings ratings;
    *clash = (fray_error){0};
    if (!adopt_custom_parts(catalogue, source, clash, error) ||
        !fleet_fit_stack(catalogue, fleet, fleet->stack_count, &ratings, error)) {
        document_revert(&fleets->editor->document);
        return false;
    }
    stack->count = is_lone_monster(&ratings) ? 1 : opening_count(fleets, side, ratings.cost);
    fleet->stack_count++;
    fleets_commit(fleets);
    return true;
}

void fleets_remove_stack(ui_fleet_costs *fleets, fray_side side, int32_t stack)
{
    fray_fleet *fleet = &fleets->editor->scenario->tactical.fleets[side];
    fleet->stack_count--;
    memmove(&fleet->stacks[stack], &fleet->stacks[stack + 1],
            (size_t)(fleet->stack_count - stack) * sizeof *fleet->stacks);
    fleets_commit(fleets);
}

/* Changes a side's cost by about `wanted`, and returns what is left of that. Each stack takes its
 * share of what remains, the costliest design first, so that cheap ships make up the rounding. */
static int64_t resize_fleet(ui_fleet_costs *fleets, fray_side side, int64_t wanted)
{
    fray_fleet *fleet = &fleets->editor->scenario->tactical.fleets[side];
    const fray_ratings *ratings = fleets->ratings[side];
    bool resized[FRAY_MAX_FLEET_STACKS] = {0};
    for (int32_t turn = 0; turn < fleet->stack_count; turn++) {
        int32_t next = -1;
        int64_t remaining = 0;
        for (int32_t index = 0; index < fleet->stack_count; index++) {
            if (resized[index])
                continue;
            remaining += ratings[index].cost * fleet->stacks[index].count;
            if (next < 0 || ratings[index].cost > ratings[next].cost)
                next = index;
        }
        if (remaining == 0)
            break;
        int32_t *count = &fleet->stacks[next].count;
        const int32_t ships = whole_ships(*count * (1 + (double)wanted / (double)remaining));
        wanted -= (ships - *count) * ratings[next].cost;
        *count = ships;
        resized[next] = true;
    }
    return wanted;
}

bool fleets_equalise(ui_fleet_costs *fleets)
{
    const int64_t lead = fleets->costs[FRAY_ATTACKER] - fleets->costs[FRAY_DEFENDER];
    const fray_side cheaper = lead > 0 ? FRAY_DEFENDER : FRAY_ATTACKER;
    const fray_side dearer = lead > 0 ? FRAY_ATTACKER : FRAY_DEFENDER;
    const int64_t short_by = resize_fleet(fleets, cheaper, llabs(lead));
    const bool closer = llabs(resize_fleet(fleets, dearer, -short_by)) < llabs(lead);
    if (closer)
        fleets_commit(fleets);
    else
        document_revert(&fleets->editor->document);
    return closer;
}

void fleet_take_ships(fray_tactical *tactical, fray_side side, const fray_fleet *from)
{
    fray_fleet *fleet = &tactical->fleets[side];
    objective_forget_fleet(tactical, side);
    fleet->race = from->race;
    fleet->tech = from->tech;
    fleet->stack_count = from->stack_count;
    memcpy(fleet->stacks, from->stacks, sizeof fleet->stacks);
}

static void mirror_squares(fray_squares *squares)
{
    const fray_squares before = *squares;
    for (int32_t x = 0; x < FRAY_COLUMNS; x++)
        memcpy(squares->at[x], before.at[FRAY_COLUMNS - 1 - x], sizeof squares->at[x]);
}

void fleets_swap(fray_tactical *tactical)
{
    fray_fleet *fleets = tactical->fleets;
    const fray_fleet attacker = fleets[FRAY_ATTACKER];
    fleets[FRAY_ATTACKER] = fleets[FRAY_DEFENDER];
    fleets[FRAY_DEFENDER] = attacker;
    /* Only an attacker bombards, so those orders stay with the side. */
    fleets[FRAY_DEFENDER].bombard = fleets[FRAY_ATTACKER].bombard;
    fleets[FRAY_DEFENDER].leave_population = fleets[FRAY_ATTACKER].leave_population;
    fleets[FRAY_ATTACKER].bombard = attacker.bombard;
    fleets[FRAY_ATTACKER].leave_population = attacker.leave_population;
    for (fray_fleet *fleet = fleets; fleet < fleets + FRAY_SIDE_COUNT; fleet++)
        for (fray_stack *stack = fleet->stacks; stack < fleet->stacks + fleet->stack_count; stack++)
            if (stack->placed)
                stack->at.x = FRAY_COLUMNS - 1 - stack->at.x;
    mirror_squares(&tactical->asteroid_squares);
    if (tactical->objective.type != FRAY_OBJECTIVE_NONE)
        tactical->objective.side = (fray_side)!tactical->objective.side;
}

bool fleets_randomise(ui_fleet_costs *fleets, fray_random_options options, fray_error *error)
{
    fray_tactical *tactical = &fleets->editor->scenario->tactical;
    options.colony = tactical->has_colony;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        options.known[side] = &tactical->fleets[side].known;
    fray_scenario *drawn =
        fray_scenario_random(fleets->editor->scenario->catalogue, &options, error);
    if (!drawn)
        return false;
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        fleet_take_ships(tactical, side, &drawn->tactical.fleets[side]);
    if (tactical->has_colony) {
        tactical->colony.bases = drawn->tactical.colony.bases;
        tactical->colony.base = drawn->tactical.colony.base;
    }
    fray_scenario_destroy(drawn);
    fleets_commit(fleets);
    return true;
}
