/* The player's fleet: its designs, made in the shipyard, and how many of each are bought. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/input_field.h"
#include "screens/challenge/state.h"
#include "shared/portraits.h"
#include "shared/stack_tiles.h"

#include <string.h>

enum {
    ADD_WIDTH = 170,
    TALLEST_ROW = 100,
    ROW_GAP = 6,
    COUNT_WIDTH = 116,
    COST_WIDTH = 92,
    EDIT_WIDTH = 62,
    CONTROL_HEIGHT = 34,
    LINE = 19,
    LEAST_BOARD = 180,
};

/* What is left under the price of the next medal, or else under the budget. */
static int64_t budget_for_new_stack(const ui_challenge *challenge)
{
    const fray_challenge *terms = terms_of(challenge);
    const int64_t price = fray_challenge_price(terms, next_medal(terms, challenge->best));
    return SDL_max(1, (price > challenge->cost ? price : terms->budget) - challenge->cost);
}

/* What the stack costs now. A lone one gets the whole price of the medal that it is playing for. */
static int64_t budget_for_stack(const ui_challenge *challenge, int32_t stack)
{
    const fray_challenge *terms = terms_of(challenge);
    const fray_fleet *fleet = own_fleet(challenge);
    if (fleet->stack_count == 1)
        return fray_challenge_price(terms, fray_challenge_medal(terms, challenge->cost));
    return SDL_min(challenge->ship_costs[stack] * fleet->stacks[stack].count, terms->budget);
}

static void open_shipyard(ui_challenge *challenge, int32_t stack)
{
    const ui_design_request request = {.stack = stack,
                                       .budget = stack < 0 ? budget_for_new_stack(challenge)
                                                           : budget_for_stack(challenge, stack)};
    challenge->edited_stack = stack;
    navigation_call(challenge->screen.app,
                    (ui_destination){SCREEN_SHIPYARD, .battle = entry_of(challenge),
                                     .side = terms_of(challenge)->side, .request = &request});
}

void own_fleet_take_design(ui_challenge *challenge, const fray_design *design, int32_t ships)
{
    fray_fleet *fleet = own_fleet(challenge);
    const int32_t index =
        challenge->edited_stack >= 0 ? challenge->edited_stack : fleet->stack_count++;
    fleet->stacks[index] = (fray_stack){.design = *design, .count = ships};
    document_commit(&challenge->document, NULL);
}

static void remove_stack(ui_challenge *challenge, int32_t index)
{
    fray_fleet *fleet = own_fleet(challenge);
    fleet->stack_count--;
    memmove(&fleet->stacks[index], &fleet->stacks[index + 1],
            (size_t)(fleet->stack_count - index) * sizeof *fleet->stacks);
    document_commit(&challenge->document, NULL);
}

static void draw_cost(ui_canvas *canvas, ui_box box, int64_t each, int32_t count)
{
    box = box_around(box_center(box), box.w, 2 * LINE);
    text_line(canvas, box_cut_top(&box, LINE, 0), pen_right(FONT_BOLD, COLOR_TEXT),
              format_cost(each * count).text);
    text_line(canvas, box, pen_right(FONT_BODY, COLOR_DIM),
              string_format("%s each", format_amount((double)each).text).text);
}

static ui_box cut_control(ui_box *row, double width)
{
    return box_around(box_center(box_cut_right(row, width, ROW_GAP)), width, CONTROL_HEIGHT);
}

