/* A tactical battle: orders go in, events and views come out. */
#ifndef STARFRAY_BATTLE_H
#define STARFRAY_BATTLE_H

#include "events.h"

/* All that never changes in a scenario's battles. Read-only, so threads may share one. */
typedef struct fray_setup fray_setup;

/* A few flat kilobytes, the dice included. One thread at a time may change it. */
typedef struct fray_battle fray_battle;

typedef enum fray_order_type {
    FRAY_ORDER_END,      /* ends the turn; in the bombardment phase, spares the colony */
    FRAY_ORDER_MOVE,     /* along a shortest path `to` a square */
    FRAY_ORDER_TELEPORT, /* `to` any free square */
    FRAY_ORDER_FIRE,     /* `bank` at `target` */
    FRAY_ORDER_RETREAT,
    FRAY_ORDER_BOMBARD, /* down to `leave_population`; in the bombardment phase only */
} fray_order_type;

/* An order is always for the acting stack. Fields that its type does not name are ignored. */
typedef struct fray_order {
    fray_order_type type;
    fray_square to;
    int32_t bank;
    fray_stack_id target;
    int32_t leave_population;
} fray_order;

/* Enough for every order that is legal at one time. */
#define FRAY_MAX_ORDERS (2 * FRAY_COLUMNS * FRAY_ROWS + FRAY_MAX_BANKS * FRAY_MAX_STACKS + 2)

/* Checks the scenario and takes its own copy of it. NULL on failure, as for a scenario that is not
 * tactical. */
FRAY_API fray_setup *fray_setup_create(const fray_scenario *scenario, fray_error *error);
FRAY_API void fray_setup_destroy(fray_setup *setup);

/* That copy, which lasts as long as the setup. */
FRAY_API const fray_scenario *fray_setup_scenario(const fray_setup *setup);

/* Deploys the stacks and runs up to the first order, appending to `events`, which may be NULL
 * here and below. `setup` must outlive the battle. NULL when out of memory. */
FRAY_API fray_battle *fray_battle_create(const fray_setup *setup, uint64_t seed,
                                         fray_events *events);

/* The clone shares the setup, and rolls the same dice. NULL when out of memory. */
FRAY_API fray_battle *fray_battle_clone(const fray_battle *battle);
FRAY_API void fray_battle_destroy(fray_battle *battle);

/* A bombardment with no battle before it: the attacker's ships are in orbit, and nothing fires
 * back. It starts in the bombardment phase, so it takes one order. NULL on failure, as when there
 * is no colony, no attacker, or a defending ship that would have to be fought first. */
FRAY_API fray_battle *fray_battle_create_bombardment(const fray_setup *setup, uint64_t seed,
                                                     fray_error *error);

/* Starts the battle again, or makes it a copy of another, whose setup it then shares. Neither
 * allocates. */
FRAY_API void fray_battle_reset(fray_battle *battle, uint64_t seed, fray_events *events);
FRAY_API void fray_battle_copy(fray_battle *battle, const fray_battle *source);

/* Applies one order and runs on to the next point at which one is needed. A turn lasts until END
 * or RETREAT, until the stack dies, or until an objective ends the battle. Any status but FRAY_OK
 * is a refusal, and a refused order changes nothing, the dice included. */
FRAY_API fray_status fray_battle_apply(fray_battle *battle, const fray_order *order,
                                       fray_events *events);

/* What fray_battle_apply would answer. */
FRAY_API fray_status fray_battle_check(const fray_battle *battle, const fray_order *order);

/* Fills `orders` with every order that would be accepted now, and returns how many. BOMBARD is
 * listed once, with the scenario's `leave_population`. */
FRAY_API int32_t fray_battle_legal_orders(const fray_battle *battle,
                                          fray_order orders[FRAY_MAX_ORDERS]);

/* The order that carries out the scenario's `bombard` setting in the bombardment phase. */
FRAY_API fray_order fray_battle_bombard_order(const fray_battle *battle);

FRAY_API const fray_setup *fray_battle_setup(const fray_battle *battle);
FRAY_API fray_phase fray_battle_phase(const fray_battle *battle);

/* The stack that takes the next order, or FRAY_NO_STACK once the fighting is over. */
FRAY_API fray_stack_id fray_battle_acting(const fray_battle *battle);

/* The side that gives the next order; the attacker once the fighting is over. */
FRAY_API fray_side fray_battle_side_to_act(const fray_battle *battle);

/* Covers the whole state, dice included, and is the same on every machine. */
FRAY_API uint64_t fray_battle_hash(const fray_battle *battle);

/* Whether any dice were rolled between two states of one battle. If not, going back from the
 * later to the earlier tells a player nothing new. */
FRAY_API bool fray_battle_dice_differ(const fray_battle *earlier, const fray_battle *later);

FRAY_API void fray_battle_view(const fray_battle *battle, fray_view *view);

/* FRAY_WRONG_PHASE while the fighting goes on. In the bombardment phase, it gives the outcome
 * as it stands before any bombardment. */
FRAY_API fray_status fray_battle_outcome(const fray_battle *battle, fray_outcome *outcome);

/* King moves between two squares: the measure of movement and range. */
FRAY_API int32_t fray_distance(fray_square from, fray_square to);

/* "end", "move" and so on; static. NULL past the last value. */
FRAY_API const char *fray_order_type_name(fray_order_type type);

#endif
