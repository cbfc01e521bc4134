/* Opening a file or a stock scenario on the screen that it belongs to. */
#ifndef UI_SHARED_OPEN_FILE_H
#define UI_SHARED_OPEN_FILE_H

#include "shared/screen.h"

#include <starfray/files.h>

/* Replaces the present screen; a pack opens on the menu. `warnings` may be NULL. On failure the
 * screen stays. */
bool open_file(ui_app *app, const char *source, fray_warnings *warnings, fray_error *error);

/* Reads a file with the player's mods, and shows any warning in a notice. */
bool load_file(ui_app *app, const char *path, fray_file *file, fray_error *error);

/* Opens a file that load_file has read, and releases it. If the present screen is an editor, it
 * waits for the player to come back. */
bool open_loaded_file(ui_app *app, fray_file *file, const char *path, fray_error *error);

#endif
