/* What the commodore makes of each square that the acting stack can reach. */
#ifndef AI_COMMODORE_SQUARE_SCORES_H
#define AI_COMMODORE_SQUARE_SCORES_H

#include "ai/commodore/appraisal.h"
#include "ai/commodore/square_map.h"

/* The maps share one scale, which holds for this position only. */
typedef struct square_scores {
    square_set walks; /* the stack's own square among them */
    square_set reach; /* with a teleport too */
    square best;
    square_map danger;  /* what it stands to lose there before its next turn */
    square_map volleys; /* the worth of its best volley from there, and the target */
    square_map totals;  /* of going there, firing, and ending the turn on the best square left */
} square_scores;

/* Only volleys at `targets` count. */
void score_squares(const appraisal *view, stack_set targets, square_scores *scores);

/* The lowest bits of a volley's worth are its target. */
enum { TARGET_BITS = 15 };

/* The target of the best volley from a square, or FRAY_NO_STACK. */
static inline fray_stack_id target_from(const square_scores *scores, square place)
{
    return scores->volleys.at[place] ? scores->volleys.at[place] & TARGET_BITS : FRAY_NO_STACK;
}

static inline move_choice move_to(const square_scores *scores, square place, fray_reason reason)
{
    return (move_choice){place, !includes(scores->walks, place),
                         target_from(scores, place) != FRAY_NO_STACK, reason};
}

#endif
