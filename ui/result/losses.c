#include "result/losses.h"

#include "draw/shapes.h"
#include "looks.h"

enum {
    TITLE_HEIGHT = 34,
    HEADER_HEIGHT = 24,
    ROW_HEIGHT = 46,
    NOTE_HEIGHT = 24,
    TOTAL_HEIGHT = 24,
    RULE_GAP = 6,
    PORTRAIT = 42,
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

static bool has_colony(const fray_outcome *outcome, fray_side side)
{
    return outcome->has_colony && side == FRAY_DEFENDER;
}

double losses_height(const fray_outcome *outcome, fray_side side)
{
    return 2 * PADDING + TITLE_HEIGHT + HEADER_HEIGHT + TOTAL_HEIGHT + 2 * (2 * RULE_GAP + 1) +
           outcome->sides[side].stack_count * ROW_HEIGHT +
           has_colony(outcome, side) * (ROW_HEIGHT + NOTE_HEIGHT);
}

static void draw_header(ui_canvas *canvas, ui_box row)
{
    for (int index = COLUMN_COUNT - 1; index >= 0; index--)
        text_line(canvas, box_cut_right(&row, columns[index].width, 0),
                  pen_right(FONT_BODY, COLOR_DIM), columns[index].title);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_DIM), "Design");
}

static void draw_row(ui_canvas *canvas, ui_box row, const fray_stack_view *stack,
                     const fray_stack_outcome *fate)
{
    const double figures[COLUMN_COUNT] = {fate->start, fate->survived, fate->retreated, fate->lost,
                                          fate->cost_lost};
    for (int index = COLUMN_COUNT - 1; index >= 0; index--)
        text_line(canvas, box_cut_right(&row, columns[index].width, 0),
                  pen_right(FONT_BOLD, figures[index] > 0 ? columns[index].color : COLOR_FAINT),
                  phrase_short_amount(figures[index]).text);
    const ui_vec portrait = box_center(box_cut_left(&row, PORTRAIT, 10));
    draw_stack_portrait(canvas, box_around(portrait, PORTRAIT, PORTRAIT), stack);
    row = box_inset(row, 0, 8);
    text_line(canvas, box_cut_top(&row, 20, 3), pen_left(FONT_BOLD, COLOR_TEXT), fate->name);
    ui_box bar = box_cut_top(&row, 5, 0);
    const double length = bar.w - GAP;
    for (int index = SURVIVED; index <= LOST && fate->start > 0; index++)
        paint_box(canvas, box_cut_left(&bar, length * figures[index] / fate->start, 0), 0,
                  color_fade(columns[index].color, 0.85));
}

static void draw_colony(ui_canvas *canvas, ui_box *room, const fray_stack_view *stack,
                        const fray_colony_outcome *colony)
{
    const ui_phrase name = phrase("%s bases", stack->name);
    const fray_stack_outcome bases = {.name = name.text,
                                      .start = stack->start,
                                      .survived = colony->bases,
                                      .lost = colony->bases_lost,
                                      .cost_lost = colony->bases_lost * stack->base->cost};
    draw_row(canvas, box_cut_top(room, ROW_HEIGHT, 0), stack, &bases);
    ui_box note = box_cut_top(room, NOTE_HEIGHT, 0);
    box_cut_left(&note, PORTRAIT, 10);
    text_line(canvas, note, pen_left(FONT_BODY, colony->destroyed ? COLOR_DANGER : COLOR_DIM),
              phrase("%s %s population and %s factories",
                     colony->destroyed ? "Destroyed, with" : "The colony lost",
                     phrase_amount(colony->population_lost).text,
                     phrase_amount(colony->factories_lost).text)
                  .text);
}

static void draw_title(ui_canvas *canvas, ui_box row, fray_side side, const char *name, bool won)
{
    if (won) {
        const ui_box badge = box_inset(box_cut_right(&row, 76, GAP), 0, 2);
        paint_box(canvas, badge, badge.h / 2, color_of_side(side));
        text_line(canvas, badge, pen_center(FONT_BOLD, COLOR_SPACE), "Winner");
    }
    text_line(canvas, row, pen_left(FONT_HEADING, color_of_side(side)), name);
}

void losses_show(ui_gui *gui, ui_box box, const fray_outcome *outcome, const fray_view *view,
                 fray_side side, const char *name)
{
    ui_canvas *canvas = gui->canvas;
    const fray_side_outcome *losses = &outcome->sides[side];
    const fray_winner victory = side == FRAY_ATTACKER ? FRAY_ATTACKER_WINS : FRAY_DEFENDER_WINS;
    ui_box room = gui_panel(gui, box);
    draw_title(canvas, box_cut_top(&room, TITLE_HEIGHT - GAP, GAP), side, name,
               outcome->winner == victory);
    draw_header(canvas, box_cut_top(&room, HEADER_HEIGHT, 0));
    gui_rule(gui, &room, RULE_GAP);

    const fray_stack_outcome *fate = losses->stacks;
    for (const fray_stack_view *stack = view->stacks; stack < view->stacks + view->stack_count;
         stack++) {
        if (stack->side == side && stack->is_colony)
            draw_colony(canvas, &room, stack, &outcome->colony);
        else if (stack->side == side)
            draw_row(canvas, box_cut_top(&room, ROW_HEIGHT, 0), stack, fate++);
    }

    ui_box total = box_cut_bottom(&room, TOTAL_HEIGHT + 2 * RULE_GAP + 1, 0);
    gui_rule(gui, &total, RULE_GAP);
    text_line(canvas, total, pen_left(FONT_BODY, COLOR_DIM), "Cost of the battle");
    text_line(canvas, total, pen_right(FONT_HEADING, COLOR_TEXT),
              phrase("%s BC", phrase_amount(losses->cost_lost).text).text);
}
