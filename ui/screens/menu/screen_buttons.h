/* The buttons that lead from the menu to the other screens. */
#ifndef UI_SCREENS_MENU_SCREEN_BUTTONS_H
#define UI_SCREENS_MENU_SCREEN_BUTTONS_H

#include "shared/app_state.h"

/* Cuts two rows of buttons off the top of `room`. */
void screen_buttons_show(ui_app *app, ui_gui *gui, ui_box *room);

#endif
