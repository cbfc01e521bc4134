#include "screens/battle/orders/late_input.h"

#include "screens/battle/orders/orders.h"

#define LATE_END_SECONDS 1.2
#define REACTION_SECONDS 0.25

void late_input_expect_end(ui_late_input *late)
{
    late->seconds = LATE_END_SECONDS;
}

void late_input_expect_repeat(ui_late_input *late)
{
    late->seconds = greater(late->seconds, REACTION_SECONDS);
}

/* A pause stops the count, and so must not leave the turn locked. */
bool input_is_late(const ui_orders *orders)
{
    return orders->late_input.seconds > 0 && human_may_order_stack(orders) &&
           step_ends_turn(match_last_step(orders->match)) && !playback_is_paused(orders->playback);
}
