/* What a campaign's battle has brought the player. */
#ifndef UI_SCREENS_RESULT_SPOILS_H
#define UI_SCREENS_RESULT_SPOILS_H

#include "kit/widgets/gui.h"
#include "shared/navigation.h"

/* Cuts a panel off the right of `row`, if the match is a battle of the open run. */
void spoils_show(const ui_app *app, const ui_match *match, ui_gui *gui, ui_box *row);

#endif
