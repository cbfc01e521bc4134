/* The places that `--open` can name. */
#ifndef UI_APP_OPENINGS_H
#define UI_APP_OPENINGS_H

#include "shared/screen.h"

typedef struct ui_opening ui_opening;

/* NULL for an unknown name. */
const ui_opening *opening_named(const char *name);

/* All the names, as a list in words. */
ui_string opening_names(void);

/* For an app that has just started at the menu. A failure shows a notice. */
void opening_show(const ui_opening *opening, ui_app *app);

#endif
