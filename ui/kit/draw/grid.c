#include "kit/draw/grid.h"

ui_vec grid_point(const ui_grid *grid, ui_vec point)
{
    return (ui_vec){grid->box.x + (point.x + 0.5) * grid->square.x,
                    grid->box.y + (point.y + 0.5) * grid->square.y};
}

double grid_angle(const ui_grid *grid, double heading)
{
    return atan2(sin(heading) * grid->square.y, cos(heading) * grid->square.x);
}
