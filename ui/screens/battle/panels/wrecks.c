/* Draws what is left of a destroyed stack: scraps that drift and smoulder, too small and dark to be
 * taken for ships or asteroids. */
#include "screens/battle/panels/board_pieces.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/text/format.h"
#include "screens/battle/playback/formation.h"
#include "shared/device_looks.h"

enum { SCRAP_LOOKS = 3, LEAST_SCRAPS = 3, MOST_SCRAPS = 8 };

void wreck_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene, fray_stack_id id)
{
    const fray_stack_view *stack = &scene->view.stacks[id];
    if (body_of(stack->design) != BODY_SHIP)
        return;
    const double time = canvas->reduced_motion ? 0 : scene->action_time;
    const double settled = 1 - tween_value(&scene->poses[id].burning, scene->clock);
    const int scraps = (int)lesser(MOST_SCRAPS, LEAST_SCRAPS + log2(greater(stack->start, 1)));
    const double size = 0.3 * sqrt(bulk_of(stack));
    const uint32_t seed = 4 * (uint32_t)id;
    for (int scrap = 0; scrap < scraps; scrap++) {
        const double pace = 2 * scatter(seed, scrap) - 1;
        const double out = 0.4 * sqrt((scrap + 0.3) / scraps) * lerp(0.4, 1, settled);
        const ui_vec at = grid_point(board, vec_toward(point_of_square(stack->at),
                                                       2.4 * scrap + id + 0.05 * pace * time, out));
        const double scale = lerp(1, 0.55, (double)scrap / scraps);
        art_draw_warped(canvas,
                        (ui_sprite){string_format("scrap-%d", 1 + scrap % SCRAP_LOOKS).text,
                                    stack->side, board->unit * size, at,
                                    2 * M_PI * scatter(seed + 1, scrap) + 0.45 * pace * time,
                                    1 - 0.8 * settled},
                        (ui_warp){scale, scale, .shade = 0.3});
        const double glow = 0.5 + 0.5 * sin(time * (2.5 + pace) + scrap);
        if (scrap % 2 == 0)
            shine_spot(canvas, at, board->unit * 0.1,
                       color_fade(COLOR_FIRE, settled * (0.15 + 0.4 * glow * glow)));
    }
}
