/* The captain: one stack at a time, with no look-ahead and no memory. Each order follows from the
 * battle alone, so undo, rewind and taking over need nothing from it. */
#ifndef AI_CAPTAIN_CAPTAIN_H
#define AI_CAPTAIN_CAPTAIN_H

#include "ai/captain/damage_estimate.h"
#include "ai/captain/objective_roles.h"

#include <starfray/ai.h>

#include <assert.h>

fray_order captain_order(const fray_battle *battle, bool may_retreat, fray_reason *reason);

/* The acting stack's situation, for one decision. */
typedef struct situation {
    const fray_battle *battle;
    fray_stack_id id;
    const stack_spec *spec;
    const stack *self;
    stack_set enemies; /* out of stasis */
    bool guard;        /* a ship at its own colony */
    /* Three rounds have gone by without damage. Two captains that both wait for the first strike
     * would never meet, so caution ends here. */
    bool stalled;
} situation;

/* A choice of bank and target. `target` is FRAY_NO_STACK if no firing is worth making. */
typedef struct firing_choice {
    int32_t bank;
    fray_stack_id target;
    fray_reason reason;
} firing_choice;

#define NO_FIRING ((firing_choice){.target = FRAY_NO_STACK})

/* A choice of square. `to` is the stack's own square if it stays. */
typedef struct move_choice {
    square to;
    bool teleport;
    bool to_attack; /* it brings the goal within range */
    fray_reason reason;
} move_choice;

situation situation_of(const fray_battle *battle);

/* For a copy of the battle that a player looks ahead in. */
static inline void apply_legal_order(fray_battle *battle, fray_order order)
{
    const fray_status status = fray_battle_apply(battle, &order, NULL);
    assert(status == FRAY_OK);
    (void)status;
}

static inline fray_order order_to_fire(firing_choice chosen, fray_reason *reason)
{
    *reason = chosen.reason;
    return (fray_order){.type = FRAY_ORDER_FIRE, .bank = chosen.bank, .target = chosen.target};
}

static inline fray_order order_to_move(move_choice planned, fray_reason *reason)
{
    *reason = planned.reason;
    return (fray_order){
        .type = planned.teleport ? FRAY_ORDER_TELEPORT : FRAY_ORDER_MOVE,
        .to = coordinates_of(planned.to),
    };
}

static inline move_choice stay_put(const situation *acting)
{
    return (move_choice){.to = acting->self->at};
}

static inline int32_t distance_to(const situation *acting, fray_stack_id other)
{
    return distance_between(acting->self->at, acting->battle->stacks[other].at);
}

static inline stack_set enemies_within(const situation *acting, int32_t range)
{
    stack_set found = 0;
    for (stack_set enemies = acting->enemies; enemies;) {
        const fray_stack_id enemy = take_bit(&enemies);
        if (distance_to(acting, enemy) <= range)
            found |= bit_of(enemy);
    }
    return found;
}

static inline int32_t nerve_of(const situation *acting)
{
    return acting->battle->setup->nerve[acting->spec->side];
}

/* Whether the target's repulsor keeps the acting stack from standing beside it. */
static inline bool is_repulsed_by(const situation *acting, fray_stack_id target)
{
    return spec_of(acting->battle, target)->has_repulsor && !ignores_repulsors(acting->self);
}

/* scoring.c */
/* Ships or bases that the salvos in flight should destroy. */
double inbound_kills(const fray_battle *battle, fray_stack_id target);
/* What the loss of `kills` would cost the target, in BC. */
double kills_worth(const fray_battle *battle, fray_stack_id target, double kills);
/* What a point-blank volley of all the shooter's loaded banks would cost the target, in BC. */
double volley_worth(const fray_battle *battle, fray_stack_id shooter, fray_stack_id target);
/* How much the acting stack would gain by firing `banks` at a target from `distance`. */
double firing_score(const situation *acting, bank_set banks, fray_stack_id target, int32_t distance,
                    fray_reason *reason);
/* Whether the attacker wants the colony alive. */
bool spares_colony(const fray_battle *battle);

/* targeting.c: whom to shoot from here. */
firing_choice choose_firing(const situation *acting);
/* Whether a special would do any good against the target, whatever the range. */
bool is_worth_using(const situation *acting, int32_t index, fray_stack_id target);

/* approach_target.c: whom to move towards with `banks`; FRAY_NO_STACK if nobody. */
fray_stack_id choose_approach_target(const situation *acting, bank_set banks);

