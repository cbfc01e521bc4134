/* The fleets that the search for a counter tries: drawn afresh, or bred from good ones. Every one
 * is valid, within the attacker's tech, and within the budget. */
#ifndef LAB_COUNTER_CANDIDATES_H
#define LAB_COUNTER_CANDIDATES_H

#include "core/dice.h"

#include <starfray/designer.h>

typedef struct nursery {
    const fray_catalogue *catalogue;
    fray_id race;
    fray_tech tech; /* every field */
    int64_t budget;
    fray_survey enemy;
    bool against_colony;
} nursery;

typedef struct squadron {
    fray_design design;
    int64_t cost; /* of one ship */
    double share; /* of the budget, relative to the others */
    int32_t ships;
} squadron;

typedef struct candidate {
    int32_t count;
    squadron squadrons[FRAY_MAX_FLEET_STACKS];
} candidate;

/* Both return false if the budget bought nothing this time. */
bool draw_candidate(const nursery *yard, dice *source, candidate *fleet);
bool breed_candidate(const nursery *yard, dice *source, const candidate *mate, candidate *fleet);

/* Makes the candidate the fleet's stacks. */
void field_candidate(const candidate *chosen, fray_fleet *fleet);

#endif
