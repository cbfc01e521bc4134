/* The fleets that the search for a counter tries: drawn afresh, or varied from good ones. Every one
 * is valid, within the attacker's tech and known parts, and within the budget. */
#ifndef LAB_COUNTER_CANDIDATES_H
#define LAB_COUNTER_CANDIDATES_H

#include "core/dice.h"

#include <starfray/designer.h>

typedef struct fleet_limits {
    const fray_catalogue *catalogue;
    fray_id race;
    fray_tech tech; /* every field */
    const fray_known_parts *known;
    int64_t budget;
    fray_survey enemy;
    bool against_colony;
} fleet_limits;

typedef struct candidate_stack {
    fray_design design;
    int64_t cost; /* of one ship */
    double share; /* of the budget, relative to the others */
    int32_t ships;
} candidate_stack;

typedef struct candidate {
    int32_t count;
    candidate_stack stacks[FRAY_MAX_FLEET_STACKS];
} candidate;

/* Both return false if the budget bought nothing this time. */
bool draw_candidate(const fleet_limits *limits, dice *source, candidate *fleet);
bool breed_candidate(const fleet_limits *limits, dice *source, const candidate *mate,
                     candidate *fleet);

/* Makes the candidate the fleet's stacks. */
void copy_candidate_to_fleet(const candidate *chosen, fray_fleet *fleet);

#endif
