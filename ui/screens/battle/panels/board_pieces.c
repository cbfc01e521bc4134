#include "screens/battle/panels/board_pieces.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/battle/playback/formation.h"
#include "screens/battle/playback/weapon_effects.h"
#include "shared/device_looks.h"
#include "shared/portraits.h"

enum { MOST_MISSILES = 15 };

/* From the back to the front. A monster lies under the ships that it overlaps, but a soft body
 * covers what it engulfs. */
typedef enum depth { DEPTH_PLANET, DEPTH_WRECKS, DEPTH_MONSTERS, DEPTH_SHIPS, DEPTH_SOFT } depth;

static double jolt_of(const ui_canvas *canvas, const ui_stack_pose *pose, double clock)
{
    return clock > pose->jolt.start && !canvas->reduced_motion ? tween_value(&pose->jolt, clock)
                                                               : 0;
}

/* A soft body wobbles while it moves or is hit. */
static ui_warp warp_of(const ui_stack_pose *pose, ui_body body, double jolt, double clock)
{
    const double scale = tween_value(&pose->scale, clock);
    if (body != BODY_SOFT)
        return (ui_warp){.length = scale, .girth = scale};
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
    const double clock = scene->clock;
    const double scattered = tween_value(&pose->losses, clock);
    const ui_formation shape = formation_of(stack->design, stack->condition.count);
    const ui_formation former =
        scattered > 0 ? formation_of(stack->design, pose->former_count) : shape;
    const ui_string look = ship_art(stack->design);
    const ui_color color = color_of_side(stack->side);
    const double opacity = tween_value(&pose->opacity, clock);
    const double thrust = greater(tween_value(&pose->thrust, clock), stack->retreating);
    const double jolt = jolt_of(canvas, pose, clock);
    const ui_body body = body_of(stack->design);
    const ui_warp warp = warp_of(pose, body, jolt, clock);
    const double angle = grid_angle(board, tween_value(&pose->heading, clock));
    const ui_vec shake = vec_scale((ui_vec){sin(clock * 70), cos(clock * 53)}, 0.035 * jolt);
    const ui_vec center =
        grid_point(board, vec_add(pose->at, (ui_vec){shake.x, shake.y - SHIP_LIFT}));
    shine_spot(canvas, center, board->unit * greater(0.62, 0.58 * bulk_of(stack)),
               color_fade(color, (0.15 + 0.004 * shape.count) * opacity));
    for (int ship = shape.count - 1; ship >= 0; ship--) {
        const ui_ship_place *place = &shape.places[ship];
        const ui_ship_place *left = ship < former.count ? &former.places[ship] : place;
        const double size = place->size * board->unit;
        const double scale = lerp(1, left->size / place->size, scattered);
        const ui_vec offset = vec_lerp(place->at, left->at, scattered);
        const ui_vec at =
            vec_add(center, vec_rotate(vec_scale(offset, board->unit * warp.girth), angle));
        if (thrust > 0 && body == BODY_SHIP)
            shine_streak(canvas, vec_toward(at, angle, -size * (0.4 + 0.7 * thrust)),
                         vec_toward(at, angle, -size * 0.36), size * 0.3,
                         color_fade(color, thrust * opacity));
        art_draw_warped(
            canvas, (ui_sprite){look.text, stack->side, size, at, angle, 1 - opacity},
            (ui_warp){warp.length * scale, warp.girth * scale, warp.ripple, warp.phase, 0});
    }
}

static depth depth_of(const fray_stack_view *stack)
{
    if (stack->is_colony)
        return DEPTH_PLANET;
    if (stack->presence == FRAY_DESTROYED)
        return DEPTH_WRECKS;
    if (body_of(stack->design) == BODY_SOFT)
        return DEPTH_SOFT;
    return stack->design->hull.part->monster ? DEPTH_MONSTERS : DEPTH_SHIPS;
}

/* The last ships of a stack blow up a moment before it is declared destroyed. */
static bool has_ships_to_draw(const fray_stack_view *stack)
{
    return stack->presence == FRAY_ON_BOARD &&
           (stack->condition.count > 0 || body_of(stack->design) != BODY_SHIP);
}

static void draw_stack(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene,
                       fray_stack_id id)
{
    const fray_stack_view *stack = &scene->view.stacks[id];
    if (stack->is_colony)
        planet_draw(canvas, board, scene, id);
    else if (has_ships_to_draw(stack) || scene->poses[id].emerging)
        draw_ships(canvas, board, scene, id);
    else if (stack->presence == FRAY_DESTROYED)
        wreck_draw(canvas, board, scene, id);
    if (stack->presence == FRAY_ON_BOARD && stack->in_stasis)
        draw_stasis_field(canvas, grid_point(board, scene->poses[id].at),
                          board->unit * STASIS_RADIUS, 0.8);
}

void pieces_draw_stacks(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene)
{
    for (depth drawn = DEPTH_PLANET; drawn <= DEPTH_SOFT; drawn++)
        for (fray_stack_id id = 0; id < scene->view.stack_count; id++)
            if (depth_of(&scene->view.stacks[id]) == drawn)
                draw_stack(canvas, board, scene, id);
}

/* A loose swarm behind its first missile, in the board's unit. */
static ui_vec missile_place(int index)
{
    const double back = sqrt(index);
    const int pair = (index + 1) / 2;
    const double aside = (index % 2 ? -1 : 1) * (1 - 0.85 * fmod(0.62 * (pair - 1), 1));
    return (ui_vec){0.08 - 0.11 * back, 0.085 * back * aside};
}

static void draw_salvo(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene,
                       const fray_salvo_view *salvo)
{
    const fray_stack_view *launcher = &scene->view.stacks[salvo->launcher];
    const fray_part *weapon = launcher->banks[salvo->bank].weapon;
    const bool torpedo = weapon->family == FRAY_FAMILY_TORPEDO;
    const int64_t warheads = (int64_t)salvo->count * (torpedo ? 1 : SDL_max(weapon->warheads, 1));
    const int shown = SDL_min(shots_shown(warheads), torpedo ? 3 : MOST_MISSILES);
    const double size = board->unit * (torpedo ? 0.46 : shown > 4 ? 0.25 : 0.34);
    const ui_color color = color_of_side(launcher->side);
    const ui_vec center =
        grid_point(board, scene_salvo_point(scene, salvo->id, salvo->at, scene->clock));
    const double angle = vec_bearing(center, grid_point(board, scene->poses[salvo->target].at));
    shine_spot(canvas, center, board->unit * (torpedo ? 0.42 : 0.27),
               color_fade(color, torpedo ? 0.8 : 0.25));
    for (int index = shown - 1; index >= 0; index--) {
        const ui_vec place = vec_scale(missile_place(index), board->unit * (torpedo ? 1.6 : 1));
        const ui_vec at = vec_add(center, vec_rotate(place, angle));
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
