#include "screens/models/ground/camera.h"

enum { LARGEST_CELL = 48, FARTHEST_CELL = 16 * FRAY_GROUND_MAX_SIZE };

#define ZOOM_A_NOTCH 1.35

static double largest_cell(const ui_viewport *viewport)
{
    return round(LARGEST_CELL * viewport->scale);
}

/* Keeps the camera's centre on the field along one axis, for a window that is `span` cells long. */
static double kept_on_field(double center, double span, int32_t size)
{
    return span >= size ? size / 2.0 : clamp(center, span / 2, size - span / 2);
}

static ui_vec in_cells(const ui_viewport *viewport, ui_vec place)
{
    return vec_scale(vec_sub(vec_scale(place, viewport->scale), viewport->origin),
                     1 / viewport->cell);
}

ui_viewport camera_viewport(ui_camera *camera, const ui_canvas *canvas, ui_box window,
                            const fray_ground *ground)
{
    ui_viewport viewport = {
        .window = window, .scale = canvas->scale, .width = ground->width, .height = ground->height};
    const double fit = lesser(window.w / ground->width, window.h / ground->height) * viewport.scale;
    viewport.smallest_cell = lesser(fit >= 2 ? floor(fit) : fit, largest_cell(&viewport));
    viewport.cell = greater(round(camera->zoom * viewport.scale), viewport.smallest_cell);
    const double size = viewport_cell_size(&viewport);
    camera->center = (ui_vec){kept_on_field(camera->center.x, window.w / size, ground->width),
                              kept_on_field(camera->center.y, window.h / size, ground->height)};
    const ui_vec origin = vec_sub(vec_scale(box_center(window), viewport.scale),
                                  vec_scale(camera->center, viewport.cell));
    viewport.origin = (ui_vec){round(origin.x), round(origin.y)};
    const ui_vec first = in_cells(&viewport, (ui_vec){window.x, window.y});
    const ui_vec last = in_cells(&viewport, (ui_vec){window.x + window.w, window.y + window.h});
    viewport.cells = (ui_region){(int)greater(first.x, 0), (int)greater(first.y, 0),
                                 (int)lesser(ceil(last.x), ground->width),
                                 (int)lesser(ceil(last.y), ground->height)};
    return viewport;
}

void camera_zoom(ui_camera *camera, const ui_viewport *viewport, double notches, ui_vec pivot)
{
    const double wanted = viewport->cell * pow(ZOOM_A_NOTCH, notches);
    const double cell = clamp(notches > 0 ? ceil(wanted) : floor(wanted), viewport->smallest_cell,
                              largest_cell(viewport));
    camera->zoom = cell > viewport->smallest_cell ? cell / viewport->scale : 0;
    camera->center =
        vec_add(in_cells(viewport, pivot),
                vec_scale(vec_sub(box_center(viewport->window), pivot), viewport->scale / cell));
}

void camera_drag(ui_camera *camera, const ui_viewport *viewport, ui_vec by)
{
    camera->center = vec_sub(camera->center, vec_scale(by, 1 / viewport_cell_size(viewport)));
}

bool viewport_is_whole(const ui_viewport *viewport)
{
    return viewport->cell <= viewport->smallest_cell;
}

bool viewport_is_closest(const ui_viewport *viewport)
{
    return viewport->cell >= largest_cell(viewport);
}

bool viewport_holds(const ui_viewport *viewport, fray_square cell)
{
    return cell.x >= viewport->cells.left && cell.x < viewport->cells.right &&
           cell.y >= viewport->cells.top && cell.y < viewport->cells.bottom;
}

ui_vec viewport_place(const ui_viewport *viewport, ui_vec point)
{
    return vec_scale(vec_add(viewport->origin, vec_scale(point, viewport->cell)),
                     1 / viewport->scale);
}

ui_box viewport_block(const ui_viewport *viewport, fray_square corner, int32_t width,
                      int32_t height)
{
    const ui_vec place = viewport_place(viewport, (ui_vec){corner.x, corner.y});
    return (ui_box){place.x, place.y, width * viewport_cell_size(viewport),
                    height * viewport_cell_size(viewport)};
}

/* Adds half a pixel, since the pointer's position is a pixel's corner. */
fray_square viewport_cell_at(const ui_viewport *viewport, ui_vec place)
{
    const ui_vec at =
        in_cells(viewport, vec_add(place, vec_scale((ui_vec){0.5, 0.5}, 1 / viewport->scale)));
    return (fray_square){(int32_t)clamp(floor(at.x), -FARTHEST_CELL, FARTHEST_CELL),
                         (int32_t)clamp(floor(at.y), -FARTHEST_CELL, FARTHEST_CELL)};
}
