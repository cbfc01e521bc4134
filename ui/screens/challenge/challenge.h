/* The screen on which the player designs and buys the fleet for a challenge. */
#ifndef UI_SCREENS_CHALLENGE_CHALLENGE_H
#define UI_SCREENS_CHALLENGE_CHALLENGE_H

#include "shared/navigation.h"

/* The destination has `battle` and `challenge`. */
ui_screen_creator challenge_create;

#endif
