/* The art of each type of unit, and the titles of fleets. */
#ifndef UI_SCREENS_MODELS_ARMADA_UNIT_ART_H
#define UI_SCREENS_MODELS_ARMADA_UNIT_ART_H

#include "kit/draw/art.h"
#include "kit/text/format.h"

#include <starfray/armada.h>

typedef struct ui_unit_look {
    const char *art;
    double size;  /* relative to a light fighter */
    int rank;     /* in a formation, from 0 at the front */
    ui_color ray; /* of its shots; 0 for its side's colour */
} ui_unit_look;

/* A scenario's own unit looks like the stock one that it was made from, with a badge. */
const ui_unit_look *unit_look(const fray_armada *armada, int32_t type);

/* Draws a unit facing the enemy. `sprite` gives the side, the size and the place. */
void draw_unit(ui_canvas *canvas, const fray_armada *armada, int32_t type, ui_sprite sprite);

/* Cuts room for a unit's small picture off the left of a row, and draws it. */
void draw_unit_in_row(ui_canvas *canvas, ui_box *row, const fray_armada *armada, int32_t type,
                      fray_side side, bool faint);

/* The name that the scenario gives, or else "Fleet 2". */
ui_string title_of_fleet(const fray_armada *armada, fray_side side, int32_t fleet);

#endif
