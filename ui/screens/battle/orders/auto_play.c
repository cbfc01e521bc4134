#include "screens/battle/orders/auto_play.h"

#include "screens/battle/orders/orders.h"

#include <starfray/stopping.h>

bool auto_play_next(ui_orders *orders)
{
    ui_auto_play *auto_play = &orders->auto_play;
    const fray_battle *battle = match_battle(orders->match);
    if (fray_battle_phase(battle) == FRAY_PHASE_BOMBARDMENT) {
        orders_take_back_control(orders);
        return false;
    }
    const bool may_retreat = !auto_play->fights_on[fray_battle_side_to_act(battle)];
    fray_decision made;
    if (auto_play->asking || !ai_decide(FRAY_PLAYER_COMMODORE, battle, may_retreat, &made))
        return false;
    if (made.order.type != FRAY_ORDER_RETREAT || auto_play->finishes)
        return match_play(orders->match, &made);
    auto_play->retreat = made;
    fray_battle_chance(battle, &auto_play->chance);
    auto_play->asking = !fray_thread_is_stopped();
    return false;
}

void auto_play_finish(ui_orders *orders)
{
    orders_take_back_control(orders);
    orders->auto_play = (ui_auto_play){.on = true, .finishes = true};
    playback_resume(orders->playback);
}

void auto_play_answer(ui_orders *orders, ui_auto_answer answer)
{
    ui_auto_play *auto_play = &orders->auto_play;
    auto_play->asking = false;
    switch (answer) {
    case AUTO_RETREAT:
        match_play(orders->match, &auto_play->retreat);
        break;
    case AUTO_FIGHT_ON:
        auto_play->fights_on[fray_battle_side_to_act(match_battle(orders->match))] = true;
        break;
    case AUTO_TAKE_OVER:
        orders_take_back_control(orders);
        break;
    }
}
