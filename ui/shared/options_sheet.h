/* The options, in a sheet that can lie over any screen. */
#ifndef UI_SHARED_OPTIONS_SHEET_H
#define UI_SHARED_OPTIONS_SHEET_H

#include "shared/screen.h"

void options_sheet_open(ui_app *app);

#endif
