/* The reference: the rules in brief and every part, in a sheet that can lie over any screen. */
#ifndef UI_SHARED_REFERENCE_REFERENCE_H
#define UI_SHARED_REFERENCE_REFERENCE_H

#include "shared/screen.h"

typedef struct ui_reference ui_reference;

/* Opens it at a part, or at its start for NULL. The part is copied, and may be of any catalogue. A
 * failure shows a notice. */
void reference_open(ui_app *app, const fray_part *part);

/* The title of the article that is shown; NULL if the reference is closed or nothing is found. */
const char *reference_shown(const ui_app *app);

void reference_destroy(ui_reference *reference);

#endif
