#include "screens/battle/orders/orders.h"

/* The grace period in real seconds, which lets a stack fire and then retreat. */
#define GRACE_SECONDS 1.2

void orders_release(ui_orders *orders)
{
    ai_job_cancel(&orders->ai_job);
    hint_close(&orders->hint);
}

bool human_may_order(const ui_orders *orders)
{
    return !orders->auto_play.on && playback_is_caught_up(orders->playback) &&
           match_awaits_human(orders->match) && !standing_order_applies(orders);
}

bool human_may_order_stack(const ui_orders *orders)
{
    return human_may_order(orders) && orders->playback->scene.view.phase == FRAY_PHASE_FIGHTING;
}

void orders_give(ui_orders *orders, fray_order order)
{
    const bool ends_by_choice =
        orders->fresh_input && (order.type == FRAY_ORDER_END || order.type == FRAY_ORDER_RETREAT);
    if (match_give(orders->match, order, orders->fresh_input)) {
        orders->fresh_input = false;
        orders->late_input = (ui_late_input){0};
        if (!ends_by_choice && step_ends_turn(match_last_step(orders->match)))
            late_input_expect_end(&orders->late_input);
    }
    playback_resume(orders->playback);
    orders->grace = 0;
}

bool turn_is_spent(const ui_orders *orders)
{
    if (!human_may_order_stack(orders))
        return false;
    fray_order legal[FRAY_MAX_ORDERS];
    const int32_t count = fray_battle_legal_orders(match_battle(orders->match), legal);
    for (int32_t index = 0; index < count; index++)
        if (legal[index].type != FRAY_ORDER_END && legal[index].type != FRAY_ORDER_RETREAT)
            return false;
    return true;
}

/* A stack that has only moved gets no grace period: it could as well have retreated at once, unless
 * retreats are delayed. */
static bool deserves_grace(const ui_orders *orders)
{
    const ui_match *match = orders->match;
    if (fray_battle_check(match_battle(match), &(fray_order){.type = FRAY_ORDER_RETREAT}) !=
        FRAY_OK)
        return false;
    if (fray_replay_scenario(match->replay)->tactical.rules.delayed_retreat)
        return true;
    const fray_view *view = &orders->playback->scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (!stack->banks[bank].ready)
            return true;
    return false;
}

double orders_grace_used(const ui_orders *orders)
{
    if (orders->keeps_turns_open || !turn_is_spent(orders))
        return -1;
    return deserves_grace(orders) ? progress(orders->grace, 0, GRACE_SECONDS) : 1;
}

bool orders_play_computer(ui_orders *orders)
{
    const bool played = match_awaits_human(orders->match)
                            ? auto_play_next(orders)
                            : ai_job_play(&orders->ai_job, orders->jobs, orders->match);
    if (played)
        orders->waited = 0;
    return played;
}

bool orders_await_computer(const ui_orders *orders)
{
    return playback_is_caught_up(orders->playback) && match_can_go_on(orders->match) &&
           (orders->auto_play.on || !match_awaits_human(orders->match));
}

bool orders_play_next(ui_orders *orders)
{
    if (standing_order_applies(orders))
        return standing_order_play(orders);
    if (!human_may_order(orders))
        return orders_play_computer(orders);
    if (orders_grace_used(orders) < 1)
        return false;
    orders_give(orders, (fray_order){.type = FRAY_ORDER_END});
    return true;
}

void orders_take_back_control(ui_orders *orders)
{
    orders->auto_play = (ui_auto_play){.on = false};
    for (int side = 0; side < FRAY_SIDE_COUNT; side++)
        orders->standing_orders[side].type = STANDING_NONE;
}

bool orders_grace_is_running(const ui_orders *orders)
{
    return !orders->keeps_turns_open && turn_is_spent(orders) && !orders->pointing_at_retreat;
}

void orders_update(ui_orders *orders, double seconds)
{
    ai_job_prepare(&orders->ai_job, orders->jobs, orders->match);
    orders->late_input.seconds = greater(orders->late_input.seconds - seconds, 0);
    orders->waited = orders_await_computer(orders) ? orders->waited + seconds : 0;
    orders->grace = orders_grace_is_running(orders) ? orders->grace + seconds : 0;
}
