/* The dozen or two ways to play a turn that are worth playing forward, out of the thousands that
 * are legal. */
#ifndef AI_ADMIRAL_CANDIDATE_PLANS_H
#define AI_ADMIRAL_CANDIDATE_PLANS_H

#include "ai/admiral/playout.h"

enum { MOST_PLANS = 32 };

typedef struct plan_list {
    int32_t count;
    plan items[MOST_PLANS];
} plan_list;

/* Lists plans for fighting on, the likeliest first. The very first is the commodore's own. */
void list_plans(const fray_battle *battle, plan_list *found);

static inline bool same_order(const fray_order *a, const fray_order *b)
{
    return a->type == b->type && a->to.x == b->to.x && a->to.y == b->to.y && a->bank == b->bank &&
           a->target == b->target;
}

#endif
