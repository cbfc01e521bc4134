#ifndef UI_SCREENS_MENU_MENU_H
#define UI_SCREENS_MENU_MENU_H

#include "shared/scenario_card.h"
#include "shared/screen.h"

/* NULL on failure: a mod may break the stock scenarios. */
ui_screen *menu_create(ui_app *app, fray_error *error);

/* `screen` must be a menu. */
const ui_card *menu_selected_card(const ui_screen *screen);

#endif
