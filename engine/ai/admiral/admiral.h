/* The admiral lists ways to play the turn, plays the battle forward after each, and gives the first
 * order of the best. Like the others it remembers nothing, so it searches again for each order, and
 * so allows for every roll of the dice. */
#ifndef AI_ADMIRAL_ADMIRAL_H
#define AI_ADMIRAL_ADMIRAL_H

#include "ai/admiral/playout.h"

typedef struct admiral_terms {
    double effort;
    bool may_retreat;
    bool with_figures; /* they take about as long again as a search, and never change the order */
    int64_t *turns;    /* unless it is NULL, the turns that the search plays are added to it */
    plan *plan;        /* unless it is NULL, gets the best plan, even if the order is to leave */
} admiral_terms;

fray_decision admiral_decision(const fray_battle *battle, admiral_terms terms);

#endif
