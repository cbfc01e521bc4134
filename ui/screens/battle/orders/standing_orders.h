/* Standing orders, which play a human's dull turns for them. */
#ifndef UI_SCREENS_BATTLE_ORDERS_STANDING_ORDERS_H
#define UI_SCREENS_BATTLE_ORDERS_STANDING_ORDERS_H

#include <starfray/replay.h>

/* Rounds without a loss, after which a human may skip to the round limit. */
enum { STALEMATE_ROUNDS = 5 };

typedef enum ui_standing_order_type {
    STANDING_NONE,
    STANDING_ADVANCE, /* close in, until contact is near */
    STANDING_SKIP,    /* pass, until the round limit or a loss */
} ui_standing_order_type;

typedef struct ui_standing_order {
    ui_standing_order_type type;
    int32_t round; /* in which it began, or last moved a stack */
    bool moved;    /* its last order was a move */
} ui_standing_order;

/* Below, the replay is live, and `view` is that of its last step, in which a stack is acting. */

/* Whether an advance would stop at once. */
bool contact_is_near(const fray_replay *replay, const fray_view *view);

bool is_stalemate(const fray_replay *replay, const fray_view *view);

#endif
