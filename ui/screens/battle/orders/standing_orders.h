/* Standing orders, which play a human's turns while nothing needs deciding: Advance, Skip and
 * Retreat all. */
#ifndef UI_SCREENS_BATTLE_ORDERS_STANDING_ORDERS_H
#define UI_SCREENS_BATTLE_ORDERS_STANDING_ORDERS_H

#include <starfray/base.h>

typedef struct ui_orders ui_orders;

typedef enum ui_standing_order_type {
    STANDING_NONE,
    STANDING_ADVANCE, /* close in, until contact is near */
    STANDING_SKIP,    /* pass, until the round limit, a loss or an arrival */
    STANDING_RETREAT, /* retreat each stack that can; the human plays the others */
} ui_standing_order_type;

typedef struct ui_standing_order {
    ui_standing_order_type type;
    int32_t round; /* in which it began, or last moved a stack */
    bool moved;    /* its last order was a move */
} ui_standing_order;

void standing_order_start(ui_orders *orders, fray_side side, ui_standing_order_type type);

/* Whether either side is under a standing order of that type. */
bool standing_order_in_force(const ui_orders *orders, ui_standing_order_type type);

/* Whether a standing order is to play the stack that is acting on the screen. */
bool standing_order_applies(const ui_orders *orders);

/* Gives the next order of the acting side's standing order, or ends that and returns false. */
bool standing_order_play(ui_orders *orders);

#endif
