/* The buttons that lead from the menu to the other screens. */
#ifndef UI_MENU_PLACES_H
#define UI_MENU_PLACES_H

#include "app.h"

/* Cuts their two rows from the top of the room. */
void places_show(ui_app *app, ui_gui *gui, ui_box *room);

#endif
