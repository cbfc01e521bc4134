/* When the commodore and the admiral retreat a stack. They never give up a fair chance to win in
 * order to save ships. */
#ifndef AI_COMMODORE_WITHDRAWAL_H
#define AI_COMMODORE_WITHDRAWAL_H

#include <starfray/ai.h>

/* The win chance below which a fight counts as lost, for a side of ordinary nerve. */
#define HOPELESS_CHANCE 0.03

/* Why the acting stack should leave instead of taking the order `next`, or FRAY_REASON_NONE. */
fray_reason reason_to_withdraw(const fray_battle *battle, const fray_order *next);

#endif
