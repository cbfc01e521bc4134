/* The result screen's charts of strength by round and damage by weapon. */
#ifndef UI_SCREENS_RESULT_CHARTS_H
#define UI_SCREENS_RESULT_CHARTS_H

#include "kit/widgets/scroll.h"
#include "screens/result/totals.h"

/* Draws no panel of its own, since it shares one with the win chance. */
void strength_show(ui_gui *gui, ui_box box, const ui_totals *totals, const fray_scenario *scenario);

void damage_show(ui_gui *gui, ui_box box, const ui_totals *totals, ui_scroll *scroll);

#endif
