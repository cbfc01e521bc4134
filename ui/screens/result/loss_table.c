#include "screens/result/loss_table.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/result/totals.h"
#include "shared/display_names.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

enum {
    TITLE_HEIGHT = 30,
    HEADER_HEIGHT = 20,
    HEADER_GAP = 5,
    NOTE_HEIGHT = 22,
    EMBLEM_SIZE = 30,
    HULL_ICON = 13,
    RULE_GAP = 4,
    LEAST_ROW = 32,
    GREATEST_ROW = 42,
    GREATEST_HEIGHT = 350,
    COST_ROOM = 150,
    FRAME_HEIGHT = 2 * PADDING + TITLE_HEIGHT + HEADER_HEIGHT + 2 * RULE_GAP + 1,
};

typedef enum column { STARTED, SURVIVED, RETREATED, LOST, COST, COLUMN_COUNT } column;

static const struct {
    const char *title;
    double width;
    ui_color color;
} columns[COLUMN_COUNT] = {
    [STARTED] = {"Started", 62, COLOR_TEXT},       [SURVIVED] = {"Survived", 72, COLOR_GOOD},
    [RETREATED] = {"Retreated", 82, COLOR_ACCENT}, [LOST] = {"Lost", 56, COLOR_DANGER},
    [COST] = {"BC lost", 72, COLOR_TEXT},
};

/* A retreat that was only announced has no event when it is called off. */
void losses_start(ui_losses *losses, const fray_replay *replay, const fray_outcome *outcome,
                  const fray_view *view)
{
    *losses = (ui_losses){fray_replay_scenario(replay), outcome, .view = view};
    for (int32_t index = 0; index < fray_replay_length(replay); index++) {
        const fray_step *step = fray_replay_step(replay, index);
        for (const fray_event *event = step->events; event < step->events + step->event_count;
             event++) {
            if (event->type == FRAY_EVENT_RETURN)
                losses->called_off[event->stack] = event->ships;
            else if (event->type == FRAY_EVENT_RETREATING &&
                     view->stacks[event->stack].presence == FRAY_ON_BOARD)
                losses->called_off[event->stack] = view->stacks[event->stack].condition.count;
        }
    }
}

ui_string losses_note(const ui_losses *losses, fray_stack_id id)
{
    const fray_view *view = losses->view;
    const fray_stack_view *stack = &view->stacks[id];
    const int32_t stayed = losses->called_off[id];
    if (stayed > 0)
        return string_format("Victory called off the retreat of %s ship%s",
                             format_amount(stayed).text, fray_plural(stayed));
    if (stack->presence == FRAY_TO_COME)
        return string_format("Never arrived: it was due in round %d", stack->arrives);
    int32_t pieces = 0;
    int32_t living = 0;
    for (fray_stack_id other = 0; other < view->stack_count; other++) {
        const fray_stack_view *piece = &view->stacks[other];
        if (piece->parent != id || piece->presence == FRAY_RESERVED)
            continue;
        if (has_escaped(view, other))
            return string_format("Escaped with %s ship%s", format_amount(piece->retreated).text,
                                 fray_plural(piece->retreated));
        pieces++;
        living += piece->presence != FRAY_DESTROYED;
    }
    if (pieces < 2)
        return (ui_string){""};
    return living > 0 ? string_format("Split into %d, with %d still alive", pieces, living)
                      : string_format("Split into %d, all destroyed", pieces);
}

static double height_with(const ui_losses *losses, double row_height, bool notes)
{
    const fray_view *view = losses->view;
    double heights[FRAY_SIDE_COUNT] = {0};
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *stack = &view->stacks[id];
        const bool noted = stack->is_colony || (notes && losses_note(losses, id).text[0]);
        if (!stack->is_half)
            heights[stack->side] += row_height + noted * NOTE_HEIGHT;
    }
    return FRAME_HEIGHT + greater(heights[FRAY_ATTACKER], heights[FRAY_DEFENDER]);
}

/* Where the notes would squeeze out the charts, they are only tooltips. */
static bool has_room_for_notes(const ui_losses *losses)
{
    return height_with(losses, LEAST_ROW, true) <= GREATEST_HEIGHT;
}

static double row_height_within(const ui_losses *losses, double room)
{
    const bool notes = has_room_for_notes(losses);
    int height = GREATEST_ROW;
    while (height > LEAST_ROW && height_with(losses, height, notes) > room)
        height--;
    return height;
}

double losses_height(const ui_losses *losses, double room)
{
    return height_with(losses, row_height_within(losses, room), has_room_for_notes(losses));
}

static void draw_header(ui_canvas *canvas, ui_box row)
{
    for (int index = COLUMN_COUNT - 1; index >= 0; index--)
        text_line(canvas, box_cut_right(&row, columns[index].width - HEADER_GAP, HEADER_GAP),
                  pen_right(FONT_BODY, COLOR_DIM), columns[index].title);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM), "Design");
}

static void show_damage(ui_gui *gui, ui_box *line, const fray_stack_view *stack, double damage)
{
    const ui_string amount = string_format("−%s", format_short_amount(ceil(damage)).text);
    ui_box box = box_cut_right(
        line, text_width(gui->canvas, FONT_BODY, amount.text) + HULL_ICON + 2 + GAP, 2);
    gui_tooltip(gui, box,
                string_format("Its top ship carries away %s damage, of %s hit points.",
                              format_tenths(damage).text,
                              format_amount(stack->design->hit_points).text)
                    .text);
    art_icon(gui->canvas, "hull", box_center(box_cut_left(&box, HULL_ICON, 2)), HULL_ICON,
             COLOR_DIM);
    text_line(gui->canvas, box, pen_left(FONT_BODY, COLOR_DIM), amount.text);
}

