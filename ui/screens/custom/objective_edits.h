/* Keeps a scenario's objective valid while it and the fleets are edited. None of these commits. */
#ifndef UI_SCREENS_CUSTOM_OBJECTIVE_EDITS_H
#define UI_SCREENS_CUSTOM_OBJECTIVE_EDITS_H

#include <starfray/scenario.h>

/* The stack that the objective names, or NULL. */
fray_stack *objective_stack(fray_tactical *tactical);

/* Names a stack of the objective's fleet. Its namesakes there are renamed, as only one may match.
 */
void objective_name_stack(fray_tactical *tactical, int32_t index);

/* Call it after a fleet's stacks have changed. An objective whose stack is gone is dropped, and the
 * ships and rounds of any other are brought within their limits. */
void objective_follow_fleets(fray_tactical *tactical);

/* Drops an objective that names a stack of a fleet that is to be replaced as a whole. */
void objective_forget_fleet(fray_tactical *tactical, fray_side side);

/* Gives the objective a type and side, and the first stack with which it is valid, beginning with
 * the one that it had. False if there is none; the caller then reverts the scenario. */
bool objective_choose(fray_scenario *scenario, fray_objective_type type, fray_side side,
                      fray_error *error);

/* Whether a stack of the fleet, other than `except`, goes by that name. */
bool fleet_has_name(const fray_fleet *fleet, const char *name, const fray_stack *except);

/* The fewest rounds in which every arrival and the objective have their place. */
int32_t rounds_needed(const fray_tactical *tactical);

#endif
