#include "battle/pieces.h"

#include "draw/art.h"
#include "draw/shapes.h"
#include "looks.h"

enum { ASTEROID_LOOKS = 5, MOST_IN_FORMATION = 5, PLATE_HEIGHT = 17, MARK_SIZE = 14 };

/* Lengths are in the board's unit. Places run from the rear, so that the leader is drawn on top. */
typedef struct formation {
    int32_t least_count;
    int ships;
    double size;
    ui_vec places[MOST_IN_FORMATION];
} formation;

/* For each hull size, from the largest stack down to a single ship. */
static const formation formations[FRAY_SIZE_COUNT][4] = {
    [FRAY_SIZE_SMALL] =
        {
            {10, 5, 0.36, {{-0.29, -0.26}, {-0.29, 0.26}, {0, -0.15}, {0, 0.15}, {0.3, 0}}},
            {3, 3, 0.42, {{-0.18, -0.19}, {-0.18, 0.19}, {0.2, 0}}},
            {2, 2, 0.44, {{-0.16, -0.14}, {0.16, 0.12}}},
            {0, 1, 0.52, {{0, 0}}},
        },
    [FRAY_SIZE_MEDIUM] =
        {
            {3, 3, 0.5, {{-0.2, -0.2}, {-0.2, 0.2}, {0.26, 0}}},
            {2, 2, 0.6, {{-0.16, -0.16}, {0.16, 0.13}}},
            {0, 1, 0.72, {{0, 0}}},
        },
    [FRAY_SIZE_LARGE] =
        {
            {5, 3, 0.62, {{-0.2, -0.19}, {-0.2, 0.19}, {0.24, 0}}},
            {2, 2, 0.7, {{-0.19, -0.14}, {0.19, 0.11}}},
            {0, 1, 0.9, {{0, 0}}},
        },
    [FRAY_SIZE_HUGE] =
        {
            {2, 2, 0.88, {{-0.14, -0.09}, {0.13, 0.07}}},
            {0, 1, 1.04, {{0, 0}}},
        },
};

double hull_share(const fray_condition *condition)
{
    return condition->count > 0 && condition->max_hull > 0 ? condition->hull / condition->max_hull
                                                           : 0;
}

ui_color color_of_hull(double share)
{
    return share > 0.6 ? COLOR_GOOD : share > 0.3 ? COLOR_ACCENT : COLOR_DANGER;
}

static void draw_asteroid(ui_canvas *canvas, const ui_board *board, fray_square square)
{
    static const double sizes[] = {0.24, 0.17, 0.66};
    const uint32_t seed = (uint32_t)(square.x * FRAY_ROWS + square.y);
    const ui_vec center = board_point(board, point_of_square(square));
    const double bearing = 2 * M_PI * scatter(seed, 0);
    for (int rock = 0; rock < 3; rock++) {
        const int look = 1 + (int)(scatter(seed, rock + 1) * ASTEROID_LOOKS);
        const double away = board->unit * (rock == 2 ? 0.06 : 0.37);
        art_draw(canvas, (ui_sprite){.name = phrase("asteroid-%d", look).text,
                                     .size = board->unit * sizes[rock],
                                     .center = vec_toward(center, bearing + 2.3 * rock, away)});
    }
}

void pieces_draw_asteroids(ui_canvas *canvas, const ui_board *board, const fray_view *view)
{
    for (int32_t x = 0; x < FRAY_COLUMNS; x++)
        for (int32_t y = 0; y < FRAY_ROWS; y++)
            if (view->asteroids.at[x][y])
                draw_asteroid(canvas, board, (fray_square){x, y});
}

