#ifndef UI_RESULT_RESULT_H
#define UI_RESULT_RESULT_H

#include "match.h"
#include "screen.h"

/* For a match that has ended. NULL when out of memory. */
ui_screen *result_create(ui_app *app, ui_match *match);

#endif
