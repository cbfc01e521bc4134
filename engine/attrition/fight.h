/* One fight between two totals of ships, which knows nothing of the fleets that make them up. */
#ifndef ATTRITION_FIGHT_H
#define ATTRITION_FIGHT_H

#include "core/dice.h"
#include "core/sides.h"

#include <starfray/attrition.h>

static inline int32_t force_left(const fray_attrition_force *force)
{
    return force->start - force->lost;
}

/* Takes a fight with its forces' owners, totals and any fixed chances. Sets the other chances, and
 * decides it if no round can be fought. */
void attrition_fight_begin(fray_attrition_fight *fight);

void attrition_fight_round(fray_attrition_fight *fight, dice *source);

/* The second half of a round: takes the losses, and decides the fight if they end it. */
void attrition_fight_take_hits(fray_attrition_fight *fight, int32_t on_attacker,
                               int32_t on_defender);

#endif
