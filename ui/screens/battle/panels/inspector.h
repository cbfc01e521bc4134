/* The inspector: the panel with one stack's ratings and equipment. */
#ifndef UI_SCREENS_BATTLE_PANELS_INSPECTOR_H
#define UI_SCREENS_BATTLE_PANELS_INSPECTOR_H

#include "kit/widgets/gui.h"

#include <starfray/view.h>

enum { INSPECTOR_LINE = 21 };

typedef struct ui_inspected {
    const fray_scenario *scenario;
    const fray_view *view;
    fray_stack_id id;
    double wound_limit; /* as fray_battle_wound_limit gives it; 0 if that is not known */
    bool pinned;
} ui_inspected;

typedef struct ui_inspector_clicks {
    bool pin;
    const fray_part *part; /* or NULL */
} ui_inspector_clicks;

/* A height that suits any stack of the battle, so that the log below does not move. */
double inspector_height(ui_canvas *canvas, const fray_view *view, double width);

/* The height of as many of its sections as fit in `room`, which are then all that it shows. */
double inspector_height_within(ui_canvas *canvas, const fray_stack_view *stack, double width,
                               double room);

ui_inspector_clicks inspector_show(ui_gui *gui, ui_box box, const ui_inspected *inspected);

/* The rest is in inspector_equipment.c. The first returns the part that was clicked, and the second
 * the part at the top of the list; either may be NULL. */
const fray_part *equipment_show(ui_gui *gui, ui_box room, const ui_inspected *inspected);
const fray_part *equipment_first_part(const fray_stack_view *stack);
double equipment_height(ui_canvas *canvas, const fray_stack_view *stack, double width);

/* Draws an icon at the left of a row, and cuts its column off. */
void inspector_draw_icon(ui_canvas *canvas, ui_box *row, const char *icon, ui_color color);

#endif
