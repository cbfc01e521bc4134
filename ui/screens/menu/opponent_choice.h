/* The menu's control for choosing the computer opponent. */
#ifndef UI_SCREENS_MENU_OPPONENT_CHOICE_H
#define UI_SCREENS_MENU_OPPONENT_CHOICE_H

#include "kit/widgets/gui.h"
#include "shared/storage/settings.h"

enum { OPPONENT_HEIGHT = 84 };

void opponent_show(ui_gui *gui, ui_box box, ui_settings *settings);

#endif
