/* The screen that lists recent and saved replays. */
#ifndef UI_SCREENS_REPLAYS_REPLAYS_H
#define UI_SCREENS_REPLAYS_REPLAYS_H

#include "shared/navigation.h"

ui_screen_creator replays_create;

#endif
