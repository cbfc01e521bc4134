/* One side's panel: its name, its cost and its stacks. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/custom/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"
#include "shared/stack_marks.h"

enum {
    EMBLEM_SIZE = 26,
    LEAST_COST_WIDTH = 80,
    COUNT_WIDTH = 116,
    LINE = 20,
    REMOVE_SIZE = 24,
    STACK_GAP = 6
};

/* It is lit while the side has a list. */
static void show_known_parts_button(ui_custom *custom, ui_gui *gui, ui_box box, fray_side side)
{
    const ui_string label = string_format("The %s's known parts", fray_side_name(side));
    if (!gui_button(gui, box,
                    (ui_button){.label = label.text,
                                .icon = "special",
                                .icon_only = true,
                                .primary = fray_known_parts_given(
                                    &tactical_of(custom)->fleets[side].known)}))
        return;
    custom->side = side;
    custom_open(custom, known_parts_sheet);
}

static void show_title(ui_custom *custom, ui_gui *gui, ui_box row, fray_side side)
{
    fray_fleet *fleet = &tactical_of(custom)->fleets[side];
    const ui_string role = capitalised(fray_side_name(side));
    const ui_string total = format_cost(custom->fleets.costs[side]);
    const double width = text_width(gui->canvas, FONT_HEADING, total.text);
    const ui_box cost = box_cut_right(&row, greater(LEAST_COST_WIDTH, ceil(width)), GAP);
    gui_tooltip(gui, cost,
                side == FRAY_DEFENDER && tactical_of(custom)->has_colony
                    ? "What the ships and the colony's bases cost"
                    : "What the ships cost");
    text_line(gui->canvas, cost, pen_right(FONT_HEADING, COLOR_TEXT), total.text);
    draw_emblem(gui->canvas, box_cut_left(&row, EMBLEM_SIZE, GAP), custom->editor.scenario, side);
    text_cut(gui->canvas, &row, MARGIN, pen_left(FONT_HEADING, color_of_side(side)), role.text);
    show_known_parts_button(custom, gui, box_cut_right(&row, row.h, GAP), side);
    if (gui_text_field(gui, row,
                       (ui_text_field){.name = string_format("%s Name", fray_side_name(side)).text,
                                       .text = fleet->name,
                                       .size = sizeof fleet->name,
                                       .placeholder = "Name this fleet",
                                       .font = FONT_BOLD})
            .changed)
        document_commit(&custom->editor.document, fleet->name);
}

static bool show_stack_button(ui_gui *gui, ui_box box, const char *name, const char *icon,
                              ui_color color, const char *tip)
{
    box = box_around(box_center(box), REMOVE_SIZE, REMOVE_SIZE);
    const ui_touch touch = gui_touch(gui, name, box);
    gui_tooltip(gui, box, tip);
    paint_box(gui->canvas, box, 6,
              touch.hovered ? color_fade(color, touch.held ? 0.12 : 0.22) : COLOR_RAISED);
    art_icon(gui->canvas, icon, box_center(box), 14, touch.hovered ? color : COLOR_DIM);
    return touch.clicked;
}

/* Cuts a column with two buttons off the row. Returns whether the stack is to be removed. */
static bool show_stack_buttons(ui_custom *custom, ui_gui *gui, ui_box *row, fray_side side,
                               int32_t index)
{
    ui_box column = box_cut_right(row, REMOVE_SIZE, 6);
    const ui_box upper = box_cut_top(&column, column.h / 2, 0);
    if (show_stack_button(
            gui, column, string_format("%s Edit %d", fray_side_name(side), index + 1).text,
            "arrival", COLOR_ACCENT, "Its name, round of arrival and starting damage"))
        stack_sheet_open(custom, side, index);
    return show_stack_button(gui, upper,
                             string_format("%s Remove %d", fray_side_name(side), index + 1).text,
                             "close", COLOR_DANGER, "Remove this stack");
}

