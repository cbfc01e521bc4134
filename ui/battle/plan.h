/* What a click on a square would do. The preview and the click both come from here, and every
 * answer in it is the engine's. */
#ifndef UI_BATTLE_PLAN_H
#define UI_BATTLE_PLAN_H

#include "draw/text.h"
#include "match.h"

#include <starfray/forecast.h>

typedef enum ui_plan_type { PLAN_NONE, PLAN_MOVE, PLAN_TELEPORT, PLAN_ATTACK } ui_plan_type;

typedef struct ui_plan {
    ui_plan_type type;
    fray_status refusal;  /* why there is none; FRAY_OK for a square with nothing to explain */
    fray_square to;       /* where the stack ends up */
    fray_path path;       /* empty if it stays or teleports */
    fray_stack_id target; /* the enemy on the square, or FRAY_NO_STACK */
    bool banks[FRAY_MAX_BANKS];
    int32_t bank_count; /* how many of them fire */
} ui_plan;

/* `view` is that of the battle, in which a stack is acting. */
ui_plan plan_for(const fray_battle *battle, const fray_view *view, fray_square square);

/* Gives the plan's orders, stopping if the turn ends on the way. */
void plan_carry_out(const ui_plan *plan, ui_match *match);

bool plan_draws_fire(const ui_plan *plan);

/* A sentence for the player; empty if there is nothing to say. */
ui_phrase plan_describe(const ui_plan *plan, const fray_view *view);

#endif
