/* What the files of the model page share, and the models do not need. */
#ifndef UI_SCREENS_MODELS_MODEL_PAGE_INTERNAL_H
#define UI_SCREENS_MODELS_MODEL_PAGE_INTERNAL_H

#include "screens/models/model_page.h"

enum { PLAYBACK_BAR_HEIGHT = 46 };

/* phases.c */
void phase_start(ui_model_page *model_page);
void phase_step(ui_model_page *model_page);
void phase_skip(ui_model_page *model_page);
void phase_reset(ui_model_page *model_page);
void phase_update(ui_model_page *model_page, double seconds);

/* playback_bar.c */
void playback_bar_show(ui_model_page *model_page, ui_gui *gui, ui_box box);

#endif
