/* How an objective, and stacks that are still to come, change the commodore's appraisal. Its
 * trained weights know of neither. */
#ifndef AI_COMMODORE_OBJECTIVE_WEIGHTS_H
#define AI_COMMODORE_OBJECTIVE_WEIGHTS_H

#include "ai/commodore/appraisal.h"

void weigh_objective(appraisal *view);

/* What it is worth to a stack that is to escape to be one step nearer to the edge. */
double worth_of_a_step_to_edge(const appraisal *view);

#endif
