#include "screens/battle/orders/standing_orders.h"

#include "screens/battle/orders/orders.h"

static bool advance(ui_standing_order *standing, const ui_match *match, const fray_view *view,
                    fray_order *order)
{
    const fray_step *last = match_last_step(match);
    const fray_stack_view *stack = &view->stacks[view->acting];
    if (standing->moved && last->stack == view->acting && last->order.type == FRAY_ORDER_MOVE)
        return true;
    fray_square to;
    /* A fleet that has stood still for a whole round is getting nowhere. */
    if (!fray_battle_safe_advance(match_battle(match), &to) || view->round > standing->round + 1)
        return false;
    standing->moved = fray_distance(to, stack->at) > 0;
    if (standing->moved) {
        *order = (fray_order){.type = FRAY_ORDER_MOVE, .to = to};
        standing->round = view->round;
    }
    return true;
}

static bool has_arrival_since(const fray_view *view, int32_t round)
{
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        if (view->stacks[id].arrives > round && view->stacks[id].presence != FRAY_TO_COME)
            return true;
    return false;
}

bool standing_order_applies(const ui_orders *orders)
{
    const fray_view *view = &orders->playback->scene.view;
    if (view->acting == FRAY_NO_STACK)
        return false;
    const ui_standing_order_type type =
        orders->standing_orders[view->stacks[view->acting].side].type;
    if (type != STANDING_RETREAT)
        return type != STANDING_NONE;
    return fray_battle_check(match_battle(orders->match),
                             &(fray_order){.type = FRAY_ORDER_RETREAT}) == FRAY_OK;
}

bool standing_order_play(ui_orders *orders)
{
    const fray_view *view = &orders->playback->scene.view;

    ui_standing_order *standing = &orders->standing_orders[view->stacks[view->acting].side];
    if (standing->type == STANDING_RETREAT) {
        orders_give(orders, (fray_order){.type = FRAY_ORDER_RETREAT});
        return true;
    }
    fray_order order = {.type = FRAY_ORDER_END};
    const bool going_on = standing->type == STANDING_SKIP
                              ? fray_replay_is_stalemate(orders->match->replay) &&
                                    !has_arrival_since(view, standing->round)
                              : advance(standing, orders->match, view, &order);
    if (going_on)
        orders_give(orders, order);
    else
        standing->type = STANDING_NONE;
    return going_on;
}

void standing_order_start(ui_orders *orders, fray_side side, ui_standing_order_type type)
{
    const fray_view *view = &orders->playback->scene.view;
    orders->standing_orders[side] = (ui_standing_order){.type = type, .round = view->round};
    /* The first order is given at once, so that undo treats the click as one decision. */
    if (side == view->stacks[view->acting].side)
        standing_order_play(orders);
}

bool standing_order_in_force(const ui_orders *orders, ui_standing_order_type type)
{
    return orders->standing_orders[FRAY_ATTACKER].type == type ||
           orders->standing_orders[FRAY_DEFENDER].type == type;
}
