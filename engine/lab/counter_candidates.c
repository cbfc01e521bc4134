#include "lab/counter_candidates.h"

#include "core/numbers.h"
#include "design/slots.h"
#include "lab/counter_designs.h"

/* The kept stack that has this design, or -1. */
static int32_t kept_stack_of(const fleet_limits *limits, const fray_design *design)
{
    for (int32_t index = 0; index < limits->kept_count; index++)
        if (designs_equal(&limits->own->stacks[index].design, design))
            return index;
    return -1;
}

static int32_t count_stacks(const fleet_limits *limits, const candidate *fleet)
{
    int32_t stacks = limits->kept_count;
    for (int32_t index = 0; index < fleet->count; index++)
        stacks += kept_stack_of(limits, &fleet->stacks[index].design) < 0;
    return stacks;
}

static void merge_alike(candidate *fleet)
{
    for (int32_t index = fleet->count - 1; index > 0; index--) {
        for (candidate_stack *earlier = fleet->stacks; earlier < fleet->stacks + index; earlier++) {
            if (designs_equal(&earlier->design, &fleet->stacks[index].design)) {
                earlier->share += fleet->stacks[index].share;
                fleet->stacks[index] = fleet->stacks[--fleet->count];
                break;
            }
        }
    }
}

/* Spends the budget by shares, then what is left on whichever ships it still buys. */
static bool buy_ships(const fleet_limits *limits, candidate *fleet)
{
    merge_alike(fleet);
    if (count_stacks(limits, fleet) > FRAY_MAX_FLEET_STACKS)
        return false;
    double shares = 0;
    for (int32_t index = 0; index < fleet->count; index++)
        shares += fleet->stacks[index].share;
    int64_t left = limits->budget;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t index = 0; index < fleet->count; index++) {
            candidate_stack *ships = &fleet->stacks[index];
            const int32_t owned = pass == 0 ? 0 : ships->ships;
            const int64_t share = (int64_t)((double)limits->budget * ships->share / shares);
            const int64_t allowed = pass == 0 ? min_long(max_long(share, ships->cost), left) : left;
            ships->ships = (int32_t)min_long(owned + allowed / ships->cost, FRAY_MAX_SHIPS);
            left -= (ships->ships - owned) * ships->cost;
        }
    }
    int32_t kept = 0;
    for (int32_t index = 0; index < fleet->count; index++)
        if (fleet->stacks[index].ships > 0)
            fleet->stacks[kept++] = fleet->stacks[index];
    fleet->count = kept;
    return kept > 0;
}

/* A side with no room for another stack can only add to those that it keeps. */
static void add_stack(const fleet_limits *limits, dice *source, candidate *fleet)
{
    candidate_stack *added = &fleet->stacks[fleet->count];
    const bool has_room = count_stacks(limits, fleet) < FRAY_MAX_FLEET_STACKS;
    added->share = draw_real(source, 0.5, 1.5);
    fleet->count +=
        ((!has_room || dice_percent(source, 25)) && draw_kept_design(limits, source, added)) ||
        draw_design(limits, source, added);
}

bool draw_candidate(const fleet_limits *limits, dice *source, candidate *fleet)
{
    fleet->count = 0;
    for (int32_t wanted = dice_between(source, 1, 3); wanted > 0; wanted--)
        add_stack(limits, source, fleet);
    return buy_ships(limits, fleet);
}

bool breed_candidate(const fleet_limits *limits, dice *source, const candidate *mate,
                     candidate *fleet)
{
    candidate_stack *chosen = &fleet->stacks[dice_below(source, fleet->count)];
    const bool has_room = fleet->count < FRAY_MAX_FLEET_STACKS;
    const int32_t roll = dice_below(source, 100);
    if (roll < 55) {
        change_design(limits, source, chosen);
    } else if (roll < 65 && fleet->count > 1) {
        chosen->share *= draw_real(source, 0.3, 2.5);
    } else if (roll < 75 && fleet->count > 1) {
        *chosen = fleet->stacks[--fleet->count];
    } else if (roll < 83 && has_room) {
        chosen->share /= 2;
        fleet->stacks[fleet->count] = *chosen;
        change_design(limits, source, &fleet->stacks[fleet->count++]);
    } else if (roll < 92) {
        candidate_stack *replaced =
            has_room && dice_percent(source, 60) ? &fleet->stacks[fleet->count++] : chosen;
        *replaced = mate->stacks[dice_below(source, mate->count)];
    } else if (has_room) {
        add_stack(limits, source, fleet);
    }
    return buy_ships(limits, fleet);
}

const candidate_stack *main_stack(const candidate *fleet)
{
    const candidate_stack *main = fleet->stacks;
    for (const candidate_stack *ships = main; ships < fleet->stacks + fleet->count; ships++)
        if (ships->cost * ships->ships > main->cost * main->ships)
            main = ships;
    return main;
}

bool candidates_equal(const candidate *one, const candidate *other)
{
    bool equal = one->count == other->count;
    for (int32_t index = 0; equal && index < one->count; index++)
        equal = one->stacks[index].ships == other->stacks[index].ships &&
                designs_equal(&one->stacks[index].design, &other->stacks[index].design);
    return equal;
}

int64_t cost_of_candidate(const candidate *fleet)
{
    int64_t cost = 0;
    for (int32_t index = 0; index < fleet->count; index++)
        cost += fleet->stacks[index].cost * fleet->stacks[index].ships;
    return cost;
}

int32_t count_extras(const candidate *fleet)
{
    int32_t extras = 0;
    for (const candidate_stack *ships = fleet->stacks; ships < fleet->stacks + fleet->count;
         ships++) {
        for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
            extras += ships->design.weapons[slot].count > 0;
        for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++)
            extras += ships->design.specials[slot].text[0] != '\0';
    }
    return extras;
}

void copy_candidate_to_fleet(const fleet_limits *limits, const candidate *chosen, fray_fleet *fleet)
{
    for (fleet->stack_count = 0; fleet->stack_count < limits->kept_count; fleet->stack_count++)
        fleet->stacks[fleet->stack_count] = limits->own->stacks[fleet->stack_count];
    for (const candidate_stack *ships = chosen->stacks; ships < chosen->stacks + chosen->count;
         ships++) {
        const int32_t kept = kept_stack_of(limits, &ships->design);
        if (kept >= 0)
            fleet->stacks[kept].count =
                min_int(fleet->stacks[kept].count + ships->ships, FRAY_MAX_SHIPS);
        else
            fleet->stacks[fleet->stack_count++] =
                (fray_stack){.design = ships->design, .count = ships->ships};
    }
}
