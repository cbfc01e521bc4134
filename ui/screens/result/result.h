/* The result screen, shown when a tactical battle has ended. */
#ifndef UI_SCREENS_RESULT_RESULT_H
#define UI_SCREENS_RESULT_RESULT_H

#include "shared/navigation.h"

ui_screen_creator result_create;

#endif
