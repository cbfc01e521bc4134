/* Why the engine refuses an order, in the player's terms. */
#ifndef UI_SCREENS_BATTLE_ORDERS_REFUSAL_TEXT_H
#define UI_SCREENS_BATTLE_ORDERS_REFUSAL_TEXT_H

#include "kit/text/format.h"

#include <starfray/battle.h>

/* A lower-case phrase with no full stop, in which "it" is the target. Empty for FRAY_OK. */
const char *refusal_text(fray_status status);

/* Why the acting stack cannot retreat, as a tooltip; empty if it can. */
ui_string retreat_refusal(const fray_battle *battle, const fray_view *view);

#endif
