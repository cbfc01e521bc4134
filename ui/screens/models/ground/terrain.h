/* Draws the grass of a ground field, and pieces that are too small for sprites. */
#ifndef UI_SCREENS_MODELS_GROUND_TERRAIN_H
#define UI_SCREENS_MODELS_GROUND_TERRAIN_H

#include "screens/models/ground/camera.h"

#define COLOR_GRASS 0xff86b404U
#define COLOR_DROID 0xfff5da81U
#define COLOR_JEDI 0xff81daf5U
#define COLOR_BOLT 0xfffe2e2eU

enum { TERRAIN_SIZE = 192 };

/* The shades of the grass, which repeat across a larger field. Start from zeroes. */
typedef struct ui_terrain {
    ui_color shades[TERRAIN_SIZE][TERRAIN_SIZE];
} ui_terrain;

void terrain_draw(ui_canvas *canvas, ui_terrain *terrain, const ui_viewport *viewport);

/* Fills a cell, or a square of `least` pixels where that is more. It is quick enough for a million
 * in a frame. */
void terrain_dot(ui_canvas *canvas, const ui_viewport *viewport, fray_square cell, int least,
                 ui_color color);

#endif
