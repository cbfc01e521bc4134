/* Makes any player's reason true, and gives it figures. A player names the reason that it had in
 * mind. That stands if its claim holds in the position, and otherwise gives way to the first that
 * does, from a list that begins with those that teach most. */
#ifndef AI_REASONS_EXPLANATION_H
#define AI_REASONS_EXPLANATION_H

#include "ai/captain/captain.h"

/* Corrects the reason of a legal order, and fills in its gain unless the player gave one. */
void explain_decision(const fray_battle *battle, fray_decision *made);

/* The rest is for firing_reasons.c, move_reasons.c and retreat_reasons.c. */

typedef struct explanation {
    fray_reason reason; /* FRAY_REASON_NONE if no claim that says anything holds */
    fray_gain gain;
} explanation;

/* Each takes a decision with an order of its own kind. */
explanation explain_firing(const situation *acting, const fray_decision *made);
explanation explain_move(const situation *acting, const fray_decision *made);
explanation explain_retreat(const situation *acting, const fray_decision *made);

typedef bool claim_test(const void *facts, fray_reason reason);

/* `given` if it holds, or else the first that does of `others`, which end with FRAY_REASON_NONE. */
fray_reason first_true_reason(claim_test *holds, const void *facts, fray_reason given,
                              const fray_reason *others);

#endif