static void draw_design(ui_canvas *canvas, ui_box box, const fray_stack *stack,
                        const fray_ratings *ratings, fray_side side)
{
    const fray_design *design = &stack->design;
    const ui_box portrait = box_cut_left(&box, box.h, GAP);
    if (ratings->hull.part)
        draw_ship_portrait(canvas, portrait, ratings, side);
    const ui_string arms =
        stack->damage > 0 ? string_format("%s damage taken. %s", format_tenths(stack->damage).text,
                                          armament_text(ratings).text)
                          : armament_text(ratings);
    const double lines = lesser(text_block_height(canvas, FONT_BODY, box.w, arms.text),
                                floor(box.h / LINE - 1) * LINE);
    /* A tall window has room for the ratings. */
    const double rating_lines =
        ratings->hull.part && box.h >= 5 * LINE && lines <= 2 * LINE ? 2 * LINE : 0;
    box = box_around(box_center(box), box.w, LINE + lines + rating_lines);
    if (rating_lines > 0)
        text_block(canvas, box_cut_bottom(&box, rating_lines, 0), pen_left(FONT_BODY, COLOR_FAINT),
                   ratings_text(ratings).text);
    ui_box title = box_cut_top(&box, LINE, 0);
    const ui_string price =
        ratings->valid ? format_cost(ratings->cost) : string_format("over-full");
    const double room = title.w - text_width(canvas, FONT_BODY, price.text) - GAP;
    text_line(canvas,
              box_cut_left(&title, lesser(room, text_width(canvas, FONT_BOLD, design->name)), GAP),
              pen_left(FONT_BOLD, COLOR_TEXT), design->name);
    title.w += 1;
    text_line(canvas, title, pen_left(FONT_BODY, ratings->valid ? COLOR_ACCENT : COLOR_DANGER),
              price.text);
    text_block(canvas, box, pen_left(FONT_BODY, COLOR_DIM), arms.text);
}

/* Its controls are named as in "attacker Count 1". Returns whether the stack is to be removed. */
static bool show_stack(ui_custom *custom, ui_gui *gui, ui_box box, fray_side side, int32_t index)
{
    fray_stack *stack = &tactical_of(custom)->fleets[side].stacks[index];
    const fray_ratings *ratings = &custom->fleets.ratings[side][index];
    paint_box(gui->canvas, box, 6, color_fade(COLOR_RAISED, 0.55));
    if (!ratings->valid)
        paint_outline(gui->canvas, box, 6, 1, color_fade(COLOR_DANGER, 0.6));
    box = box_inset(box, 6, 4);
    const bool removed = show_stack_buttons(custom, gui, &box, side, index);
    const fray_objective *objective = &tactical_of(custom)->objective;
    const bool marked = objective_stack(tactical_of(custom)) == stack;
    ui_box count_box = box_around(box_center(box_cut_right(&box, COUNT_WIDTH, GAP)), COUNT_WIDTH,
                                  FORM_ROW + LINE + 2);
    if (gui_count_field(
            gui, box_cut_top(&count_box, FORM_ROW, 2), &stack->count,
            (ui_number_field){
                .name = string_format("%s Count %d", fray_side_name(side), index + 1).text,
                .least = marked && objective->type == FRAY_OBJECTIVE_ESCAPE
                             ? SDL_max(objective->ships, 1)
                             : 1,
                .most = FRAY_MAX_SHIPS}))
        document_commit(&custom->editor.document, &stack->count);
    text_line(gui->canvas, count_box, pen_center(FONT_BODY, COLOR_DIM),
              format_cost(ratings->cost * stack->count).text);
    if (gui_hovers(gui, box))
        gui_tooltip(
            gui, box,
            string_format("%s\n%s%s%s", ratings_text(ratings).text, armament_text(ratings).text,
                          stack->design.description[0] ? "\n\n" : "", stack->design.description)
                .text);
    draw_design(gui->canvas, box, stack, ratings, side);
    draw_stack_marks(gui->canvas, box_cut_left(&box, box.h, 0), stack, side,
                     marked ? objective->type : FRAY_OBJECTIVE_NONE);
    return removed;
}

