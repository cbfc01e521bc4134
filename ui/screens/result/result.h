#ifndef UI_SCREENS_RESULT_RESULT_H
#define UI_SCREENS_RESULT_RESULT_H

#include "shared/match.h"
#include "shared/screen.h"

/* For a match that has ended. NULL when out of memory. */
ui_screen *result_create(ui_app *app, ui_match *match);

#endif
