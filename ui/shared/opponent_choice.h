/* The control for choosing the computer opponent, on the menu and when taking over. */
#ifndef UI_SHARED_OPPONENT_CHOICE_H
#define UI_SHARED_OPPONENT_CHOICE_H

#include "kit/widgets/gui.h"
#include "shared/storage/settings.h"

enum { OPPONENT_HEIGHT = 84 };

void opponent_show(ui_gui *gui, ui_box box, ui_settings *settings);

/* The one that opponent_show marks. */
fray_player opponent_chosen(const ui_settings *settings);

#endif
