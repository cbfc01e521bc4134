/* Who gives the battle its next order: the human, a standing order, or a computer player. */
#ifndef UI_SCREENS_BATTLE_ORDERS_ORDERS_H
#define UI_SCREENS_BATTLE_ORDERS_ORDERS_H

#include "screens/battle/orders/auto_play.h"
#include "screens/battle/orders/bank_selection.h"
#include "screens/battle/orders/hint.h"
#include "screens/battle/orders/late_input.h"
#include "screens/battle/orders/standing_orders.h"
#include "screens/battle/playback/playback.h"
#include "shared/analysis/ai_job.h"

/* Fill in the first three members, and zero the rest. */
struct ui_orders {
    ui_match *match;
    ui_playback *playback;
    ui_jobs *jobs;

    ui_bank_selection selection;
    bool fresh_input; /* the click or key being handled has given no order yet */
    ui_auto_play auto_play;
    ui_standing_order standing_orders[FRAY_SIDE_COUNT];
    double grace;             /* seconds for which a turn with nothing left to do has stayed open */
    bool pointing_at_retreat; /* the pointer is on the Retreat button, which holds the turn open */
    bool keeps_turns_open;    /* the setting: such a turn does not end itself */
    ui_late_input late_input;
    uint32_t passed_up[FRAY_MAX_STACKS]; /* see pass_up_shot; bit i for bank i */
    ui_ai_job ai_job;
    double waited; /* seconds spent waiting for the computer's order */
    ui_hint hint;
};

void orders_release(ui_orders *orders);

/* Whether a human may give an order now: it is theirs to give, and the screen has caught up. */
bool human_may_order(const ui_orders *orders);

/* Like human_may_order, but only for an order to a stack, and not for the choice to bombard. */
bool human_may_order_stack(const ui_orders *orders);

/* Gives a human's order. All the orders of one click or key are undone together, with the automatic
 * orders that follow them. */
void orders_give(ui_orders *orders, fray_order order);

/* Ends auto play and all standing orders. */
void orders_take_back_control(ui_orders *orders);

/* Whether a human's acting stack can neither move nor fire. */
bool turn_is_spent(const ui_orders *orders);

/* A turn with nothing left to do ends itself after a grace period. Returns the share of that period
 * that has passed, from 0 to 1, or -1 for a turn that is not ending. */
double orders_grace_used(const ui_orders *orders);

/* Whether the grace period is counting down. */
bool orders_grace_is_running(const ui_orders *orders);

/* For the clock: counts real seconds of waiting, and starts the job for the computer's next
 * order. */
void orders_update(ui_orders *orders, double seconds);

/* Whether all has been shown, and the next order is the computer's. */
bool orders_await_computer(const ui_orders *orders);

/* The first gives the computer's order, and the second any order that needs no human. False if
 * there is none yet. */
bool orders_play_computer(ui_orders *orders);
bool orders_play_next(ui_orders *orders);

#endif
