#include "screens/battle/panels/board_pieces.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/battle/playback/weapon_effects.h"
#include "shared/device_looks.h"
#include "shared/portraits.h"

enum { MOST_IN_FORMATION = 5, MOST_BASES = 2, MOST_MISSILES = 5 };

/* Times a ship of its hull, so that it can cover one. */
#define SOFT_BODY_SIZE 1.2

/* Lengths are in the board's unit. */
typedef struct ship_place {
    ui_vec at;
    double size;
} ship_place;

typedef struct formation {
    int32_t least_count;
    ship_place places[MOST_IN_FORMATION]; /* the leader first */
} formation;

/* For each hull size, from the largest stack down to a single ship. No two ships overlap: big
 * hulls have a leader in full, and the rest small behind it, as if far off. */
static const formation formations[FRAY_SIZE_COUNT][4] = {
    [FRAY_SIZE_SMALL] =
        {
            {10,
             {{{0.38, 0}, 0.34},
              {{0.03, -0.15}, 0.32},
              {{0.03, 0.15}, 0.32},
              {{-0.34, -0.21}, 0.32},
              {{-0.34, 0.21}, 0.32}}},
            {3, {{{0.22, 0}, 0.42}, {{-0.2, -0.18}, 0.38}, {{-0.2, 0.18}, 0.38}}},
            {2, {{{0.21, 0.1}, 0.42}, {{-0.21, -0.12}, 0.42}}},
            {0, {{{0, 0}, 0.5}}},
        },
    [FRAY_SIZE_MEDIUM] =
        {
            {3, {{{0.27, 0}, 0.56}, {{-0.29, -0.18}, 0.47}, {{-0.29, 0.18}, 0.47}}},
            {2, {{{0.26, 0.1}, 0.56}, {{-0.28, -0.14}, 0.52}}},
            {0, {{{0, 0}, 0.7}}},
        },
    [FRAY_SIZE_LARGE] =
        {
            {3, {{{0.21, 0}, 0.76}, {{-0.39, -0.19}, 0.42}, {{-0.39, 0.19}, 0.42}}},
            {2, {{{0.21, 0.04}, 0.76}, {{-0.39, -0.17}, 0.44}}},
            {0, {{{0, 0}, 0.88}}},
        },
    [FRAY_SIZE_HUGE] =
        {
            {3, {{{0.17, 0}, 0.88}, {{-0.44, -0.2}, 0.35}, {{-0.44, 0.2}, 0.35}}},
            {2, {{{0.17, 0}, 0.88}, {{-0.44, -0.19}, 0.37}}},
            {0, {{{0, 0}, 0.96}}},
        },
};

static ui_vec shaken(const ui_grid *board, const ui_stack_pose *pose, double clock)
{
    const double jolt = clock > pose->jolt.start ? 0.035 * tween_value(&pose->jolt, clock) : 0;
    const ui_vec shake = {sin(clock * 70), cos(clock * 53)};
    return grid_point(board, vec_add(pose->at, vec_scale(shake, jolt)));
}

/* A soft body wobbles while it moves or is hit. */
static ui_warp warp_of(const ui_stack_pose *pose, ui_body body, double clock)
{
    const double scale = tween_value(&pose->scale, clock);
    if (body != BODY_SOFT)
        return (ui_warp){.length = scale, .girth = scale};
    const double jolt = clock > pose->jolt.start ? tween_value(&pose->jolt, clock) : 0;
    const double wobble = greater(tween_value(&pose->thrust, clock), jolt);
    const double length = 1 + pose->stretch + 0.07 * wobble * sin(clock * 15);
    return (ui_warp){scale * (1 + pose->swelling) * length,
                     scale * (1 + pose->swelling) / sqrt(length), 0.04 * wobble, clock * 13, 0};
}

