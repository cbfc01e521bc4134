/* The custom battle screen, on which a tactical scenario is edited. */
#ifndef UI_SCREENS_CUSTOM_CUSTOM_H
#define UI_SCREENS_CUSTOM_CUSTOM_H

#include "shared/navigation.h"

ui_screen_creator custom_create;

/* NULL if the screen is another. */
struct ui_custom *custom_of(ui_screen *screen);

#endif
