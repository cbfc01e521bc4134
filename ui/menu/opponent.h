/* The choice of whom to fight. */
#ifndef UI_MENU_OPPONENT_H
#define UI_MENU_OPPONENT_H

#include "settings.h"
#include "widgets/gui.h"

enum { OPPONENT_HEIGHT = 84 };

void opponent_show(ui_gui *gui, ui_box box, ui_settings *settings);

#endif
