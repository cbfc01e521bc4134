/* The panels that show how a battle went. */
#ifndef UI_SCREENS_RESULT_CHARTS_H
#define UI_SCREENS_RESULT_CHARTS_H

#include "kit/widgets/scroll.h"
#include "screens/result/totals.h"

/* The chart alone, for a panel that it shares. */
void strength_show(ui_gui *gui, ui_box box, const ui_totals *totals, const fray_scenario *scenario);

void damage_show(ui_gui *gui, ui_box box, const ui_totals *totals, ui_scroll *scroll);

#endif
