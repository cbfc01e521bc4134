/* The screen of a tactical battle, in three parts: the panels use the orders, and both use the
 * playback. */
#ifndef UI_SCREENS_BATTLE_BATTLE_H
#define UI_SCREENS_BATTLE_BATTLE_H

#include "screens/battle/panels/panels.h"

typedef struct ui_battle {
    ui_screen screen;
    ui_match *match;
    ui_playback playback;
    ui_orders orders;
    ui_panels panels;
} ui_battle;

ui_screen_creator battle_create;

/* NULL if the screen is another. */
ui_battle *battle_of(ui_screen *screen);

#endif