static void draw_ships(ui_canvas *canvas, const ui_board *board, const ui_scene *scene,
                       fray_stack_id id)
{
    const fray_stack_view *stack = &scene->view.stacks[id];
    const ui_actor *actor = &scene->actors[id];
    const formation *shape = formations[stack->design->hull.part->size_class];
    while (stack->condition.count < shape->least_count)
        shape++;
    const ui_phrase look = look_of_ship(stack->design);
    const ui_color color = color_of_side(stack->side);
    const double opacity = tween_value(&actor->opacity, scene->clock);
    const double thrust = tween_value(&actor->thrust, scene->clock);
    const double angle = board_angle(board, tween_value(&actor->heading, scene->clock));
    const double size = shape->size * board->unit;
    const ui_vec center = vec_add(board_point(board, actor->at), (ui_vec){0, -0.05 * board->unit});
    shine_spot(canvas, center, board->unit * 0.68, color_fade(color, 0.17 * opacity));
    for (int ship = 0; ship < shape->ships; ship++) {
        const ui_vec at =
            vec_add(center, vec_rotate(vec_scale(shape->places[ship], board->unit), angle));
        if (thrust > 0)
            shine_streak(canvas, vec_toward(at, angle, -size * (0.4 + 0.7 * thrust)),
                         vec_toward(at, angle, -size * 0.36), size * 0.3,
                         color_fade(color, thrust * opacity));
        art_draw(canvas, (ui_sprite){look.text, stack->side, size, at, angle, 1 - opacity});
    }
}

static void draw_colony(ui_canvas *canvas, const ui_board *board, const fray_stack_view *colony)
{
    const ui_vec center = board_point(board, point_of_square(colony->at));
    draw_stack_portrait(canvas, box_around(center, board->unit * 1.16, board->unit * 1.16), colony);
    for (int base = 0; base < colony->condition.count && base < 2; base++) {
        const ui_vec at = vec_toward(center, M_PI * (base + 1), board->unit * 0.46);
        art_draw(canvas, (ui_sprite){.name = "base",
                                     .side = colony->side,
                                     .size = board->unit * 0.3,
                                     .center = at});
    }
}

void pieces_draw_stacks(ui_canvas *canvas, const ui_board *board, const ui_scene *scene)
{
    for (fray_stack_id id = 0; id < scene->view.stack_count; id++) {
        const fray_stack_view *stack = &scene->view.stacks[id];
        if (stack->is_colony)
            draw_colony(canvas, board, stack);
        else if (stack->presence == FRAY_ON_BOARD)
            draw_ships(canvas, board, scene, id);
        if (stack->presence == FRAY_ON_BOARD && stack->in_stasis) {
            const ui_vec center = board_point(board, scene->actors[id].at);
            paint_disc(canvas, center, board->unit * 0.5, color_fade(COLOR_SHIELD, 0.25));
            shine_ring(canvas, center, board->unit * 0.5, 4, COLOR_SHIELD);
        }
    }
}

static double tag_width(ui_canvas *canvas, const char *text)
{
    return text_width(canvas, FONT_BOLD, text) + 10;
}

static void draw_salvo(ui_canvas *canvas, const ui_board *board, const ui_scene *scene,
                       const fray_salvo_view *salvo)
{
    static const ui_vec places[] = {{0.04, 0}, {-0.1, -0.09}, {-0.1, 0.09}};
    const fray_stack_view *launcher = &scene->view.stacks[salvo->launcher];
    const bool torpedo = launcher->banks[salvo->bank].weapon->family == FRAY_FAMILY_TORPEDO;
    const ui_color color = color_of_side(launcher->side);
    const ui_vec center =
        board_point(board, scene_salvo_point(scene, salvo->id, salvo->at, scene->clock));
    const double angle = vec_bearing(center, board_point(board, scene->actors[salvo->target].at));
    shine_spot(canvas, center, board->unit * 0.27, color_fade(color, torpedo ? 0.6 : 0.3));
    for (int32_t index = 0; index < salvo->count && index < 3; index++) {
        const ui_vec at = vec_add(center, vec_rotate(vec_scale(places[index], board->unit), angle));
        art_draw(canvas, (ui_sprite){torpedo ? "torpedo" : "missile", launcher->side,
                                     board->unit * 0.36, at, angle, 0});
    }
    const ui_phrase count = phrase_short_amount(salvo->count);
    const ui_vec above = {center.x, center.y - board->unit * 0.14 - PLATE_HEIGHT / 2.0};
    const ui_box tag =
        box_keep_inside(box_around(above, tag_width(canvas, count.text), PLATE_HEIGHT), board->box);
    paint_box(canvas, tag, PLATE_HEIGHT, color_fade(COLOR_SPACE, 0.85));
    paint_outline(canvas, tag, PLATE_HEIGHT, 1, color_fade(color, 0.6));
    text_line(canvas, tag, pen_center(FONT_BOLD, color), count.text);
}

