/* The labels of stacks and salvos: counts, hull bars and status badges. */
#include "screens/battle/panels/board_pieces.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/draw/text.h"
#include "shared/device_looks.h"
#include "shared/stack_marks.h"

enum { LABEL_HEIGHT = 16, ICON_SIZE = 13, TAG_HEIGHT = 17, TAG_BEARINGS = 8, TAG_RINGS = 3 };

double hull_share(const fray_condition *condition)
{
    return condition->count > 0 && condition->max_hull > 0 ? condition->hull / condition->max_hull
                                                           : 0;
}

ui_color color_of_hull(double share)
{
    return share > 0.6 ? COLOR_GOOD : share > 0.3 ? COLOR_ACCENT : COLOR_DANGER;
}

static double tag_width(ui_canvas *canvas, const char *text)
{
    return text_width(canvas, FONT_BOLD, text) + 10;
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

static double amount_tag_width(ui_canvas *canvas, double amount)
{
    return text_width(canvas, FONT_BODY, format_short_amount(floor(amount)).text) + ICON_SIZE + 5;
}

static void draw_amount_tag(ui_canvas *canvas, ui_box tag, const char *icon, double amount)
{
    paint_box(canvas, tag, 4, color_fade(COLOR_SPACE, 0.8));
    art_icon(canvas, icon, box_center(box_cut_left(&tag, ICON_SIZE + 2, 0)), ICON_SIZE - 1,
             COLOR_DIM);
    text_line(canvas, tag, pen_left(FONT_BODY, COLOR_TEXT),
              format_short_amount(floor(amount)).text);
}

static void draw_colony_amounts(ui_canvas *canvas, ui_box row, const fray_condition *colony)
{
    const double people = amount_tag_width(canvas, colony->population);
    const double factories = amount_tag_width(canvas, colony->factories);
    row = box_around(box_center(row), greater(row.w, people + factories + 1), row.h);
    draw_amount_tag(canvas, box_cut_left(&row, people, 0), "population", colony->population);
    draw_amount_tag(canvas, box_cut_right(&row, factories, 0), "factory", colony->factories);
}

/* The bar stands for the hull as built. What has been stripped from it is hatched, but not what
 * went to a half. */
static void draw_hull_bar(ui_canvas *canvas, ui_box bar, const fray_stack_view *stack)
{
    const double built =
        stack->is_colony ? stack->base->hit_points
        : special_with(stack->design, FRAY_DEVICE_SPLITTING) && stack->condition.count == 1
            ? stack->condition.max_hull
            : stack->design->hit_points;
    const double stripped = bar.w * (1 - progress(stack->condition.max_hull, 0, built));
    const double share = hull_share(&stack->condition);
    paint_box(canvas, box_inset(bar, -1, -1), bar.h, color_fade(COLOR_SPACE, 0.8));
    const ui_box lost = box_cut_right(&bar, stripped, 0);
    paint_meter(canvas, bar, share, color_of_hull(share));
    for (int hatch = 0; 4 * hatch + 3 <= lost.w; hatch++) {
        const double x = lost.x + 4 * hatch + 1;
        paint_line(canvas, (ui_vec){x, lost.y + lost.h}, (ui_vec){x + 2, lost.y}, 1, COLOR_DANGER);
    }
}

static void draw_label(ui_canvas *canvas, ui_box square, const fray_stack_view *stack)
{
    ui_box row = box_cut_bottom(&square, LABEL_HEIGHT, 1);
    const ui_box top = box_cut_top(&square, TAG_HEIGHT, 0);
    draw_badges(canvas, stack->is_colony ? box_cut_bottom(&square, TAG_HEIGHT, 0) : top, stack);
    if (stack->is_colony)
        draw_colony_amounts(canvas, top, &stack->condition);
    const ui_string count = format_short_amount(stack->condition.count);
    const double icon = stack->is_colony ? ICON_SIZE : 0;
    ui_box tag = box_cut_left(&row, tag_width(canvas, count.text) + icon, 4);
    paint_box(canvas, tag, 4, color_of_side(stack->side));
    if (stack->is_colony)
        art_icon(canvas, "base", box_center(box_cut_left(&tag, icon + 4, -4)), icon, COLOR_SPACE);
    text_line(canvas, tag, pen_center(FONT_BOLD, COLOR_SPACE), count.text);
    if (stack->condition.count > 0)
        draw_hull_bar(canvas, box_inset(row, 0, (LABEL_HEIGHT - 5) / 2.0), stack);
}

/* What a salvo's count keeps clear of: stacks, salvos, and the counts placed before it. */
typedef struct obstacles {
    ui_box boxes[FRAY_MAX_STACKS + 2 * FRAY_MAX_SALVOS];
    int count;
} obstacles;

/* The nearest place around a salvo that is free, or else the least crowded. */
static ui_box place_tag(const obstacles *taken, const ui_grid *board, ui_vec salvo, double width)
{
    static const int eighths[TAG_BEARINGS] = {6, 2, 7, 5, 1, 3, 0, 4};
    ui_box best = {0};
    double least = HUGE_VAL;
    for (int place = 0; place < TAG_RINGS * TAG_BEARINGS && least > 0; place++) {
        const int ring = place / TAG_BEARINGS;
        const ui_vec at = vec_toward(salvo, eighths[place % TAG_BEARINGS] * M_PI / 4,
                                     TAG_HEIGHT / 2.0 + board->unit * (0.17 + 0.25 * ring));
        const ui_box tag = box_keep_inside(box_around(at, width, TAG_HEIGHT), board->box);
        double covered = 0;
        for (int index = 0; index < taken->count; index++)
            covered += box_overlap(tag, taken->boxes[index]);
        if (covered < least) {
            least = covered;
            best = tag;
        }
    }
    return best;
}

static void draw_salvo_counts(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene,
                              obstacles *taken)
{
    const fray_view *view = &scene->view;
    const ui_box *salvos = &taken->boxes[taken->count];
    for (int32_t index = 0; index < view->salvo_count; index++) {
        const fray_salvo_view *salvo = &view->salvos[index];
        const ui_vec at = scene_salvo_point(scene, salvo->id, salvo->at, scene->clock);
        taken->boxes[taken->count++] =
            box_around(grid_point(board, at), board->unit * 0.4, board->unit * 0.3);
    }
    for (int32_t index = 0; index < view->salvo_count; index++) {
        const ui_color color = color_of_side(view->stacks[view->salvos[index].launcher].side);
        const ui_string count = format_short_amount(view->salvos[index].count);
        const ui_vec at = box_center(salvos[index]);
        const ui_box tag = place_tag(taken, board, at, tag_width(canvas, count.text) + 2);
        taken->boxes[taken->count++] = tag;
        paint_line(canvas, at, box_center(tag), 1, color_fade(color, 0.7));
        paint_box(canvas, tag, TAG_HEIGHT, COLOR_SPACE);
        paint_outline(canvas, tag, TAG_HEIGHT, 1, color_fade(color, 0.7));
        text_line(canvas, tag, pen_center(FONT_BOLD, color), count.text);
    }
}

void stack_labels_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene)
{
    obstacles taken = {.count = 0};
    for (fray_stack_id id = 0; id < scene->view.stack_count; id++) {
        const ui_stack_pose *pose = &scene->poses[id];
        const bool jumping = pose->opacity.to == 0 && scene->clock > pose->opacity.start;
        if (scene->view.stacks[id].presence != FRAY_ON_BOARD || jumping)
            continue;
        const ui_box square =
            box_around(grid_point(board, pose->at),
                       lesser(board->square.x, board->unit * 1.35) - 10, board->square.y - 6);
        draw_label(canvas, square, &scene->view.stacks[id]);
        if (is_marked(&scene->view, id))
            draw_objective_mark(
                canvas, (ui_vec){square.x + MARK_SIZE / 2.0 - 2, square.y + MARK_SIZE / 2.0},
                MARK_SIZE, scene->view.objective.type);
        taken.boxes[taken.count++] = square;
    }
    draw_salvo_counts(canvas, board, scene, &taken);
}
