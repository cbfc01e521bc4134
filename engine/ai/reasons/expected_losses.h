/* What fire should cost a stack, in the BC that reasons quote. */
#ifndef AI_REASONS_EXPECTED_LOSSES_H
#define AI_REASONS_EXPECTED_LOSSES_H

#include "ai/captain/captain.h"

/* Of the ships or bases that are on the board. */
double stack_cost(const fray_battle *battle, fray_stack_id id);

/* The share of a stack, from 0 to 1, that is lost to fire which would destroy `kills` of its
 * undamaged ships; and that share of its cost. A damaged ship that is destroyed counts whole. */
double share_of_stack(const fray_battle *battle, fray_stack_id id, double kills);
double loss_to(const fray_battle *battle, fray_stack_id id, double kills);

/* The enemies that could hurt the acting stack where it stands, in their next turns. */
stack_set threatening_enemies(const situation *acting);

/* The ships that those enemies should then destroy, if they all came as near as they can. */
double threatened_kills(const situation *acting);

/* Whether the acting stack can get away from a salvo that chases it, by running from now on. */
bool can_outrun(const situation *acting, const salvo *flying);

#endif
