/* The fleets that the search for a counter tries: drawn afresh, or varied from good ones. Every one
 * is within the limits, and holds no design twice. */
#ifndef LAB_COUNTER_CANDIDATES_H
#define LAB_COUNTER_CANDIDATES_H

#include "core/dice.h"
#include "lab/counter_limits.h"

typedef struct candidate_stack {
    fray_design design;
    int64_t cost; /* of one ship */
    double share; /* of the budget, relative to the others */
    int32_t ships;
    bool is_given;  /* its design is the caller's, and is never changed */
    uint64_t kind;  /* tells its size of hull and its main weapon */
    fray_size size; /* of its hull */
} candidate_stack;

/* The ships to buy. Those of a design that the side keeps join that stack. */
typedef struct candidate {
    int32_t count;
    candidate_stack stacks[FRAY_MAX_FLEET_STACKS];
} candidate;

/* Both return false if the budget bought nothing this time. */
bool draw_candidate(const fleet_limits *limits, dice *source, candidate *fleet);
bool breed_candidate(const fleet_limits *limits, dice *source, const candidate *mate,
                     candidate *fleet);

/* The stack that takes the most of the budget. Fleets in which it is of one kind are much alike. */
const candidate_stack *main_stack(const candidate *fleet);
bool candidates_equal(const candidate *one, const candidate *other);
int64_t cost_of_candidate(const candidate *fleet);

/* The weapon banks and specials of all its designs, each of which has to earn its place. */
int32_t count_extras(const candidate *fleet);

/* Gives the side's fleet its kept stacks and the candidate's. */
void copy_candidate_to_fleet(const fleet_limits *limits, const candidate *chosen,
                             fray_fleet *fleet);

#endif
