/* Rasterising SVG text in a side's colours. */
#ifndef UI_KIT_DRAW_SVG_H
#define UI_KIT_DRAW_SVG_H

#include "kit/draw/canvas.h"

/* `size` is that of the longer edge, in pixels. Empty on failure. */
ui_image svg_rasterise(const char *text, fray_side side, int size);

#endif
