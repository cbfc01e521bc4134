/* The list of recent and saved battles. */
#ifndef UI_REPLAYS_REPLAYS_H
#define UI_REPLAYS_REPLAYS_H

#include "screen.h"

/* NULL when out of memory. */
ui_screen *replays_create(ui_app *app);

#endif
