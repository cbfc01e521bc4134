#include "screens/battle/panels/danger_marks.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"

enum { FIGURE_HEIGHT = 16, FIGURE_PADDING = 4, FIGURE_ICON = 12, DASHES_AN_EDGE = 5, SWATCH = 18 };

/* A loss of this share of the stack stands out, however bad the other squares are. */
#define GRAVE_SHARE 0.5

#define COLOR_LOSS 0xffe0203cU
#define COLOR_LOSS_TEXT 0xffffb4b4U
#define COLOR_DIRECT_REACH COLOR_DANGER
#define COLOR_SALVO_REACH 0xffd9a0ffU

static double share_lost(const fray_danger *danger, const fray_stack_view *stack)
{
    const fray_condition *ships = &stack->condition;
    return progress(danger->total.damage, 0, (ships->count - 1) * ships->max_hull + ships->hull);
}

static bool is_safe(const fray_danger *danger)
{
    return !danger || danger->total.damage <= 0;
}

/* From 0 on the safest square to 1 on the worst. What no move avoids, such as a base's missiles,
 * would otherwise turn the whole board red. */
static double avoidable_share(const ui_danger_map *map, const fray_danger *danger)
{
    const ui_danger_figures *figures = &map->figures;
    const double span =
        greater(figures->most_damage - figures->least_damage, figures->most_damage / 2);
    return progress(danger->total.damage - figures->least_damage, 0, span);
}

void danger_draw_tint(ui_canvas *canvas, ui_box square, double corner, const ui_danger_map *map,
                      const fray_danger *danger, const fray_stack_view *stack)
{
    if (is_safe(danger))
        return;
    const double share = share_lost(danger, stack);
    const double weight = greater(avoidable_share(map, danger), share >= GRAVE_SHARE ? 0.4 : 0);
    /* A trifling loss stays faint even where it could be avoided. */
    const double depth = lerp(0.05, 0.28, progress(share, 0, GRAVE_SHARE));
    paint_box(canvas, square, corner, color_fade(COLOR_LOSS, weight * depth));
}

ui_box danger_figure_room(const ui_grid *board, const ui_danger_map *map, fray_square square)
{
    if (is_safe(danger_on(map, square, false)) && is_safe(danger_on(map, square, true)))
        return (ui_box){0};
    ui_box box = box_inset(board_square(board, square), 4, 4);
    box.h = FIGURE_HEIGHT;
    return box_cut_right(&box, 3 * FIGURE_HEIGHT, 0);
}

static const char *icon_of_danger(const fray_danger *danger)
{
    if (danger->destroyed >= 0.5)
        return "skull";
    for (fray_stack_id id = 0; id < FRAY_MAX_STACKS; id++)
        if (danger->parts[id][FRAY_DANGER_REACTION].damage > 0)
            return "initiative";
    return NULL;
}

void danger_draw_figure(ui_canvas *canvas, ui_box square, const ui_danger_map *map,
                        const fray_danger *danger, const fray_stack_view *stack, bool backed)
{
    if (is_safe(danger))
        return;
    const ui_string amount = danger_amount(map, stack, danger->total);
    const char *icon = icon_of_danger(danger);
    const bool grave = share_lost(danger, stack) >= GRAVE_SHARE;
    const ui_color ink =
        grave ? COLOR_WHITE
              : color_mix(COLOR_DIM, COLOR_LOSS_TEXT, sqrt(avoidable_share(map, danger)));
    const double width =
        text_width(canvas, FONT_SMALL, amount.text) + 2 * FIGURE_PADDING + (icon ? FIGURE_ICON : 0);
    square = box_inset(square, 2, 2);
    ui_box tag = box_cut_top(&square, FIGURE_HEIGHT, 0);
    tag = box_cut_right(&tag, lesser(width, tag.w), 0);
    if (grave || backed)
        paint_box(canvas, tag, 4, color_fade(grave ? COLOR_LOSS : COLOR_SPACE, 0.85));
    if (icon)
        art_icon(canvas, icon, box_center(box_cut_left(&tag, FIGURE_ICON + 5, -5)), FIGURE_ICON,
                 ink);
    text_line(canvas, tag, pen_center(FONT_SMALL, ink), amount.text);
}

static bool holds(const fray_squares *squares, int32_t x, int32_t y)
{
    return x >= 0 && x < FRAY_COLUMNS && y >= 0 && y < FRAY_ROWS && squares->at[x][y];
}

static void draw_edge(ui_canvas *canvas, ui_box edge, bool salvos)
{
    if (!salvos) {
        paint_box(canvas, edge, 0, color_fade(COLOR_DIRECT_REACH, 0.9));
        return;
    }
    const bool level = edge.w > edge.h;
    const double length = greater(edge.w, edge.h);
    const double dash = length / (length > SWATCH ? 2 * DASHES_AN_EDGE - 1 : 3);
    while ((level ? edge.w : edge.h) > dash / 2)
        paint_box(canvas, level ? box_cut_left(&edge, dash, dash) : box_cut_top(&edge, dash, dash),
                  0, color_fade(COLOR_SALVO_REACH, 0.85));
}

/* The dashes lie further in than the solid line, so that both show where they meet. */
static void draw_border(ui_canvas *canvas, const ui_grid *board, const fray_squares *zone,
                        bool salvos)
{
    const double inset = salvos ? 3 : 0;
    for (int32_t index = 0; index < SQUARE_COUNT; index++) {
        const fray_square at = square_at(index);
        if (!holds(zone, at.x, at.y))
            continue;
        const ui_box box = box_inset(board_square(board, at), inset, inset);
        if (!holds(zone, at.x - 1, at.y))
            draw_edge(canvas, (ui_box){box.x, box.y, 2, box.h}, salvos);
        if (!holds(zone, at.x + 1, at.y))
            draw_edge(canvas, (ui_box){box.x + box.w - 2, box.y, 2, box.h}, salvos);
        if (!holds(zone, at.x, at.y - 1))
            draw_edge(canvas, (ui_box){box.x, box.y, box.w, 2}, salvos);
        if (!holds(zone, at.x, at.y + 1))
            draw_edge(canvas, (ui_box){box.x, box.y + box.h - 2, box.w, 2}, salvos);
    }
}

void reach_draw(ui_canvas *canvas, const ui_grid *board, const fray_reach *reach)
{
    draw_border(canvas, board, &reach->salvos, true);
    draw_border(canvas, board, &reach->direct, false);
}

static bool is_empty(const fray_squares *zone)
{
    for (int32_t index = 0; index < SQUARE_COUNT; index++)
        if (holds(zone, square_at(index).x, square_at(index).y))
            return false;
    return true;
}

void reach_draw_legend(ui_canvas *canvas, ui_box row, const fray_reach *reach)
{
    const ui_pen pen = pen_left(FONT_SMALL, COLOR_DIM);
    const bool shown[] = {!is_empty(&reach->direct), !is_empty(&reach->salvos)};
    text_cut(canvas, &row, GAP, pen,
             shown[0] || shown[1] ? "Its reach" : "It cannot fire next turn");
    for (int salvos = 0; salvos <= 1; salvos++) {
        if (!shown[salvos])
            continue;
        draw_edge(canvas, box_around(box_center(box_cut_left(&row, SWATCH, 4)), SWATCH, 2), salvos);
        text_cut(canvas, &row, GAP, pen, salvos ? "missiles" : "beams");
    }
}