static void show_stack(ui_challenge *challenge, ui_gui *gui, ui_box row, int32_t index)
{
    fray_stack *stack = &own_fleet(challenge)->stacks[index];
    paint_box(gui->canvas, row, CORNER, color_fade(COLOR_RAISED, 0.45));
    row = box_inset(row, GAP, 3);
    const bool removed =
        gui_button(gui, cut_control(&row, CONTROL_HEIGHT),
                   (ui_button){.label = string_format("Remove %s", stack->design.name).text,
                               .icon = "close",
                               .icon_only = true});
    const bool edited = gui_button(
        gui, cut_control(&row, EDIT_WIDTH),
        (ui_button){.label = "Edit", .key = SDLK_1 + index, .tip = "Change it in the shipyard"});
    if (gui_count_field(gui, cut_control(&row, COUNT_WIDTH), &stack->count,
                        (ui_number_field){.name = string_format("Ships %d", index + 1).text,
                                          .least = 1,
                                          .most = FRAY_MAX_SHIPS}))
        document_commit(&challenge->document, &stack->count);
    draw_cost(gui->canvas, box_inset(box_cut_right(&row, COST_WIDTH + GAP, 0), GAP / 2.0, 0),
              challenge->ship_costs[index], stack->count);
    stack_tile_show(gui, row, entry_of(challenge), terms_of(challenge)->side, index);
    if (edited)
        open_shipyard(challenge, index);
    if (removed)
        remove_stack(challenge, index);
}

static void draw_no_ships(ui_canvas *canvas, ui_box room)
{
    ui_box box = box_around(box_center(room), lesser(room.w, 480), 180);
    art_icon(canvas, "hull", box_center(box_cut_top(&box, 56, PADDING)), 56, COLOR_FAINT);
    text_line(canvas, box_cut_top(&box, 30, 4), pen_center(FONT_HEADING, COLOR_TEXT),
              "No ships yet");
    text_block(canvas, box, pen_center(FONT_BODY, COLOR_DIM),
               "Look for the enemy's weakness, and design a ship to use it. The less your fleet "
               "costs, the better the medal. What you lose in the battle does not count.");
}

static void show_heading(ui_challenge *challenge, ui_gui *gui, ui_box row)
{
    const fray_side side = terms_of(challenge)->side;
    const int32_t count = own_fleet(challenge)->stack_count;
    draw_emblem(gui->canvas, box_inset(box_cut_left(&row, row.h, GAP), 4, 4), entry_of(challenge),
                side);
    if (gui_button(gui, box_cut_right(&row, ADD_WIDTH, PADDING),
                   (ui_button){.label = "Design a ship",
                               .icon = "plus",
                               .primary = count == 0,
                               .key = SDLK_n,
                               .tip = "From an empty hull or a stock design",
                               .refusal = count < FRAY_MAX_FLEET_STACKS
                                              ? NULL
                                              : "A fleet has at most six designs"}))
        open_shipyard(challenge, -1);
    text_cut(gui->canvas, &row, GAP, pen_right(FONT_BODY, COLOR_DIM),
             string_format("%d of %d designs", count, FRAY_MAX_FLEET_STACKS).text);
    text_line(gui->canvas, row, pen_left(FONT_HEADING, color_of_side(side)), "Your fleet");
}

void own_fleet_show(ui_challenge *challenge, ui_gui *gui, ui_box box)
{
    const fray_side side = terms_of(challenge)->side;
    const int rows = stack_tile_count(entry_of(challenge), side);
    const bool has_colony = rows > own_fleet(challenge)->stack_count;
    ui_box room = gui_panel(gui, box);
    show_heading(challenge, gui, box_cut_top(&room, BUTTON_HEIGHT, MARGIN));
    const double height =
        floor(lesser(TALLEST_ROW, (room.h + ROW_GAP) / SDL_max(rows, 1) - ROW_GAP));
    if (has_colony)
        stack_tile_show(gui, box_inset(box_cut_top(&room, height, ROW_GAP), GAP, 3),
                        entry_of(challenge), side, rows - 1);
    if (own_fleet(challenge)->stack_count == 0)
        draw_no_ships(gui->canvas, room);
    for (int32_t index = 0; index < own_fleet(challenge)->stack_count; index++)
        show_stack(challenge, gui, box_cut_top(&room, height, ROW_GAP), index);
    if (own_fleet(challenge)->stack_count == 0 || room.h < LEAST_BOARD)
        return;
    room = box_inset(room, 0, GAP);
    gui_tooltip(gui, board_fit(room).box, "The board as the battle opens");
    opening_board_draw(&challenge->board, gui->canvas, room);
}
