#include "screens/battle/orders/hint.h"

#include "screens/battle/orders/orders.h"

static bool is_move(fray_order order)
{
    return order.type == FRAY_ORDER_MOVE || order.type == FRAY_ORDER_TELEPORT;
}

/* Plays a move on `battle`. False if that needs dice, as all that follows would then reveal how
 * they fell. */
static bool move_without_dice(fray_battle *battle, const fray_order *move)
{
    fray_battle *before = fray_battle_clone(battle);
    const bool without_dice = before && fray_battle_apply(battle, move, NULL) == FRAY_OK &&
                              !fray_battle_dice_differ(before, battle) &&
                              fray_battle_acting(battle) == fray_battle_acting(before);
    fray_battle_destroy(before);
    return without_dice;
}

static bool choose(const fray_battle *battle, ui_advice *advice, int index)
{
    if (!ai_decide(FRAY_PLAYER_ADMIRAL, battle, true, &advice->choices[index]))
        return false;
    fray_view view;
    fray_battle_view(battle, &view);
    ui_string *reason = &advice->reasons[index];
    fray_decision_describe(&advice->choices[index], &view, reason->text, sizeof reason->text);
    return true;
}

static void advise(ui_job *job, void *input)
{
    fray_battle *battle = ((ui_battle_snapshot *)input)->battle;
    ui_advice advice = {.count = 1};
    const fray_order *first = &advice.choices[0].order;
    const fray_order *second = &advice.choices[1].order;
    if (!choose(battle, &advice, 0))
        return;
    if (is_move(*first) && job_is_wanted(job) && move_without_dice(battle, first) &&
        choose(battle, &advice, 1))
        advice.count += second->type == FRAY_ORDER_FIRE || second->type == FRAY_ORDER_END;
    job_publish(job, &advice);
}

void hint_close(ui_hint *hint)
{
    job_cancel(hint->job);
    hint->job = NULL;
}

void hint_ask(ui_orders *orders)
{
    ui_match *match = orders->match;
    hint_close(&orders->hint);
    /* A second look at the same hint is not counted. */
    match->hints += orders->hint.hash != match_last_step(match)->hash;
    match->save_is_due = true;
    orders->hint.hash = match_last_step(match)->hash;
    orders->hint.job = snapshot_start_job(
        orders->jobs, match, fray_replay_length(match->replay) - 1, advise, sizeof(ui_advice));
}

bool hint_is_open(const ui_orders *orders)
{
    return orders->hint.job && orders->hint.hash == match_last_step(orders->match)->hash &&
           human_may_order_stack(orders);
}

bool hint_advice(const ui_orders *orders, ui_advice *advice)
{
    return hint_is_open(orders) && job_read(orders->hint.job, advice);
}

bool hint_fires(const ui_orders *orders, int32_t bank)
{
    ui_advice advice;
    return hint_advice(orders, &advice) && advice_last_order(&advice).type == FRAY_ORDER_FIRE &&
           advice_last_order(&advice).bank == bank;
}

ui_click_plan advice_plan(const ui_advice *advice, const fray_battle *battle, const fray_view *view)
{
    const fray_order first = advice->choices[0].order;
    const fray_order aim = advice_last_order(advice);
    ui_click_plan plan = {.to = is_move(first) ? first.to : view->stacks[view->acting].at,
                          .teleports = first.type == FRAY_ORDER_TELEPORT,
                          .target = FRAY_NO_STACK};
    if (is_move(first))
        plan.type = first.type == FRAY_ORDER_MOVE ? PLAN_MOVE : PLAN_TELEPORT;
    if (first.type == FRAY_ORDER_MOVE)
        fray_battle_path(battle, first.to, &plan.path);
    if (aim.type == FRAY_ORDER_FIRE) {
        plan.type = PLAN_ATTACK;
        plan.target = aim.target;
        plan_set_banks(&plan, battle, view, 1U << aim.bank);
    }
    return plan;
}

void hint_play(ui_orders *orders, const ui_advice *advice)
{
    for (int index = 0; index < advice->count; index++)
        orders_give(orders, advice->choices[index].order);
    hint_close(&orders->hint);
}
