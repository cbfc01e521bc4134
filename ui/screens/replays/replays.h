/* The list of recent and saved battles. */
#ifndef UI_SCREENS_REPLAYS_REPLAYS_H
#define UI_SCREENS_REPLAYS_REPLAYS_H

#include "shared/screen.h"

/* NULL when out of memory. */
ui_screen *replays_create(ui_app *app);

#endif
