/* The victor's choice of whether to bombard a colony, and how many people to leave. */
#ifndef UI_BATTLE_BOMBARDMENT_H
#define UI_BATTLE_BOMBARDMENT_H

#include "widgets/dialog.h"

#include <starfray/view.h>

/* A dialog that lets the player change `leave_population`, and keeps it within the colony's. */
ui_answer bombardment_ask(ui_gui *gui, const fray_stack_view *colony, int32_t *leave_population);

#endif
