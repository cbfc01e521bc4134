/* The inspector: the panel with one stack's ratings and equipment. */
#ifndef UI_SCREENS_BATTLE_PANELS_INSPECTOR_H
#define UI_SCREENS_BATTLE_PANELS_INSPECTOR_H

#include "kit/widgets/gui.h"

#include <starfray/view.h>

typedef struct ui_inspected {
    const fray_scenario *scenario;
    const fray_view *view;
    fray_stack_id id;
    double wound_limit; /* as fray_battle_wound_limit gives it; 0 if that is not known */
} ui_inspected;

/* A height that suits any stack of the battle, so that the log below does not move. */
double inspector_height(const fray_view *view);

/* The height of as many of its sections as fit in `room`, which are then all that it shows. */
double inspector_height_within(const fray_stack_view *stack, double room);

void inspector_show(ui_gui *gui, ui_box box, const ui_inspected *inspected);

#endif
