/* The victor's choice of whether to bombard a colony, and how many people to leave. */
#ifndef UI_SCREENS_BATTLE_PANELS_BOMBARDMENT_DIALOG_H
#define UI_SCREENS_BATTLE_PANELS_BOMBARDMENT_DIALOG_H

#include "kit/widgets/dialog.h"

#include <starfray/view.h>

/* A dialog that lets the player change `leave_population`, and keeps it within the colony's. */
ui_answer bombardment_ask(ui_gui *gui, const fray_stack_view *colony, int32_t *leave_population);

#endif
