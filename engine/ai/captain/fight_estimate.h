/* The rest of the battle played forward with mean damage and no board, to see who would win. */
#ifndef AI_CAPTAIN_FIGHT_ESTIMATE_H
#define AI_CAPTAIN_FIGHT_ESTIMATE_H

#include "tactical/state.h"

typedef struct fight_estimate {
    bool beaten[FRAY_SIDE_COUNT];   /* it has no ship or base left */
    double worth[FRAY_SIDE_COUNT];  /* BC of ships and bases now */
    double lost[FRAY_SIDE_COUNT];   /* BC of the whole ships and bases that it would lose */
    double damage[FRAY_SIDE_COUNT]; /* the same, with a damaged ship as its share of a hull */
    bool colony_falls;
} fight_estimate;

fight_estimate estimate_fight(const fray_battle *battle);

/* The stack's ships, with a damaged top ship as its share of a hull. */
static inline double hulls_left(const condition *ships)
{
    return ships->count > 0 ? (double)total_hull(ships) / ships->max_hull : 0;
}

#endif
