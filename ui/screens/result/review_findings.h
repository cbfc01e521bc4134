/* A finished review, as its page shows it: the sums, and the turns that mattered most. */
#ifndef UI_SCREENS_RESULT_REVIEW_FINDINGS_H
#define UI_SCREENS_RESULT_REVIEW_FINDINGS_H

#include "shared/match.h"

#include <starfray/review.h>

#include <math.h>

enum { MOST_MOMENTS = 9 };

typedef struct ui_findings {
    const ui_match *match;
    const fray_review *review;
    fray_side side;
    bool is_players; /* a lone human's side, which the page calls "you" */
    int32_t turn_count;
    int32_t graded[FRAY_GRADE_COUNT]; /* of the side's own turns */
    double cost;
    double luck[FRAY_SIDE_COUNT];

    /* Turns, by their index: the costliest faults first, and then the greatest luck. */
    int moment_count;
    int32_t moments[MOST_MOMENTS];

    /* For the chart: the start, and the end of each turn. Both are owned. */
    double *percents;
    int32_t *rounds;
} ui_findings;

/* False when out of memory. Release it either way. */
bool findings_gather(ui_findings *findings, const ui_match *match, const fray_review *review,
                     fray_side side);
void findings_release(ui_findings *findings);

static inline const fray_reviewed_turn *findings_turn(const ui_findings *findings, int32_t index)
{
    return fray_review_turn(findings->review, index);
}

static inline bool is_fault(const fray_reviewed_turn *turn)
{
    return turn->grade >= FRAY_GRADE_INACCURACY;
}

/* Its cost as the difference of the two whole percentages that are shown, so that they add up. */
static inline double shown_cost(const fray_reviewed_turn *turn)
{
    return (round(100 * turn->advised.chance) - round(100 * turn->played.chance)) / 100;
}

static inline double luck_of(const fray_reviewed_turn *turn)
{
    return turn->luck[FRAY_ATTACKER] + turn->luck[FRAY_DEFENDER];
}

/* The order from which a turn is shown and tried again. */
static inline int32_t opening_step(const fray_reviewed_turn *turn)
{
    return is_fault(turn) ? turn->fault_step : turn->first_step;
}

#endif
