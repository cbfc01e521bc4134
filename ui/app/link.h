/* A link to a stock scenario, such as ?scenario=first-contact&seed=7. It may come from anyone, so
 * it can name no file and change no setting. */
#ifndef UI_APP_LINK_H
#define UI_APP_LINK_H

#include "shared/app_state.h"

/* Each text is borrowed, and NULL if the link does not give it. */
typedef struct ui_link {
    const char *scenario;
    const char *seed;
    const char *watch;
} ui_link;

/* Ignores any other key. */
void link_read(ui_link *link, const char *key, const char *value);

/* Shows the first screen, in place of app_start. A link that is wrong gives the menu with a notice,
 * and an empty one just the menu. False only if not even that can be shown. */
bool link_open(ui_app *app, const ui_link *link, fray_error *error);

#endif