static bool show_add_button(ui_gui *gui, ui_box box, fray_side side)
{
    static const char label[] = "Add ships";
    ui_canvas *canvas = gui->canvas;
    const ui_color color = color_of_side(side);
    const ui_touch touch = gui_touch(gui, string_format("%s Add", fray_side_name(side)).text, box);
    paint_box(canvas, box, 6, color_fade(color, touch.hovered && !touch.held ? 0.16 : 0.07));
    paint_outline(canvas, box, 6, 1, color_fade(color, touch.hovered ? 0.9 : 0.45));
    ui_box face =
        box_around(box_center(box), text_width(canvas, FONT_BOLD, label) + LINE + GAP, box.h);
    art_icon(canvas, "plus", box_center(box_cut_left(&face, LINE, GAP - 1)), LINE - 2, color);
    text_line(canvas, face, pen_left(FONT_BOLD, color), label);
    return touch.clicked || gui_key(gui, side == FRAY_ATTACKER ? SDLK_a : SDLK_d);
}

/* Draws the picture and hint that fill an empty fleet's panel. */
static void draw_empty_fleet(ui_canvas *canvas, ui_box room, fray_side side)
{
    ui_box box = box_around(box_center(room), room.w * 0.75, 220);
    const ui_vec center = box_center(box_cut_top(&box, 150, MARGIN));
    shine_spot(canvas, center, 130, color_fade(color_of_side(side), 0.1));
    art_draw(canvas, (ui_sprite){.name = side == FRAY_ATTACKER ? "ship-large-1" : "ship-large-2",
                                 .side = side,
                                 .size = 150,
                                 .center = center,
                                 .angle = side == FRAY_ATTACKER ? 0 : M_PI,
                                 .transparency = 0.6});
    text_block(canvas, box, pen_center(FONT_BODY, COLOR_DIM),
               side == FRAY_ATTACKER
                   ? "Up to six stacks, from the stock designs, the shipyard or a file."
                   : "Up to six stacks, a colony with missile bases, or both.");
}

static void draw_free_slots(ui_canvas *canvas, ui_box room, double height, int32_t count)
{
    for (int32_t slot = 0; slot < count; slot++)
        paint_outline(canvas, box_cut_top(&room, height, STACK_GAP), 6, 1,
                      color_fade(COLOR_EDGE, 0.5));
}

void fleet_panel_show(ui_custom *custom, ui_gui *gui, ui_box box, fray_side side)
{
    const fray_fleet *fleet = &tactical_of(custom)->fleets[side];
    ui_box room = gui_panel(gui, box);
    show_title(custom, gui, box_cut_top(&room, FORM_ROW, 6), side);
    fleet_options_show(custom, gui, box_cut_top(&room, FORM_ROW + LINE + 2, MARGIN), side);
    const double height = (room.h + STACK_GAP) / FRAY_MAX_FLEET_STACKS - STACK_GAP;
    int32_t removed = -1;
    for (int32_t index = 0; index < fleet->stack_count; index++)
        if (show_stack(custom, gui, box_cut_top(&room, height, STACK_GAP), side, index))
            removed = index;
    if (fleet->stack_count < FRAY_MAX_FLEET_STACKS &&
        show_add_button(gui, box_cut_top(&room, height, STACK_GAP), side))
        design_picker_open(custom, side);
    if (fleet->stack_count == 0)
        draw_empty_fleet(gui->canvas, room, side);
    else
        draw_free_slots(gui->canvas, room, height, FRAY_MAX_FLEET_STACKS - fleet->stack_count - 1);
    if (removed >= 0)
        fleets_remove_stack(&custom->fleets, side, removed);
}
