/* Jumps within the battle's history. Any jump ends auto play and standing orders. */
#ifndef UI_SCREENS_BATTLE_ORDERS_SEEK_H
#define UI_SCREENS_BATTLE_ORDERS_SEEK_H

#include "screens/battle/orders/orders.h"

/* These two pause the playback. `direction` is 1 or -1. */
void seek_step(ui_orders *orders, int32_t step);
void seek_round(ui_orders *orders, int direction);

/* Goes to just before a step other than the first, plays that, and pauses. */
void seek_and_play_step(ui_orders *orders, int32_t step);

/* Goes to the last order given; from there, on to the next that needs a human, or to the end. Auto
 * play stays on. */
void seek_end(ui_orders *orders);

/* Takes back the human's last decision. match_undo_refusal must allow it. */
void seek_undo(ui_orders *orders);

/* Whether there is more to show without a human's order. */
bool seek_has_more(const ui_orders *orders);

#endif
