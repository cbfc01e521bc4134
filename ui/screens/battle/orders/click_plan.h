/* A click plan: what a click on a square would do. The preview and the click both use it, and every
 * answer in it comes from the engine. */
#ifndef UI_SCREENS_BATTLE_ORDERS_CLICK_PLAN_H
#define UI_SCREENS_BATTLE_ORDERS_CLICK_PLAN_H

#include "kit/text/format.h"
#include "screens/battle/orders/bank_selection.h"

#include <starfray/forecast.h>

typedef enum ui_click_plan_type {
    PLAN_NONE,
    PLAN_MOVE,
    PLAN_TELEPORT,
    PLAN_ATTACK
} ui_click_plan_type;

typedef struct ui_click_plan {
    ui_click_plan_type type;
    fray_status refusal; /* why there is no plan; FRAY_OK for a square with nothing to explain */
    fray_square to;      /* where the stack ends up */
    fray_path path;      /* empty if it stays or teleports */
    bool teleports;
    fray_stack_id target; /* the enemy on the square, or FRAY_NO_STACK */
    bool held_back;       /* a bank that is not selected could fire too */
    bool stays;           /* the player has told the stack not to close in */
    bool falls_short; /* it fires from where it stands, as its other banks cannot get in range */
    bool could_stay;  /* it closes in, but some bank would reach from where it stands */

    /* plan_set_banks fills in the rest. */
    bool banks[FRAY_MAX_BANKS]; /* whether each fires */
    int32_t bank_count;
    uint32_t useful_banks; /* bit i: bank i fires, and can do something to the target */
    int32_t firing_order[FRAY_MAX_BANKS];
    uint32_t friends_hit; /* bit i: stack i is a friend that a blast would hit */
    uint32_t enemies_hit; /* the same for its enemies, other than the target */
    fray_device blast;    /* the device that would hit the friends */
} ui_click_plan;

enum { MAX_PLAN_ORDERS = 1 + FRAY_MAX_BANKS };

/* `view` is that of the battle, in which a stack is acting. */
ui_click_plan click_plan_for(const fray_battle *battle, const fray_view *view,
                             const ui_bank_selection *selection, fray_square square);

/* Fills `orders` in the order in which to give them, and returns how many. */
int plan_orders(const ui_click_plan *plan, fray_order orders[MAX_PLAN_ORDERS]);

/* Bit i: stack i fires on the way. */
uint32_t plan_reactions(const ui_click_plan *plan);

/* Makes the plan fire the acting stack's `banks` (bit i for bank i) at its target, from `to`. */
void plan_set_banks(ui_click_plan *plan, const fray_battle *battle, const fray_view *view,
                    uint32_t banks);

/* The names of a set of stacks, or their number if there are more than two. */
ui_string stack_names(uint32_t stacks, const fray_view *view);

/* A sentence for the player; empty if there is nothing to say. */
ui_string plan_describe(const ui_click_plan *plan, const fray_view *view);

/* The attack alone, in lower case, as in "close in and fire Laser at Hulk." */
ui_string plan_describe_attack(const ui_click_plan *plan, const fray_view *view);

/* Says what the player could click on, for when the pointer is on no such square. `verb` is "Click"
 * or "Tap". */
ui_string plan_prompt(const fray_battle *battle, const fray_view *view,
                      const ui_bank_selection *selection, const char *verb);

#endif
