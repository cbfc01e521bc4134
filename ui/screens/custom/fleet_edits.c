#include "screens/custom/fleet_edits.h"

#include "kit/text/format.h"
#include "screens/custom/objective_edits.h"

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
    return fleets->editor->fault.status == FRAY_OK ? NULL : fleets->editor->fault.message;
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

static void describe_clash(const fray_part *ours, const fray_part *theirs, fray_error *clash)
{
    fray_figure here;
    fray_figure there;
    for (int32_t index = 0;
         fray_part_figure(ours, index, &here) && fray_part_figure(theirs, index, &there); index++) {
        if (ours->family == theirs->family && strcmp(here.text, there.text) == 0)
            continue;
        const ui_string how =
            ours->family == theirs->family
                ? string_format("its %s is %s here and %s there", here.key, here.text, there.text)
                : string_format("it is among the %s here and the %s there",
                                fray_family_name(ours->family), fray_family_name(theirs->family));
        fray_text_copy(clash->message, sizeof clash->message,
                       string_format("This battle and the design's file disagree about \"%s\": %s. "
                                     "The battle's version holds for every ship.",
                                     ours->id.text, how.text)
                           .text);
        return;
    }
}

static bool is_stock_but_for_mods(const fray_catalogue *catalogue, const fray_part *part)
{
    const fray_part *own = fray_part_before_mods(catalogue, part);
    return own && !own->custom;
}

static bool adopt_parts(fray_catalogue *catalogue, const fray_catalogue *source, fray_error *clash,
                        fray_error *error)
{
    for (int32_t index = 0; index < fray_catalogue_count(source); index++) {
        const fray_part *part = fray_catalogue_part(source, index);
        if (!part->custom)
            continue;
        const fray_part *ours = fray_catalogue_find(catalogue, part->id.text);
        const bool taken = ours && ours->custom && fray_names_match(ours->id.text, part->id.text);
        if (taken && is_stock_but_for_mods(source, part))
            continue;
        if (taken && !is_stock_but_for_mods(catalogue, ours))
            describe_clash(ours, part, clash);
        else if (fray_catalogue_copy_part(catalogue, source, part, error) != FRAY_OK)
            return false;
    }
    return true;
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
    if (!adopt_parts(catalogue, source, clash, error) ||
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
