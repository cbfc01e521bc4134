/* The main menu: a column of entries, and beside it the page of the chosen one. */
#ifndef UI_SCREENS_MENU_MENU_H
#define UI_SCREENS_MENU_MENU_H

#include "shared/navigation.h"
#include "shared/scenario_card.h"

/* Creating the menu fails if a mod breaks the stock scenarios, or the pack asked for is broken. */
ui_screen_creator menu_create;

/* Shows the menu's page of challenges. */
void menu_open_challenges(ui_app *app);

/* The battle that Fight would start, or NULL. `screen` must be a menu. */
const ui_card *menu_selected_card(ui_screen *screen);

#endif
