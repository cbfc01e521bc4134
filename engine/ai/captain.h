/* The captain: one stack at a time, with no look-ahead and no memory. Each order follows from the
 * battle alone, so undo, rewind and taking over need nothing from it. */
#ifndef AI_CAPTAIN_H
#define AI_CAPTAIN_H

#include "ai/damage_estimate.h"

#include <starfray/ai.h>

fray_order captain_order(const fray_battle *battle, bool may_retreat, fray_reason *reason);

/* The acting stack's situation, for one decision. */
typedef struct captain {
    const fray_battle *battle;
    fray_stack_id id;
    const unit *built;
    const stack *self;
    stack_set enemies; /* out of stasis */
    bool guard;        /* a ship at its own colony */
    /* Three rounds have gone by without damage. Two captains that both wait for the first strike
     * would never meet, so caution ends here. */
    bool stalled;
} captain;

/* A firing. `target` is FRAY_NO_STACK if there is none worth making. */
typedef struct mark {
    int32_t bank;
    fray_stack_id target;
    fray_reason reason;
} mark;

#define NO_MARK ((mark){.target = FRAY_NO_STACK})

/* A move, or the stack's own square to stay. */
typedef struct course {
    square to;
    bool teleport;
    bool to_attack; /* it brings the goal within range */
    fray_reason reason;
} course;

captain take_command(const fray_battle *battle);

static inline fray_order order_to_fire(mark chosen, fray_reason *reason)
{
    *reason = chosen.reason;
    return (fray_order){.type = FRAY_ORDER_FIRE, .bank = chosen.bank, .target = chosen.target};
}

static inline fray_order order_to_follow(course planned, fray_reason *reason)
{
    *reason = planned.reason;
    return (fray_order){
        .type = planned.teleport ? FRAY_ORDER_TELEPORT : FRAY_ORDER_MOVE,
        .to = coordinates_of(planned.to),
    };
}

static inline course stay_put(const captain *acting)
{
    return (course){.to = acting->self->at};
}

static inline int32_t distance_to(const captain *acting, fray_stack_id other)
{
    return distance_between(acting->self->at, acting->battle->stacks[other].at);
}

static inline stack_set enemies_within(const captain *acting, int32_t range)
{
    stack_set found = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if (distance_to(acting, enemy) <= range)
            found |= bit_of(enemy);
    }
    return found;
}

static inline int32_t nerve_of(const captain *acting)
{
    return acting->battle->setup->scenario->tactical.fleets[acting->built->side].nerve;
}

/* Whether the target's repulsor keeps the acting stack from standing beside it. */
static inline bool is_repulsed_by(const captain *acting, fray_stack_id target)
{
    return unit_of(acting->battle, target)->has_repulsor && !ignores_repulsors(acting->self);
}

/* scoring.c */
/* Ships or bases that the salvos in flight should destroy. */
double inbound_kills(const fray_battle *battle, fray_stack_id target);
/* What the loss of `kills` would cost the target, in BC. */
double kills_worth(const fray_battle *battle, fray_stack_id target, double kills);
/* The same for a point-blank volley of all that a stack has loaded. */
double volley_worth(const fray_battle *battle, fray_stack_id shooter, fray_stack_id target);
/* How much the acting stack would gain by firing `banks` at a target from `distance`. */
double firing_score(const captain *acting, bank_set banks, fray_stack_id target, int32_t distance,
                    fray_reason *reason);
/* Whether the attacker wants the colony alive. */
bool spares_colony(const fray_battle *battle);

/* targeting.c: whom to shoot from here. */
mark choose_mark(const captain *acting);

/* approach_target.c: whom to move towards with `banks`; FRAY_NO_STACK if nobody. */
fray_stack_id choose_goal(const captain *acting, bank_set banks);

/* movement.c: where to go. */
course choose_course(const captain *acting);
/* Gets within `stop` of a square by the fewest steps, which leaves the most for getting away
 * again, or else as far along the way as it can without leaving `bounds`. */
course approach(const captain *acting, square goal, int32_t stop, square_set bounds);

/* safe_square.c */
/* The safest square in reach, keeping a shot at `quarry` for next turn unless it is
 * FRAY_NO_STACK. */
course choose_refuge(const captain *acting, fray_stack_id quarry, fray_reason reason);
/* The squares on which an enemy's unspent beams would fire at the acting stack. */
square_set reaction_squares(const captain *acting);

/* salvo_dodge.c: a run that escapes salvos, if that is worth more than attacking `forgone`, which
 * may be FRAY_NO_STACK. Its reason is FRAY_REASON_NONE if there is none. */
course choose_dodge(const captain *acting, fray_stack_id forgone);

/* retreat.c: why to leave, or FRAY_REASON_NONE to stay. */
fray_reason reason_to_retreat(const captain *acting, const course *planned);

/* Narrows a choice of squares to the preferred ones, if any of them are. */
static inline square_set prefer(square_set choices, square_set preferred)
{
    return choices & preferred ? choices & preferred : choices;
}

#endif
