/* A shot that the player would lose by ending the turn, which is asked about first. */
#ifndef UI_SCREENS_BATTLE_ORDERS_SHOT_IN_HAND_H
#define UI_SCREENS_BATTLE_ORDERS_SHOT_IN_HAND_H

#include "screens/battle/orders/orders.h"

/* The plan of a click that would do an enemy harm with a selected bank; else PLAN_NONE. A human
 * must be ordering a stack. */
ui_click_plan shot_in_hand(const ui_orders *orders);

/* Ends the turn. Missiles and torpedoes reach so far that they would be asked about in every turn,
 * so those that a stack passes up here are no longer a shot in hand. */
void pass_up_shot(ui_orders *orders);

#endif
