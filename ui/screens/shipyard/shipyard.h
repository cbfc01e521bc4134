/* The screen on which ships are designed. The designs themselves are in the app's library, unless
 * another screen asks for one: see ui_design_request. */
#ifndef UI_SCREENS_SHIPYARD_SHIPYARD_H
#define UI_SCREENS_SHIPYARD_SHIPYARD_H

#include "shared/navigation.h"

ui_screen_creator shipyard_create;

#endif
