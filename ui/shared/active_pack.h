/* The pack that the player has chosen on the menu. It is the last of the settings' mods, so every
 * screen has its parts, designs and rules. */
#ifndef UI_SHARED_ACTIVE_PACK_H
#define UI_SHARED_ACTIVE_PACK_H

#include "kit/os/paths.h"
#include "shared/screen.h"

/* Start from zeroes. */
typedef struct ui_active_pack {
    ui_path folder;      /* empty for none */
    ui_path last_opened; /* the menu lists it, though it may lie outside the data folder */
    ui_path of_library;  /* the pack that the shipyard's designs were read with */
    const char *mods[FRAY_MAX_FILES + 1];
} ui_active_pack;

/* The mods of the command line alone. */
fray_load_options loading_without_pack(const ui_app *app);

/* `folder` is a fray_pack's, or empty for none. */
void active_pack_set(ui_app *app, const char *folder);

/* Lets go of a design library that was read with another pack, so that it is read again with this
 * one. Unsaved designs come back from their recovery copy; without one, the library stays. No
 * screen that uses it may exist. */
void active_pack_refresh_library(ui_app *app);

#endif
