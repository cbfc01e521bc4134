#ifndef UI_MENU_MENU_H
#define UI_MENU_MENU_H

#include "screen.h"

/* NULL on failure: a mod may break the stock scenarios. */
ui_screen *menu_create(ui_app *app, fray_error *error);

#endif
