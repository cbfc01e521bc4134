#include "screens/battle/panels/stack_labels.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "shared/device_looks.h"
#include "shared/stack_marks.h"

enum { ROW_HEIGHT = 14, BAR_HEIGHT = 4, ICON_SIZE = 12, TAG_HEIGHT = 17, MOST_NOTCHES = 8 };

/* What went to a half is no damage. */
static double built_hull(const fray_stack_view *stack)
{
    if (stack->is_colony)
        return stack->base->hit_points;
    return special_with(stack->design, FRAY_DEVICE_SPLITTING) && stack->condition.count == 1
               ? stack->condition.max_hull
               : stack->design->hit_points;
}

ui_strength strength_of(const fray_stack_view *stack)
{
    const fray_condition *left = &stack->condition;
    if (left->count == 0)
        return (ui_strength){0, 0};
    const double start = greater(stack->start, left->count);
    const double hull = (left->count - 1) * left->max_hull + left->hull;
    return (ui_strength){left->count / start, progress(hull, 0, start * built_hull(stack))};
}

ui_color color_of_hull(double share)
{
    return share > 0.6 ? COLOR_GOOD : share > 0.3 ? COLOR_ACCENT : COLOR_DANGER;
}

static void draw_badges(ui_canvas *canvas, ui_box row, const fray_stack_view *stack)
{
    const struct {
        bool shown;
        const char *icon;
        ui_color color;
    } badges[] = {
        {stack->retreating, "retreat", COLOR_ACCENT},
        {stack->in_stasis, "stasis", COLOR_ICE},
        {stack->cloaked, "cloak", 0xffc0b0ffU},
        {stack->dissipated, "dissipator", COLOR_DANGER},
        {stack->nullified, "nullifier", COLOR_DANGER},
    };
    for (size_t badge = 0; badge < SDL_arraysize(badges); badge++) {
        if (!badges[badge].shown)
            continue;
        const ui_vec at = box_center(box_cut_right(&row, TAG_HEIGHT, 1));
        paint_disc(canvas, at, TAG_HEIGHT / 2.0, badges[badge].color);
        art_icon(canvas, badges[badge].icon, at, ICON_SIZE, COLOR_SPACE);
    }
}

/* The bar stands for the stack as it began. The damage of the ships that are left is pale. */
static void draw_strength_bar(ui_canvas *canvas, ui_box bar, const fray_stack_view *stack)
{
    const ui_strength strength = strength_of(stack);
    const ui_color color = color_of_hull(strength.hull);
    const double ships = strength.ships > 0 ? greater(bar.w * strength.ships, 3) : 0;
    const double damage = bar.w * (strength.ships - strength.hull);
    const double sound = damage > 0 ? greater(ships - greater(damage, 1.5), 1.5) : ships;
    paint_box(canvas, box_inset(bar, -1, -1), 2, color_fade(COLOR_SPACE, 0.85));
    paint_box(canvas, bar, 1, COLOR_EDGE);
    paint_box(canvas, (ui_box){bar.x, bar.y, ships, bar.h}, 1, color_fade(color, 0.38));
    paint_box(canvas, (ui_box){bar.x, bar.y, sound, bar.h}, 1, color);
    for (int32_t ship = 1; ship < stack->start && stack->start <= MOST_NOTCHES; ship++)
        paint_box(canvas, (ui_box){bar.x + bar.w * ship / stack->start - 0.75, bar.y, 1.5, bar.h},
                  0, COLOR_SPACE);
}

static double tag_width(ui_canvas *canvas, const char *icon, const char *text)
{
    return text_width(canvas, FONT_SMALL, text) + 6 + (icon ? ICON_SIZE : 0);
}

static void draw_tag(ui_canvas *canvas, ui_box tag, const char *icon, const char *text,
                     ui_color ink, ui_color paper)
{
    paint_box(canvas, tag, 3, paper);
    if (icon)
        art_icon(canvas, icon, box_center(box_cut_left(&tag, ICON_SIZE + 3, -3)), ICON_SIZE - 1,
                 ink);
    text_line(canvas, tag, pen_center(FONT_SMALL, ink), text);
}

/* The count stands before the name, or above it if they would not fit in one row. */
static void draw_count_and_name(ui_canvas *canvas, ui_box *room, const fray_stack_view *stack)
{
    const ui_color color = color_of_side(stack->side);
    const char *icon = stack->is_colony ? "base" : NULL;
    const ui_string count = format_short_amount(stack->condition.count);
    const double count_width = tag_width(canvas, icon, count.text);
    const double name_width = tag_width(canvas, NULL, stack->name);
    ui_box row = box_cut_bottom(room, ROW_HEIGHT, 0);
    ui_box above = {row.x, row.y - ROW_HEIGHT, row.w, row.h};
    ui_box *count_row = count_width + name_width <= row.w ? &row : &above;
    draw_tag(canvas, box_cut_left(count_row, count_width, 0), icon, count.text, COLOR_SPACE, color);
    draw_tag(canvas, box_cut_left(&row, lesser(name_width, row.w), 0), NULL, stack->name,
             color_mix(color, COLOR_WHITE, 0.65), color_fade(COLOR_SPACE, 0.72));
}

/* The population keeps to a corner, clear of the planet's disc. */
static void draw_population(ui_canvas *canvas, ui_box row, const fray_condition *colony)
{
    const ui_string people = format_short_amount(floor(colony->population));
    draw_tag(canvas, box_cut_left(&row, tag_width(canvas, "population", people.text), 0),
             "population", people.text, COLOR_TEXT, color_fade(COLOR_SPACE, 0.6));
}

static void draw_label(ui_canvas *canvas, ui_box square, const fray_view *view, fray_stack_id id)
{
    const fray_stack_view *stack = &view->stacks[id];
    const ui_box bar = box_cut_bottom(&square, BAR_HEIGHT, 1);
    if (stack->condition.count > 0 || stack->start > 0)
        draw_strength_bar(canvas, bar, stack);
    draw_count_and_name(canvas, &square, stack);
    ui_box top = box_cut_top(&square, ROW_HEIGHT, 0);
    if (is_marked(view, id))
        draw_objective_mark(canvas,
                            vec_add(box_center(box_cut_left(&top, MARK_SIZE, 0)), (ui_vec){0, 3}),
                            MARK_SIZE, view->objective.type);
    if (stack->is_colony)
        draw_population(canvas, top, &stack->condition);
    draw_badges(canvas, box_cut_bottom(&square, TAG_HEIGHT, 0), stack);
}

void stack_labels_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene)
{
    for (fray_stack_id id = 0; id < scene->view.stack_count; id++) {
        const ui_stack_pose *pose = &scene->poses[id];
        const bool jumping = pose->opacity.to == 0 && scene->clock > pose->opacity.start;
        if (scene->view.stacks[id].presence == FRAY_ON_BOARD && !jumping)
            draw_label(
                canvas,
                box_around(grid_point(board, pose->at), board->square.x - 7, board->square.y - 6),
                &scene->view, id);
    }
}
