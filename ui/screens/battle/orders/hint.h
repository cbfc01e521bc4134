/* The hint: what the admiral would do with the human's stack. */
#ifndef UI_SCREENS_BATTLE_ORDERS_HINT_H
#define UI_SCREENS_BATTLE_ORDERS_HINT_H

#include "kit/jobs.h"
#include "kit/text/format.h"
#include "screens/battle/orders/click_plan.h"
#include "shared/match.h"

/* One order, or a move and what follows it. It never looks past a roll of the dice. */
typedef struct ui_advice {
    int count;
    fray_decision choices[2];
    ui_string reasons[2]; /* of each, with its figures; empty if it has none */
} ui_advice;

/* A hint holds only for the position that it was asked in. */
typedef struct ui_hint {
    ui_job *job; /* NULL unless one was asked for */
    uint64_t hash;
} ui_hint;

typedef struct ui_orders ui_orders;

/* False unless a hint is ready for the position on the screen. */
bool hint_advice(const ui_orders *orders, ui_advice *advice);

/* The last order of the advice, which any move before it prepares. */
static inline fray_order advice_last_order(const ui_advice *advice)
{
    return advice->choices[advice->count - 1].order;
}

/* The advice as the click that would do the same. */
ui_click_plan advice_plan(const ui_advice *advice, const fray_battle *battle,
                          const fray_view *view);

bool hint_fires(const ui_orders *orders, int32_t bank);
bool hint_is_open(const ui_orders *orders);
void hint_ask(ui_orders *orders);

/* Gives the orders of the advice, and closes the hint. */
void hint_play(ui_orders *orders, const ui_advice *advice);
void hint_close(ui_hint *hint);

#endif
