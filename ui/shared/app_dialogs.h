/* The dialogs that can lie over any screen: notices, and the list of controls. */
#ifndef UI_SHARED_APP_DIALOGS_H
#define UI_SHARED_APP_DIALOGS_H

#include "shared/screen.h"

#include <starfray/files.h>

enum { NOTICE_SIZE = FRAY_PATH_SIZE + 2 * FRAY_MESSAGE_SIZE };

typedef struct ui_notice {
    const char *title; /* NULL while there is no notice */
    const char *icon;
    char text[NOTICE_SIZE];
} ui_notice;

/* A notice replaces any that is open. `title` must be static. */
void notice_warn(ui_app *app, const char *title, const fray_error *error);
void notice_saved(ui_app *app, const char *title, const char *path);

/* For a save that the player did not ask for, which is tried again and again. `error` is NULL if it
 * worked. A failure is told once, until a save works again; `failing` remembers that. While the app
 * closes no notice can be seen, so a failure goes to `exit_error`. */
void notice_autosave(ui_app *app, bool *failing, const char *title, const fray_error *error);

void controls_list_open(ui_app *app);
void app_dialogs_close(ui_app *app);

#endif