static void draw_note(ui_canvas *canvas, ui_box *room, double row_height, ui_color color,
                      const char *text)
{
    ui_box line = box_cut_top(room, NOTE_HEIGHT, 0);
    box_cut_left(&line, row_height, GAP);
    line.y -= 3;
    text_line(canvas, line, pen_left(FONT_BODY, color), text);
}

static void show_row(ui_gui *gui, ui_box row, const fray_stack_view *stack,
                     const fray_stack_outcome *fate)
{
    ui_canvas *canvas = gui->canvas;
    const double values[COLUMN_COUNT] = {fate->start, fate->survived, fate->retreated, fate->lost,
                                         fate->cost_lost};
    for (int index = COLUMN_COUNT - 1; index >= 0; index--)
        text_line(canvas, box_cut_right(&row, columns[index].width, 0),
                  pen_right(FONT_BOLD, values[index] > 0 ? columns[index].color : COLOR_FAINT),
                  format_for_column(values[index]).text);
    const ui_vec portrait = box_center(box_cut_left(&row, row.h, GAP));
    draw_stack_portrait(canvas, box_around(portrait, row.h - 2, row.h - 2), stack);
    row = box_around(box_center(row), row.w, 25);
    ui_box title = box_cut_top(&row, 19, 2);
    if (fate->damage > 0)
        show_damage(gui, &title, stack, fate->damage);
    text_line(canvas, title, pen_left(FONT_BOLD, COLOR_TEXT), fate->name);
    ui_box bar = row;
    const double length = bar.w - GAP;
    for (int index = SURVIVED; index <= LOST && fate->start > 0; index++)
        paint_box(canvas, box_cut_left(&bar, length * values[index] / fate->start, 0), 0,
                  color_fade(columns[index].color, 0.85));
}

static void show_colony(ui_gui *gui, ui_box *room, double row_height, const fray_stack_view *stack,
                        const fray_colony_outcome *colony)
{
    const ui_string name = string_format("%s bases", stack->name);
    const fray_stack_outcome bases = {.name = name.text,
                                      .start = stack->start,
                                      .survived = colony->bases,
                                      .lost = colony->bases_lost,
                                      .cost_lost = colony->bases_lost * stack->base->cost};
    show_row(gui, box_cut_top(room, row_height, 0), stack, &bases);
    draw_note(gui->canvas, room, row_height, colony->destroyed ? COLOR_DANGER : COLOR_DIM,
              string_format("%s %s population and %s factor%s",
                            colony->destroyed ? "Destroyed, with" : "The colony lost",
                            format_amount(colony->population_lost).text,
                            format_amount(colony->factories_lost).text,
                            colony->factories_lost == 1 ? "y" : "ies")
                  .text);
}

static void draw_title(ui_canvas *canvas, ui_box row, fray_side side, const char *name, bool won,
                       double cost)
{
    text_line(canvas, box_cut_right(&row, COST_ROOM, GAP), pen_right(FONT_BOLD, COLOR_TEXT),
              string_format("%s BC lost", format_amount(cost).text).text);
    const double badge_width = 76;
    const double width =
        lesser(text_width(canvas, FONT_HEADING, name), row.w - badge_width - MARGIN);
    text_line(canvas, box_cut_left(&row, width, MARGIN),
              pen_left(FONT_HEADING, color_of_side(side)), name);
    if (won) {
        const ui_box badge = box_cut_left(&row, badge_width, 0);
        paint_box(canvas, badge, badge.h / 2, color_of_side(side));
        text_line(canvas, badge, pen_center(FONT_BOLD, COLOR_SPACE), "Winner");
    }
}

void losses_show(ui_gui *gui, ui_box box, const ui_losses *losses, fray_side side)
{
    ui_canvas *canvas = gui->canvas;
    const fray_outcome *outcome = losses->outcome;
    const fray_view *view = losses->view;
    const fray_winner victory = side == FRAY_ATTACKER ? FRAY_ATTACKER_WINS : FRAY_DEFENDER_WINS;
    const double row_height = row_height_within(losses, box.h);
    ui_box room = gui_panel(gui, box);
    ui_box title = box_cut_top(&room, TITLE_HEIGHT - GAP, GAP);
    draw_emblem(
        canvas,
        box_around(box_center(box_cut_left(&title, row_height, GAP)), EMBLEM_SIZE, EMBLEM_SIZE),
        losses->scenario, side);
    draw_title(canvas, title, side, fleet_name(losses->scenario, side), outcome->winner == victory,
               outcome->sides[side].cost_lost);
    draw_header(canvas, box_cut_top(&room, HEADER_HEIGHT, 0));
    gui_rule(gui, &room, RULE_GAP);

    const fray_stack_outcome *fate = outcome->sides[side].stacks;
    for (fray_stack_id id = 0; id < view->stack_count; id++) {
        const fray_stack_view *stack = &view->stacks[id];
        if (stack->side != side || stack->is_half)
            continue;
        if (stack->is_colony) {
            show_colony(gui, &room, row_height, stack, &outcome->colony);
            continue;
        }
        const ui_box row = box_cut_top(&room, row_height, 0);
        show_row(gui, row, stack, fate++);
        if (is_marked(view, id))
            draw_objective_mark(canvas, (ui_vec){row.x + 2, row.y + 9}, 16, view->objective.type);
        const ui_string note = losses_note(losses, id);
        if (note.text[0] && has_room_for_notes(losses))
            draw_note(canvas, &room, row_height, COLOR_DIM, note.text);
        else if (note.text[0])
            gui_tooltip(gui, (ui_box){row.x, row.y, row.w / 4, row.h}, note.text);
    }
}
