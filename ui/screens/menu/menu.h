/* The main menu: the stock scenarios or a pack's, and the buttons for the other screens. */
#ifndef UI_SCREENS_MENU_MENU_H
#define UI_SCREENS_MENU_MENU_H

#include "shared/navigation.h"
#include "shared/scenario_card.h"

/* Creating the menu fails if a mod breaks the stock scenarios, or the pack asked for is broken. */
ui_screen_creator menu_create;

/* `screen` must be a menu with a scenario. */
const ui_card *menu_selected_card(const ui_screen *screen);

#endif
