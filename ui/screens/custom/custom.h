/* The screen on which a battle is put together. */
#ifndef UI_SCREENS_CUSTOM_CUSTOM_H
#define UI_SCREENS_CUSTOM_CUSTOM_H

#include "shared/screen.h"

/* Changes to it, or tells the player why not. */
void app_show_custom_battle(ui_app *app);

/* NULL if the screen is another. */
struct ui_custom *custom_of(ui_screen *screen);

#endif
