/* A key or click that comes just after a turn has begun was meant for the turn before. So for a
 * moment the new turn cannot be ended, nor its stack told to retreat. */
#ifndef UI_SCREENS_BATTLE_ORDERS_LATE_INPUT_H
#define UI_SCREENS_BATTLE_ORDERS_LATE_INPUT_H

#include <stdbool.h>

typedef struct ui_orders ui_orders;

/* Start from zeroes. */
typedef struct ui_late_input {
    double seconds; /* real ones, for which input still counts as late */
} ui_late_input;

/* After a turn that the player did not end, who may be about to end it. */
void late_input_expect_end(ui_late_input *late);

/* After a wait or a key that may be repeated, for less time than it takes to react. */
void late_input_expect_repeat(ui_late_input *late);

/* Whether it is a human's turn, in which nothing has been done, and input still counts as late. */
bool input_is_late(const ui_orders *orders);

#endif