static void draw_ships(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene,
                       fray_stack_id id)
{
    const fray_stack_view *stack = &scene->view.stacks[id];
    const ui_stack_pose *pose = &scene->poses[id];
    const formation *shape = formations[stack->design->hull.part->size_class];
    while (stack->condition.count < shape->least_count)
        shape++;
    const ui_string look = ship_art(stack->design);
    const ui_color color = color_of_side(stack->side);
    const double opacity = tween_value(&pose->opacity, scene->clock);
    const double thrust = greater(tween_value(&pose->thrust, scene->clock), stack->retreating);
    const ui_body body = body_of(stack->design);
    const ui_warp warp = warp_of(pose, body, scene->clock);
    const double angle = grid_angle(board, tween_value(&pose->heading, scene->clock));
    const ui_vec center =
        vec_add(shaken(board, pose, scene->clock), (ui_vec){0, -SHIP_LIFT * board->unit});
    shine_spot(canvas, center, board->unit * 0.68, color_fade(color, 0.17 * opacity));
    for (int ship = MOST_IN_FORMATION - 1; ship >= 0; ship--) {
        const ship_place *place = &shape->places[ship];
        const double size = place->size * board->unit * (body == BODY_SOFT ? SOFT_BODY_SIZE : 1);
        if (size == 0)
            continue;
        const ui_vec at =
            vec_add(center, vec_rotate(vec_scale(place->at, board->unit * warp.girth), angle));
        const double haze = lerp(0.55, 1, place->size / shape->places[0].size);
        if (thrust > 0 && body == BODY_SHIP)
            shine_streak(canvas, vec_toward(at, angle, -size * (0.4 + 0.7 * thrust)),
                         vec_toward(at, angle, -size * 0.36), size * 0.3,
                         color_fade(color, thrust * opacity));
        art_draw_warped(
            canvas, (ui_sprite){look.text, stack->side, size, at, angle, 1 - opacity * haze}, warp);
    }
}

static void draw_colony(ui_canvas *canvas, const ui_grid *board, const fray_stack_view *colony)
{
    const ui_vec center = grid_point(board, point_of_square(colony->at));
    draw_stack_portrait(canvas, box_around(center, board->unit * 1.16, board->unit * 1.16), colony);
    for (int base = 0; base < colony->condition.count && base < MOST_BASES; base++)
        art_draw(canvas,
                 (ui_sprite){.name = "base",
                             .side = colony->side,
                             .size = board->unit * 0.32,
                             .center = vec_toward(center, M_PI * (base + 1), board->unit * 0.48)});
}

static void draw_stack(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene,
                       fray_stack_id id)
{
    const fray_stack_view *stack = &scene->view.stacks[id];
    if (stack->is_colony)
        draw_colony(canvas, board, stack);
    else if (stack->presence == FRAY_ON_BOARD || scene->poses[id].emerging)
        draw_ships(canvas, board, scene, id);
    if (stack->presence == FRAY_ON_BOARD && stack->in_stasis)
        draw_stasis_field(canvas, grid_point(board, scene->poses[id].at),
                          board->unit * STASIS_RADIUS, 0.8);
}

/* Soft bodies come last, so that they cover what they engulf. */
void pieces_draw_stacks(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene)
{
    for (int soft = 0; soft <= 1; soft++)
        for (fray_stack_id id = 0; id < scene->view.stack_count; id++)
            if ((body_of(scene->view.stacks[id].design) == BODY_SOFT) == soft)
                draw_stack(canvas, board, scene, id);
}

static void draw_salvo(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene,
                       const fray_salvo_view *salvo)
{
    static const ui_vec places[MOST_MISSILES] = {
        {0.06, 0}, {-0.05, -0.09}, {-0.05, 0.09}, {-0.14, -0.17}, {-0.14, 0.17}};
    const fray_stack_view *launcher = &scene->view.stacks[salvo->launcher];
    const fray_part *weapon = launcher->banks[salvo->bank].weapon;
    const bool torpedo = weapon->family == FRAY_FAMILY_TORPEDO;
    const bool scatters = !torpedo && weapon->warheads > 1;
    const int shown = scatters ? MOST_MISSILES : torpedo ? 1 : (int)lesser(salvo->count, 3);
    const double size = board->unit * (scatters ? 0.24 : torpedo ? 0.46 : 0.34);
    const ui_color color = color_of_side(launcher->side);
    const ui_vec center =
        grid_point(board, scene_salvo_point(scene, salvo->id, salvo->at, scene->clock));
    const double angle = vec_bearing(center, grid_point(board, scene->poses[salvo->target].at));
    shine_spot(canvas, center, board->unit * (torpedo ? 0.42 : 0.27),
               color_fade(color, torpedo ? 0.8 : 0.25));
    for (int index = 0; index < shown; index++) {
        const ui_vec at = vec_add(center, vec_rotate(vec_scale(places[index], board->unit), angle));
        shine_streak(canvas, vec_toward(at, angle, -size), vec_toward(at, angle, -size * 0.3),
                     size * 0.22, color);
        art_draw(canvas, (ui_sprite){weapon_look(weapon).art, launcher->side, size, at, angle, 0});
    }
}

void pieces_draw_salvos(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene)
{
    for (int32_t index = 0; index < scene->view.salvo_count; index++)
        draw_salvo(canvas, board, scene, &scene->view.salvos[index]);
}