/* movement.c: where to go. */
move_choice choose_move(const situation *acting);
/* Moves to within `stop` squares of `goal` by the fewest steps, which leaves the most moves for
 * getting away again. If that is out of reach, it goes as far as it can without leaving `bounds`.
 */
move_choice approach(const situation *acting, square goal, int32_t stop, square_set bounds);

/* The squares of `reach` from which `destination` is fewest steps away through `open` ones; empty
 * if it is walled off. */
square_set nearest_to(square_set destination, square_set reach, square_set open);

/* objective_moves.c */
/* A factor on a target's score in a battle with a marked stack. Hunters go for that stack, and its
 * escorts for whatever would destroy the most of it. */
double weight_in_objective(const situation *acting, fray_stack_id target);
/* For a marked stack: a move to the edge or a retreat that wins the battle. False if it has none.
 */
bool find_winning_order(const fray_battle *battle, bool may_retreat, fray_order *order,
                        fray_reason *reason);
/* The safest of the squares in reach that are nearest to the edge of an escape. */
move_choice run_for_edge(const situation *acting);
/* Whether a stack had better keep out of the fight, for an objective or until help arrives. */
bool holds_back(const situation *acting);
/* For a stack that runs or holds back. */
move_choice move_for_objective(const situation *acting);

static inline bool has_a_move_for_objective(const situation *acting)
{
    const fray_battle *battle = acting->battle;
    return !battle->setup->is_plain && (is_runner(battle, acting->id) || holds_back(acting));
}

/* habits.c */
/* False if the acting stack has no such habit, or the habit gives no order now. */
bool find_habitual_order(const fray_battle *battle, fray_order *order, fray_reason *reason);
/* The enemy's hull less our own, in POINT, that a bank's blast would reach from a square. */
int64_t hull_in_blast(const situation *acting, int32_t index, square from);

/* An order that needs no weighing, as it wins the battle or is a habit. False if there is none. */
static inline bool find_set_order(const fray_battle *battle, bool may_retreat, fray_order *order,
                                  fray_reason *reason)
{
    const fray_stack_id id = battle->acting;
    if (battle->setup->is_plain)
        return false;
    return (is_marked(battle, id) && find_winning_order(battle, may_retreat, order, reason)) ||
           (!is_runner(battle, id) && find_habitual_order(battle, order, reason));
}

/* safe_square.c */
/* The safest of `choices`, keeping a shot at `last_target` as choose_safe_square does. */
square_set safest_squares(const situation *acting, fray_stack_id last_target, square_set choices);
/* The safest square in reach, keeping a shot at `last_target` for next turn unless it is
 * FRAY_NO_STACK. */
move_choice choose_safe_square(const situation *acting, fray_stack_id last_target,
                               fray_reason reason);
/* The squares on which an enemy's unspent beams would fire at the acting stack. */
square_set reaction_squares(const situation *acting);

/* salvo_dodge.c: a run that escapes salvos, if that is worth more than attacking `forgone`, which
 * may be FRAY_NO_STACK. Its reason is FRAY_REASON_NONE if there is none. */
move_choice choose_dodge(const situation *acting, fray_stack_id forgone);

/* retreat_risks.c: what staying for another round would risk. */
/* Whether a salvo could reach it in this turn, if it stays where it is. */
bool salvo_could_strike(const situation *acting);
/* Whether the salvos in flight should destroy the whole stack, if it does not outrun them. */
bool is_doomed_by_salvos(const situation *acting);
/* Whether those salvos could kill a ship, and their whole racks would destroy the stack. */
bool faces_deadly_salvos(const situation *acting);
/* Whether the stack's own salvos could kill a ship. They vanish if it leaves. */
bool has_salvo_worth_waiting_for(const situation *acting);
bool can_be_hurt(const fray_battle *battle, fray_stack_id id);
bool can_hurt_anything(const situation *acting);
/* Whether dissipators could take the last of its maneuverability before its next turn, after which
 * it could not retreat. */
bool is_about_to_be_stranded(const situation *acting);
/* Whether a ship is likely to be lost before the stack's next turn, or before the one after if a
 * retreat takes a round. */
bool is_about_to_lose_a_ship(const situation *acting);

/* retreat.c: why to leave, or FRAY_REASON_NONE to stay. */
fray_reason reason_to_retreat(const situation *acting, const move_choice *planned);

/* Narrows a choice of squares to the preferred ones, if any of them are. */
static inline square_set prefer(square_set choices, square_set preferred)
{
    return choices & preferred ? choices & preferred : choices;
}

#endif
