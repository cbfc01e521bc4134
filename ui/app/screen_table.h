/* The one list of every screen. */
#ifndef UI_APP_SCREEN_TABLE_H
#define UI_APP_SCREEN_TABLE_H

#include "shared/navigation.h"

extern const ui_screen_entry screen_table[SCREEN_COUNT];

#endif
