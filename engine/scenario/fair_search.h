/* The search for a close fight. It is given one pair of fleets after another, and takes ships from
 * the stronger of each pair. */
#ifndef SCENARIO_FAIR_SEARCH_H
#define SCENARIO_FAIR_SEARCH_H

#include "scenario/trial_battles.h"

typedef struct fair_search {
    trial_budget budget;
    bool keep_ships; /* only bases may be taken away, as the fleets must match */
    bool found;      /* `best` is close, and a real fight */
    double best_penalty;
    fray_tactical best; /* unset until the first pair has been tried */
} fair_search;

void fair_search_begin(fair_search *search, uint64_t seed, bool keep_ships);

/* Tries the scenario's fleets at several strengths, and leaves it at the last of them. */
fray_status fair_search_try(fair_search *search, fray_scenario *scenario, fray_error *error);

/* Counts the work of drawing another pair. Returns false if the search is over instead. */
bool fair_search_continues(fair_search *search);

/* What a side's ships and bases cost together, in BC. The scenario must be valid. */
int64_t side_fleet_cost(const fray_scenario *scenario, fray_side side);

#endif
