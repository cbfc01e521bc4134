/* How the commodore sees a position: what each stack is worth, and how much each thing weighs. */
#ifndef AI_COMMODORE_APPRAISAL_H
#define AI_COMMODORE_APPRAISAL_H

#include "ai/captain/captain.h"
#include "ai/commodore/style.h"
#include "ai/value/firepower.h"
#include "ai/value/quiet_rounds.h"

typedef struct appraisal {
    situation acting; /* its `enemies` leave out a colony without bases */
    firepower power;
    stack_set friends; /* the others of its side that can act */
    bool impatient;    /* it ignores danger, and closes in */
    double weights[WEIGHT_COUNT];
    double worth[FRAY_MAX_STACKS];             /* of a whole stack, about its share of its side */
    double strike_at_friends[FRAY_MAX_STACKS]; /* each enemy's best volley at one in its reach */
} appraisal;

void appraise(const situation *acting, const style *manner, appraisal *view);

#endif
