/* Draws the colony: a planet with its air, its shield, its bases in orbit and its scars. */
#include "screens/battle/panels/board_pieces.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/battle/playback/formation.h"
#include "shared/portraits.h"

enum { MOST_BASES = 12, MOST_SCARS = 14 };

/* The pictures leave a margin around the disc for its air. */
#define DISC_SHARE (104.0 / 128)
#define ORBIT_TILT (-0.95)
#define ORBIT_A_SECOND 0.16 /* radians */

typedef struct planet {
    ui_canvas *canvas;
    const fray_stack_view *colony;
    ui_vec center;
    double radius;
    double time;
} planet;

static ui_vec orbit_point(const planet *world, double angle)
{
    const ui_vec flat = {1.3 * cos(angle), 0.5 * sin(angle)};
    return vec_add(world->center, vec_rotate(vec_scale(flat, world->radius), ORBIT_TILT));
}

/* The half of the orbit that lies behind the planet, or the half in front of it. */
static void draw_orbit(const planet *world, bool in_front)
{
    enum { DOTS = 36 };
    const int32_t bases = world->colony->condition.count;
    const int shown = bases <= 6 ? bases : (int)lesser(MOST_BASES, 6 * pow(bases / 6.0, 0.35));
    const ui_color color = color_of_side(world->colony->side);
    for (int dot = 0; dot < DOTS && shown > 0; dot++)
        shine_spot(world->canvas, orbit_point(world, M_PI * (!in_front + (double)dot / DOTS)), 1.4,
                   color_fade(color, 0.55));
    for (int base = 0; base < shown; base++) {
        const double angle = 0.5 + 2 * M_PI * base / shown + ORBIT_A_SECOND * world->time;
        if ((sin(angle) >= 0) != in_front)
            continue;
        const double nearness = 0.85 + 0.15 * sin(angle);
        const ui_sprite sprite = {"base", world->colony->side,
                                  world->radius * (shown > 6 ? 0.36 : 0.44),
                                  .center = orbit_point(world, angle)};
        art_draw_warped(world->canvas, sprite,
                        (ui_warp){nearness, nearness, .shade = 0.15 - 0.15 * sin(angle)});
    }
}

static double lost_share(double left, double start)
{
    return start > 0 ? 1 - progress(left, 0, start) : 0;
}

/* A crater is flattened toward the rim, as it lies on a globe. */
static void draw_scar(const planet *world, int scar, double strength)
{
    const double out = 0.8 * sqrt((scar * 5 % MOST_SCARS + 0.6) / MOST_SCARS);
    const double bearing = 2.4 * scar + 2.6;
    const ui_vec at = vec_toward(world->center, bearing, world->radius * out);
    const double size = lerp(0.6, 1, scatter(7, scar)) * (1 - 0.35 * out);
    art_draw_warped(world->canvas,
                    (ui_sprite){"crater", .size = world->radius * 0.62, .center = at,
                                .angle = bearing, .transparency = 1 - strength},
                    (ui_warp){.length = size * sqrt(1 - out * out), .girth = size});
    shine_spot(world->canvas, at, world->radius * size * 0.3,
               color_fade(COLOR_FIRE, strength * (0.45 + 0.15 * sin(3 * world->time + scar))));
}

static void draw_scars(const planet *world, const fray_condition *start)
{
    const fray_condition *now = &world->colony->condition;
    const double lost = greater(lost_share(now->population, start->population),
                                lost_share(now->factories, start->factories));
    /* The root lets the first bombs leave a mark. */
    const double scars = MOST_SCARS * sqrt(lost);
    for (int scar = 0; scar < scars; scar++)
        draw_scar(world, scar, lesser(1, 0.4 + scars - scar));
}

static void draw_planetary_shield(const planet *world)
{
    const double radius = world->radius * 1.1;
    shine_ring(world->canvas, world->center, radius, 2, color_fade(COLOR_SHIELD, 0.6));
    shine_arc(world->canvas, world->center, radius * 0.96, radius * 0.2, -0.8 * M_PI,
              color_fade(COLOR_SHIELD, 0.4));
}

void planet_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene, fray_stack_id id)
{
    const fray_stack_view *colony = &scene->view.stacks[id];
    const planet world = {canvas, colony, grid_point(board, point_of_square(colony->at)),
                          board->unit * PLANET_RADIUS,
                          canvas->reduced_motion ? 0 : scene->action_time};
    const bool ruined = colony->presence == FRAY_DESTROYED;
    const double size = 2 * world.radius / DISC_SHARE;
    shine_spot(canvas, world.center, 2.1 * world.radius,
               ruined ? color_fade(COLOR_FIRE, 0.3) : color_fade(COLOR_SHIELD, 0.42));
    draw_orbit(&world, false);
    draw_stack_portrait(canvas, box_around(world.center, size, size), colony);
    draw_scars(&world, &scene->colony_at_start);
    if (!ruined && colony->base->planetary_shield)
        draw_planetary_shield(&world);
    draw_orbit(&world, true);
}
