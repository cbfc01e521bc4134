/* What the parts of the theatre share, and the models do not need. */
#ifndef UI_SCREENS_MODELS_PAGE_PARTS_H
#define UI_SCREENS_MODELS_PAGE_PARTS_H

#include "screens/models/model_page.h"

enum { TRANSPORT_HEIGHT = 46 };

/* models.c: NULL for a model that has no theatre. */
const ui_theatre_type *theatre_type_of(fray_model model);

/* run.c: the battle's passage from phase to phase. */
void run_start(ui_theatre *theatre);
void run_step(ui_theatre *theatre);
void run_skip(ui_theatre *theatre);
void run_reset(ui_theatre *theatre);
void run_update(ui_theatre *theatre, double seconds);

/* transport.c */
void transport_show(ui_theatre *theatre, ui_gui *gui, ui_box box);

#endif
