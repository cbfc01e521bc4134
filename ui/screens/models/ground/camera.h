/* Which part of a ground field is in sight, and where its cells fall on the canvas. */
#ifndef UI_SCREENS_MODELS_GROUND_CAMERA_H
#define UI_SCREENS_MODELS_GROUND_CAMERA_H

#include "kit/draw/canvas.h"

#include <starfray/ground.h>

/* Zeroed, it shows the whole field. */
typedef struct ui_camera {
    double zoom;   /* layout units to a cell, unless the whole field fits with more */
    ui_vec center; /* in cells */
} ui_camera;

/* What a camera sees through a box. Cells that are two pixels or more are whole pixels. */
typedef struct ui_viewport {
    ui_box window; /* in layout units */
    double scale;  /* the canvas's */
    int32_t width; /* of the field */
    int32_t height;
    double cell;          /* in pixels, like the next two */
    double smallest_cell; /* at which the whole field is in sight */
    ui_vec origin;
    ui_region cells; /* of which any part is in sight */
} ui_viewport;

/* Also moves the camera back, if it has strayed off the field. */
ui_viewport camera_viewport(ui_camera *camera, const ui_canvas *canvas, ui_box window,
                            const fray_ground *ground);

/* In for `notches` above 0, and out below. What is under `pivot` stays there. */
void camera_zoom(ui_camera *camera, const ui_viewport *viewport, double notches, ui_vec pivot);

/* Moves the field by layout units. */
void camera_drag(ui_camera *camera, const ui_viewport *viewport, ui_vec by);

bool viewport_is_whole(const ui_viewport *viewport);
bool viewport_is_closest(const ui_viewport *viewport);
bool viewport_holds(const ui_viewport *viewport, fray_square cell);

/* Between layout units and cells, of which the first runs from (0, 0) to (1, 1). */
ui_vec viewport_place(const ui_viewport *viewport, ui_vec point);
ui_box viewport_block(const ui_viewport *viewport, fray_square corner, int32_t width,
                      int32_t height);
fray_square viewport_cell_at(const ui_viewport *viewport, ui_vec place);

static inline ui_vec middle_of_cell(fray_square cell)
{
    return (ui_vec){cell.x + 0.5, cell.y + 0.5};
}

/* In layout units. */
static inline double viewport_cell_size(const ui_viewport *viewport)
{
    return viewport->cell / viewport->scale;
}

#endif
