/* The screen on which ships are designed. The designs themselves are in the app's yard. */
#ifndef UI_SCREENS_SHIPYARD_SHIPYARD_H
#define UI_SCREENS_SHIPYARD_SHIPYARD_H

#include "shared/storage/design_library.h"

/* A failure is told to the player. */
void app_show_shipyard(ui_app *app);

/* Shows the shipyard with a file's designs, once any unsaved work is given up. Takes `file`. */
bool shipyard_open(ui_app *app, fray_design_file *file, const char *path, fray_error *error);

#endif
