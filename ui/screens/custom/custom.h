/* The screen on which a battle is put together. */
#ifndef UI_SCREENS_CUSTOM_CUSTOM_H
#define UI_SCREENS_CUSTOM_CUSTOM_H

#include "shared/navigation.h"

ui_screen_creator custom_create;

/* NULL if the screen is another. */
struct ui_custom *custom_of(ui_screen *screen);

#endif
