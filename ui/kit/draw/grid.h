/* Where a grid of squares lies on the canvas. Its points are in squares, with (0, 0) in the middle
 * of the first. */
#ifndef UI_KIT_DRAW_GRID_H
#define UI_KIT_DRAW_GRID_H

#include "kit/draw/geometry.h"

typedef struct ui_grid {
    ui_box box;
    ui_vec square; /* its width and height, which may differ so that the grid fills a wide window */
    double unit;   /* the length that things on the grid are sized by */
} ui_grid;

/* A point of the grid as a point of the canvas. */
ui_vec grid_point(const ui_grid *grid, ui_vec point);

/* A heading among the squares as an angle on the canvas. */
double grid_angle(const ui_grid *grid, double heading);

#endif