void pieces_draw_salvos(ui_canvas *canvas, const ui_board *board, const ui_scene *scene)
{
    for (int32_t index = 0; index < scene->view.salvo_count; index++)
        draw_salvo(canvas, board, scene, &scene->view.salvos[index]);
}

static void draw_marks(ui_canvas *canvas, ui_box row, const fray_stack_view *stack)
{
    const char *const marks[] = {
        stack->cloaked ? "cloak" : NULL,       stack->in_stasis ? "stasis" : NULL,
        stack->retreating ? "retreat" : NULL,  stack->dissipated ? "dissipator" : NULL,
        stack->nullified ? "nullifier" : NULL,
    };
    for (size_t mark = 0; mark < SDL_arraysize(marks); mark++) {
        if (!marks[mark])
            continue;
        const ui_vec at = box_center(box_cut_right(&row, PLATE_HEIGHT, 0));
        paint_disc(canvas, at, PLATE_HEIGHT / 2.0 + 1, color_fade(COLOR_SPACE, 0.85));
        art_icon(canvas, marks[mark], at, MARK_SIZE, COLOR_ACCENT);
    }
}

static void draw_figure(ui_canvas *canvas, ui_box *row, const char *icon, double amount)
{
    const ui_phrase figure = phrase_short_amount(floor(amount));
    ui_box tag = box_cut_left(row, text_width(canvas, FONT_BODY, figure.text) + MARK_SIZE + 5, 1);
    paint_box(canvas, tag, 4, color_fade(COLOR_SPACE, 0.75));
    art_icon(canvas, icon, box_center(box_cut_left(&tag, MARK_SIZE + 2, 0)), MARK_SIZE - 2,
             COLOR_DIM);
    text_line(canvas, tag, pen_left(FONT_BODY, COLOR_TEXT), figure.text);
}

static void draw_plate(ui_canvas *canvas, ui_box square, const fray_stack_view *stack)
{
    ui_box top = box_cut_top(&square, PLATE_HEIGHT, 0);
    draw_marks(canvas, top, stack);
    if (stack->is_colony) {
        draw_figure(canvas, &top, "population", stack->condition.population);
        draw_figure(canvas, &top, "factory", stack->condition.factories);
    }
    const ui_phrase count = phrase_short_amount(stack->condition.count);
    ui_box row = box_cut_bottom(&square, PLATE_HEIGHT, 0);
    const ui_box tag = box_cut_left(&row, tag_width(canvas, count.text), 4);
    paint_box(canvas, tag, 4, color_of_side(stack->side));
    text_line(canvas, tag, pen_center(FONT_BOLD, COLOR_SPACE), count.text);
    const double share = hull_share(&stack->condition);
    if (stack->condition.count > 0)
        paint_meter(canvas, box_inset(box_cut_bottom(&row, 8, 0), 0, 2), share,
                    color_of_hull(share));
}

void pieces_draw_plates(ui_canvas *canvas, const ui_board *board, const ui_scene *scene)
{
    for (fray_stack_id id = 0; id < scene->view.stack_count; id++) {
        const ui_actor *actor = &scene->actors[id];
        const bool jumping = actor->opacity.to == 0 && scene->clock > actor->opacity.start;
        if (scene->view.stacks[id].presence == FRAY_ON_BOARD && !jumping)
            draw_plate(canvas,
                       box_around(board_point(board, actor->at),
                                  lesser(board->square.x, board->unit * 1.25) - 10,
                                  board->square.y - 8),
                       &scene->view.stacks[id]);
    }
}
