/* How an objective changes the commodore's appraisal, as its trained weights know of none. */
#ifndef AI_COMMODORE_OBJECTIVE_WEIGHTS_H
#define AI_COMMODORE_OBJECTIVE_WEIGHTS_H

#include "ai/commodore/appraisal.h"

/* For a battle that has a marked stack. */
void weigh_objective(appraisal *view);

#endif
