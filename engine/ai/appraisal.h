/* How the commodore sees a position: what each stack is worth, and how much each thing weighs. */
#ifndef AI_APPRAISAL_H
#define AI_APPRAISAL_H

#include "ai/captain.h"
#include "ai/firepower.h"
#include "ai/style.h"

typedef struct appraisal {
    situation acting; /* its `enemies` leave out a colony without bases */
    firepower power;
    stack_set friends; /* the others of its side that can act */
    bool impatient;    /* the battle has been quiet for so long that caution ends */
    double weights[WEIGHT_COUNT];
    double worth[FRAY_MAX_STACKS]; /* of a whole stack, about its share of its side */
    /* These two are for each enemy: the worth of its best volley at a friend in its reach, and the
     * share of it that friends could destroy before it acts. */
    double strike_at_friends[FRAY_MAX_STACKS];
    double preempted[FRAY_MAX_STACKS];
} appraisal;

void appraise(const fray_battle *battle, const style *manner, appraisal *view);

/* Rounds without damage. The first few of a battle do not count, as fleets need them to meet. */
int32_t quiet_rounds(const fray_battle *battle);

#endif
