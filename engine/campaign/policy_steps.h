/* What the policies share. Nothing here includes the run's own header, so a policy can know only
 * what the public calls tell it. */
#ifndef CAMPAIGN_POLICY_STEPS_H
#define CAMPAIGN_POLICY_STEPS_H

#include <starfray/campaign_policy.h>
#include <starfray/designer.h>

typedef struct planner {
    fray_run *run;
    const fray_catalogue *catalogue;
    fray_run_view view;  /* as the last action left the run */
    fray_status failure; /* FRAY_NO_MEMORY once any step has lacked it */
} planner;

/* False if the action is refused. */
bool take_action(planner *plan, fray_action action);

/* NULL for a free slot. */
const fray_run_design *design_in(const planner *plan, int32_t slot);

/* The slot of the latest design of that role, or -1. The policies give every design a role. */
int32_t slot_of_role(const planner *plan, fray_role role);

/* With the run's race, tech and known parts, against no enemy in particular. */
fray_brief brief_for_run(const planner *plan, fray_role role);

/* The cost of one ship, or 0 if it cannot be rated. */
int64_t cost_of_design(const planner *plan, const fray_design *design);

/* Names the design and gives it a slot, which it returns; -1 if it is refused. */
int32_t plan_adopt_design(planner *plan, fray_design design);

/* As many ships as the budget and the money allow. */
void build_for(planner *plan, int32_t slot, int64_t budget);

/* How much a policy would like to jump there, by all but the enemy's ships. */
double appeal_of(const planner *plan, const fray_encounter *met);

/* The adaptive policy's choice of a system, for which it also refits. */
int32_t plan_adaptively(planner *plan);

#endif
