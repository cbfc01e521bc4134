/* Which art stands for a design, a colony, a part or a scenario's sky, on every screen. */
#ifndef UI_SHARED_PORTRAITS_H
#define UI_SHARED_PORTRAITS_H

#include "kit/draw/backdrop.h"
#include "kit/text/format.h"

#include <starfray/view.h>

/* The name of a sprite. It may hold a path, so keep all of it. A stack has its own picture only in
 * ratings from a view or from fray_scenario_rate_stack. */
ui_string ship_art(const fray_ratings *design);
ui_string colony_art(const char *name, bool destroyed);
const char *icon_of_part(const fray_part *part);
ui_sky sky_of_scenario(const fray_scenario *scenario);

/* Draws one ship in the middle of a square box, facing its enemy. A larger hull is drawn larger. */
void draw_ship_portrait(ui_canvas *canvas, ui_box box, const fray_ratings *design, fray_side side);
void draw_colony_portrait(ui_canvas *canvas, ui_box box, const char *name, bool destroyed);
void draw_stack_portrait(ui_canvas *canvas, ui_box box, const fray_stack_view *stack);

/* Draws the emblem of a side's race in a square box, in the side's colour. It reads from 16 units
 * up. A side without a stock race has a neutral one. */
void draw_emblem(ui_canvas *canvas, ui_box box, const fray_scenario *scenario, fray_side side);
void draw_race_emblem(ui_canvas *canvas, ui_box box, const char *race, fray_side side);

#endif
