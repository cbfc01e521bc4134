/* Ways to play the rest of the acting stack's turn, for the admiral to choose among. */
#ifndef AI_TURN_PLAN_H
#define AI_TURN_PLAN_H

#include "ai/captain.h"

enum { MOST_PLANS = 96 };

typedef enum plan_fire {
    FIRE_NOTHING,
    FIRE_AFTER_MOVING,
    FIRE_BEFORE_MOVING,
} plan_fire;

/* What follows the move and the shots. */
typedef enum plan_finish {
    FINISH_STAY,
    FINISH_AS_CAPTAIN,
    FINISH_IN_COVER,
    FINISH_RETREAT,
} plan_finish;

typedef struct plan {
    square to; /* the stack's own square to stay */
    bool teleport;
    plan_fire fire;
    fray_stack_id target; /* for every weapon that can hurt it; the captain aims the others */
    int32_t first_bank;   /* fired at the target before all others, or -1 */
    plan_finish finish;
    bool may_retreat_later; /* the side may retreat later on; otherwise it is judged by fighting on
                             */
    fray_reason reason;
} plan;

typedef struct plan_list {
    int32_t count;
    plan items[MOST_PLANS];
} plan_list;

/* Lists the plans for fighting on. The first is always to play as the captain would if it could not
 * retreat. */
void list_plans(const fray_battle *battle, plan_list *found);

/* The plans of a stack that may retreat: to leave when the captain would, and to fire and leave
 * now. */
enum { LEAVE_AS_CAPTAIN, LEAVE_NOW, RETREAT_PLAN_COUNT };
void list_retreat_plans(const fray_battle *battle, plan found[RETREAT_PLAN_COUNT]);

/* The plan's next order. `progress` records how far the plan has got: start it at 0, and pass it
 * back each time. */
fray_order plan_order(const plan *chosen, const fray_battle *battle, int32_t *progress,
                      fray_reason *reason);

#endif
