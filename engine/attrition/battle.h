/* The state of an attrition battle. */
#ifndef ATTRITION_BATTLE_H
#define ATTRITION_BATTLE_H

#include "core/dice.h"

#include <starfray/attrition.h>

struct fray_attrition_battle {
    fray_attrition setup; /* with a name for every side and fleet, and for the system */
    uint64_t seed;
    dice dice;
    fray_attrition_view view;
};

/* Creates a battle from a scenario that has passed its check. NULL when out of memory. */
fray_attrition_battle *attrition_battle_of(const fray_attrition *setup, uint64_t seed);

#endif
