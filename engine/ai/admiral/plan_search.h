/* The admiral's search: it plays each plan out against several styles of opponent, and narrows the
 * plans down by successive halving. */
#ifndef AI_ADMIRAL_PLAN_SEARCH_H
#define AI_ADMIRAL_PLAN_SEARCH_H

#include "ai/admiral/playout.h"

/* For the same work, one round and three rounds both played worse. */
enum { ROUNDS_SEARCHED = 2 };

typedef struct search_result {
    plan best;
    bool has_next_best;
    plan next_best; /* of those that begin with another order */
    int64_t turns;  /* that were played forward, with the learned value counted as a few */
} search_result;

/* Uses about so many play-outs, or fewer in a fight that is as good as decided. */
search_result search_plans(const fray_battle *battle, double playouts);

#endif
