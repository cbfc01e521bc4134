#include "screens/battle/orders/shot_in_hand.h"

ui_click_plan shot_in_hand(const ui_orders *orders)
{
    const fray_view *view = &orders->playback->scene.view;
    ui_click_plan best = {.type = PLAN_NONE, .target = FRAY_NO_STACK};
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        if (view->stacks[id].presence != FRAY_ON_BOARD)
            continue;
        const ui_click_plan plan = click_plan_for(match_battle(orders->match), view,
                                                  &orders->selection, view->stacks[id].at);
        if (plan.useful_banks & ~orders->passed_up[view->acting] &&
            (best.type == PLAN_NONE || plan.path.length < best.path.length))
            best = plan;
    }
    return best;
}

void pass_up_shot(ui_orders *orders)
{
    const fray_view *view = &orders->playback->scene.view;
    const fray_stack_view *stack = &view->stacks[view->acting];
    for (int32_t bank = 0; bank < stack->bank_count; bank++)
        if (bank_launches(&stack->banks[bank]))
            orders->passed_up[view->acting] |= 1U << bank;
    orders_give(orders, (fray_order){.type = FRAY_ORDER_END});
}
