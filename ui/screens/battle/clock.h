/* The battle's clock. It plays the steps that have happened, and asks for the next order whenever
 * the playback has caught up. No other code moves a battle's time on. */
#ifndef UI_SCREENS_BATTLE_CLOCK_H
#define UI_SCREENS_BATTLE_CLOCK_H

#include "screens/battle/orders/orders.h"

/* Advances by real `seconds` at a `speed`, unless the playback is paused. Returns whether all has
 * been shown, and nobody is left to give an order. */
bool clock_advance(ui_orders *orders, double seconds, double speed);

/* Whether clock_advance would change anything. */
bool clock_is_running(const ui_orders *orders);

#endif
