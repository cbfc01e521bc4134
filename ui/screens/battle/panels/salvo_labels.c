#include "screens/battle/panels/stack_labels.h"

#include "kit/draw/shapes.h"
#include "screens/battle/panels/danger_marks.h"

enum { TAG_HEIGHT = 17, TAG_PADDING = 6, TAG_BEARINGS = 8, TAG_RINGS = 4 };

/* What a salvo's tag keeps clear of: salvos, stacks, the squares' figures, and the tags placed
 * before it. */
typedef struct obstacles {
    ui_box boxes[SQUARE_COUNT + FRAY_MAX_STACKS + 2 * FRAY_MAX_SALVOS];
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

static ui_box salvo_box(const ui_grid *board, const ui_scene *scene, const fray_salvo_view *salvo)
{
    const ui_vec at = scene_salvo_point(scene, salvo->id, salvo->at, scene->clock);
    return box_around(grid_point(board, at), board->unit * 0.4, board->unit * 0.3);
}

static ui_string tag_text(const fray_salvo_view *salvo, const fray_salvo_forecast *forecast)
{
    if (!forecast)
        return format_short_amount(salvo->count);
    if (!forecast->lands)
        return string_format("falls short");
    const ui_string when = forecast->turns == 0   ? string_format("now")
                           : forecast->turns == 1 ? string_format("next")
                                                  : string_format("in %d", forecast->turns);
    return string_format("%s hp %s", format_short_amount(forecast->harm.damage).text, when.text);
}

/* The salvos come first, in their order. */
static void list_obstacles(obstacles *taken, const ui_grid *board, const ui_scene *scene,
                           const ui_danger_map *map)
{
    const fray_view *view = &scene->view;
    taken->count = 0;
    for (int32_t index = 0; index < view->salvo_count; index++)
        taken->boxes[taken->count++] = salvo_box(board, scene, &view->salvos[index]);
    for (fray_stack_id id = 0; id < view->stack_count; id++)
        if (view->stacks[id].presence == FRAY_ON_BOARD)
            taken->boxes[taken->count++] = box_around(grid_point(board, scene->poses[id].at),
                                                      board->square.x - 6, board->square.y - 4);
    for (int32_t index = 0; index < SQUARE_COUNT && map->with_squares; index++)
        taken->boxes[taken->count++] = danger_figure_room(board, map, square_at(index));
}

void salvo_labels_draw(ui_canvas *canvas, const ui_grid *board, const ui_scene *scene,
                       const ui_danger_map *map)
{
    const fray_view *view = &scene->view;
    obstacles taken;
    list_obstacles(&taken, board, scene, map);
    for (int32_t index = 0; index < view->salvo_count; index++) {
        const fray_salvo_view *salvo = &view->salvos[index];
        const ui_color color = color_of_side(view->stacks[salvo->launcher].side);
        const ui_string text = tag_text(salvo, danger_of_salvo(map, salvo->id));
        const ui_vec at = box_center(taken.boxes[index]);
        const ui_box tag = place_tag(&taken, board, at,
                                     text_width(canvas, FONT_SMALL, text.text) + 2 * TAG_PADDING);
        taken.boxes[taken.count++] = tag;
        paint_line(canvas, at, box_center(tag), 1, color_fade(color, 0.7));
        paint_box(canvas, tag, TAG_HEIGHT, COLOR_SPACE);
        paint_outline(canvas, tag, TAG_HEIGHT, 1, color_fade(color, 0.7));
        text_line(canvas, tag, pen_center(FONT_SMALL, color), text.text);
    }
}

static ui_string landing_text(const fray_salvo_forecast *forecast)
{
    if (!forecast)
        return string_format("%s", "");
    if (!forecast->lands)
        return string_format("\nIt falls short if its target stays put.");
    const ui_string when = forecast->turns == 0   ? string_format("this turn")
                           : forecast->turns == 1 ? string_format("its next turn")
                                                  : string_format("%d turns", forecast->turns);
    return string_format("\nIf its target stays put, it lands in %s: %s damage, %s kills.",
                         when.text, format_narrow(forecast->harm.damage).text,
                         format_narrow(forecast->harm.kills).text);
}

void salvo_labels_explain(ui_gui *gui, const ui_grid *board, const ui_scene *scene,
                          const ui_danger_map *map)
{
    const fray_view *view = &scene->view;
    for (const fray_salvo_view *salvo = view->salvos; salvo < view->salvos + view->salvo_count;
         salvo++) {
        const ui_box box = salvo_box(board, scene, salvo);
        if (gui_hovers(gui, box))
            gui_tooltip(gui, box,
                        string_format("%s × %s\nChasing %s, with fuel for %.1f squares.%s",
                                      format_amount(salvo->count).text,
                                      view->stacks[salvo->launcher].banks[salvo->bank].weapon->name,
                                      view->stacks[salvo->target].name, salvo->fuel,
                                      landing_text(danger_of_salvo(map, salvo->id)).text)
                            .text);
    }
}
