#include "screens/models/ground/camera.h"

enum { LARGEST_CELL = 48, FARTHEST_CELL = 16 * FRAY_GROUND_MAX_SIZE };

#define ZOOM_A_NOTCH 1.35

static double largest_cell(const ui_sight *sight)
{
    return round(LARGEST_CELL * sight->scale);
}

/* Along one axis, for a window that is `span` cells long. */
static double kept_on_field(double center, double span, int32_t size)
{
    return span >= size ? size / 2.0 : clamp(center, span / 2, size - span / 2);
}

static ui_vec in_cells(const ui_sight *sight, ui_vec place)
{
    return vec_scale(vec_sub(vec_scale(place, sight->scale), sight->origin), 1 / sight->cell);
}

ui_sight camera_sight(ui_camera *camera, const ui_canvas *canvas, ui_box window,
                      const fray_ground *ground)
{
    ui_sight sight = {
        .window = window, .scale = canvas->scale, .width = ground->width, .height = ground->height};
    const double fit = lesser(window.w / ground->width, window.h / ground->height) * sight.scale;
    sight.smallest_cell = lesser(fit >= 2 ? floor(fit) : fit, largest_cell(&sight));
    sight.cell = greater(round(camera->zoom * sight.scale), sight.smallest_cell);
    const double size = sight_cell_size(&sight);
    camera->center = (ui_vec){kept_on_field(camera->center.x, window.w / size, ground->width),
                              kept_on_field(camera->center.y, window.h / size, ground->height)};
    const ui_vec origin =
        vec_sub(vec_scale(box_center(window), sight.scale), vec_scale(camera->center, sight.cell));
    sight.origin = (ui_vec){round(origin.x), round(origin.y)};
    const ui_vec first = in_cells(&sight, (ui_vec){window.x, window.y});
    const ui_vec last = in_cells(&sight, (ui_vec){window.x + window.w, window.y + window.h});
    sight.cells = (ui_region){(int)greater(first.x, 0), (int)greater(first.y, 0),
                              (int)lesser(ceil(last.x), ground->width),
                              (int)lesser(ceil(last.y), ground->height)};
    return sight;
}

void camera_zoom(ui_camera *camera, const ui_sight *sight, double notches, ui_vec pivot)
{
    const double wanted = sight->cell * pow(ZOOM_A_NOTCH, notches);
    const double cell = clamp(notches > 0 ? ceil(wanted) : floor(wanted), sight->smallest_cell,
                              largest_cell(sight));
    camera->zoom = cell > sight->smallest_cell ? cell / sight->scale : 0;
    camera->center =
        vec_add(in_cells(sight, pivot),
                vec_scale(vec_sub(box_center(sight->window), pivot), sight->scale / cell));
}

void camera_drag(ui_camera *camera, const ui_sight *sight, ui_vec by)
{
    camera->center = vec_sub(camera->center, vec_scale(by, 1 / sight_cell_size(sight)));
}

bool sight_is_whole(const ui_sight *sight)
{
    return sight->cell <= sight->smallest_cell;
}

bool sight_is_closest(const ui_sight *sight)
{
    return sight->cell >= largest_cell(sight);
}

bool sight_holds(const ui_sight *sight, fray_square cell)
{
    return cell.x >= sight->cells.left && cell.x < sight->cells.right &&
           cell.y >= sight->cells.top && cell.y < sight->cells.bottom;
}

ui_vec sight_place(const ui_sight *sight, ui_vec point)
{
    return vec_scale(vec_add(sight->origin, vec_scale(point, sight->cell)), 1 / sight->scale);
}

ui_box sight_block(const ui_sight *sight, fray_square corner, int32_t width, int32_t height)
{
    const ui_vec place = sight_place(sight, (ui_vec){corner.x, corner.y});
    return (ui_box){place.x, place.y, width * sight_cell_size(sight),
                    height * sight_cell_size(sight)};
}

/* The pointer is on a pixel's corner, and means its middle. */
fray_square sight_cell_at(const ui_sight *sight, ui_vec place)
{
    const ui_vec at =
        in_cells(sight, vec_add(place, vec_scale((ui_vec){0.5, 0.5}, 1 / sight->scale)));
    return (fray_square){(int32_t)clamp(floor(at.x), -FARTHEST_CELL, FARTHEST_CELL),
                         (int32_t)clamp(floor(at.y), -FARTHEST_CELL, FARTHEST_CELL)};
}
