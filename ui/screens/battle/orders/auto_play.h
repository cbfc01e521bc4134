/* Auto: the commodore plays for the human, who is still asked before a retreat or a bombardment. */
#ifndef UI_SCREENS_BATTLE_ORDERS_AUTO_PLAY_H
#define UI_SCREENS_BATTLE_ORDERS_AUTO_PLAY_H

#include <starfray/ai.h>

typedef struct ui_orders ui_orders;

/* All zeroes is off. */
typedef struct ui_auto_play {
    bool on;
    bool finishes;                   /* at instant speed, and without asking before a retreat */
    bool fights_on[FRAY_SIDE_COUNT]; /* told not to retreat, for as long as Auto stays on */
    bool asking;                     /* whether to give `retreat`; no order is given meanwhile */
    fray_decision retreat;
    fray_prospects chance; /* when it asked */
} ui_auto_play;

typedef enum ui_auto_answer { AUTO_RETREAT, AUTO_FIGHT_ON, AUTO_TAKE_OVER } ui_auto_answer;

/* Gives the human's next order. False if there is none, as when Auto begins to ask, or ends and
 * leaves a bombardment to the human. */
bool auto_play_next(ui_orders *orders);

/* Finish for me. */
void auto_play_finish(ui_orders *orders);

void auto_play_answer(ui_orders *orders, ui_auto_answer answer);

#endif
