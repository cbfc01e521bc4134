#include "campaign/policy_steps.h"

#include "campaign/purchases.h"
#include "core/text.h"

bool take_action(planner *plan, fray_action action)
{
    fray_status status = fray_run_apply(plan->run, &action, NULL);
    const bool taken = status == FRAY_OK;
    if (taken)
        status = fray_run_look(plan->run, &plan->view);
    if (status == FRAY_NO_MEMORY)
        plan->failure = status;
    return taken;
}

const fray_run_design *design_in(const planner *plan, int32_t slot)
{
    const int32_t index = plan->view.slots[slot];
    return index == FRAY_FREE_SLOT ? NULL : &plan->view.designs[index];
}

int32_t slot_of_role(const planner *plan, fray_role role)
{
    int32_t found = -1;
    for (int32_t slot = 0; slot < FRAY_DESIGN_SLOTS; slot++)
        if (design_in(plan, slot) && design_in(plan, slot)->design.role == role &&
            (found < 0 || plan->view.slots[slot] > plan->view.slots[found]))
            found = slot;
    return found;
}

fray_brief brief_for_run(const planner *plan, fray_role role)
{
    fray_brief brief =
        brief_for_player(role, &plan->view.race->race, &plan->view.tech, plan->view.known);
    brief.max_cost = max_long(plan->view.money, 1);
    return brief;
}

int64_t cost_of_design(const planner *plan, const fray_design *design)
{
    fray_ratings ratings;
    return fray_design_rate(plan->catalogue, design, &ratings, NULL) == FRAY_OK ? ratings.cost : 0;
}

int32_t plan_adopt_design(planner *plan, fray_design design)
{
    const int32_t given_up = slot_to_give_up(&plan->view);
    if (given_up != FRAY_FREE_SLOT)
        take_action(plan, (fray_action){FRAY_ACTION_SCRAP, .index = given_up});
    text_append(design.name, sizeof design.name, " %d-%d", plan->view.time,
                plan->view.design_count);
    if (!take_action(plan, (fray_action){FRAY_ACTION_DESIGN, .design = &design}))
        return -1;
    int32_t slot = 0;
    while (plan->view.slots[slot] != plan->view.design_count - 1)
        slot++;
    return slot;
}

void build_for(planner *plan, int32_t slot, int64_t budget)
{
    if (slot < 0 || plan->view.costs[slot] == 0)
        return;
    const int64_t count = min_long(min_long(budget, plan->view.money) / plan->view.costs[slot],
                                   FRAY_MAX_SHIPS - design_in(plan, slot)->ships);
    take_action(plan, (fray_action){FRAY_ACTION_BUILD, .index = slot, .count = (int32_t)count});
}

/* A siege takes a jump more, and a battle teaches more than a quiet system. */
double appeal_of(const planner *plan, const fray_encounter *met)
{
    static const double appeals[FRAY_SYSTEM_KIND_COUNT] = {
        [FRAY_SYSTEM_PATROL] = 1,    [FRAY_SYSTEM_RAID] = 0.9,      [FRAY_SYSTEM_ESCORT] = 0.7,
        [FRAY_SYSTEM_SIEGE] = 0.7,   [FRAY_SYSTEM_DEFENSE] = 1.1,   [FRAY_SYSTEM_AMBUSH] = 0.8,
        [FRAY_SYSTEM_MONSTER] = 0.9, [FRAY_SYSTEM_DERELICT] = 0.85, [FRAY_SYSTEM_TRADER] = 0.6,
        [FRAY_SYSTEM_CAPITAL] = 1,   [FRAY_SYSTEM_GUARDIAN] = 1,
    };
    const int32_t settler = slot_of_role(plan, FRAY_ROLE_COLONY);
    const bool would_settle = settler >= 0 && design_in(plan, settler)->ships > 0 &&
                              plan->view.systems[met->system].habitable;
    return appeals[met->kind] + 0.15 * would_settle - 0.1 * (met->has_battle && !met->may_retreat);
}
