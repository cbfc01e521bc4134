#include "screens/result/review_turn.h"

#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "screens/result/choice_board.h"
#include "screens/result/review_chart.h"
#include "screens/result/review_text.h"
#include "screens/result/totals.h"

enum { LINE = 22, WORDS_HEIGHT = 42, TRY_WIDTH = 200, WATCH_WIDTH = 110, CHANCE_WIDTH = 150 };

typedef struct shown_turn {
    const ui_findings *findings;
    const fray_reviewed_turn *turn;
    fray_view view; /* before its opening step */
} shown_turn;

static fray_choice orders_of(const fray_replay *replay, const fray_reviewed_turn *turn)
{
    fray_choice given = {
        .order_count = SDL_min(turn->last_step - turn->first_step + 1, FRAY_MAX_CHOICE_ORDERS)};
    for (int32_t index = 0; index < given.order_count; index++)
        given.orders[index] = fray_replay_step(replay, turn->first_step + index)->order;
    return given;
}

static const char *title_of_played(const shown_turn *shown)
{
    return shown->findings->is_players && shown->turn->side == shown->findings->side
               ? "Your orders"
               : "The orders given";
}

/* One of a fault's two choices. */
static void show_choice(ui_gui *gui, ui_box room, const shown_turn *shown,
                        const fray_choice *choice, const char *title, ui_color color)
{
    ui_canvas *canvas = gui->canvas;
    const fray_side side = shown->findings->side;
    ui_box heading = box_cut_top(&room, LINE, 4);
    text_line(canvas, box_cut_right(&heading, CHANCE_WIDTH, GAP), pen_right(FONT_BOLD, color),
              string_format("%ld%% to win", lround(100 * choice->chance)).text);
    text_line(canvas, heading, pen_left(FONT_BOLD, COLOR_TEXT), title);
    const ui_box losses = box_cut_bottom(&room, LINE - 2, 0);
    text_line(canvas, losses, pen_left(FONT_BODY, COLOR_DIM),
              string_format("Then, on average: %s BC destroyed, %s BC lost",
                            format_for_column(greater(choice->losses[!side], 0)).text,
                            format_for_column(greater(choice->losses[side], 0)).text)
                  .text);
    gui_tooltip(gui, losses,
                "Both fleets' mean losses when the battle is played on from here, on other dice");
    const ui_box words = box_cut_bottom(&room, WORDS_HEIGHT, 6);
    const ui_string text = choice_text(choice, &shown->view);
    text_block(canvas, words, pen_left(FONT_BODY, COLOR_TEXT), text.text);
    if (text_block_height(canvas, FONT_BODY, words.w, text.text) > words.h)
        gui_tooltip(gui, words, text.text);
    choice_board_show(gui, room, &shown->view, choice, color);
}

static void show_fault(ui_gui *gui, ui_box room, const shown_turn *shown)
{
    const fray_reviewed_turn *turn = shown->turn;
    ui_string worth = grade_text(shown->findings, turn);
    if (turn->fortune != FRAY_FORTUNE_ORDINARY)
        worth = string_format("%s The dice then %s %ld.", worth.text,
                              turn->fortune == FRAY_FORTUNE_GOOD ? "gave" : "took",
                              labs(lround(100 * luck_of(turn))));
    text_line(gui->canvas, box_cut_top(&room, LINE, GAP), pen_left(FONT_BODY, COLOR_TEXT),
              worth.text);
    const ui_box left = box_cut_left(&room, room.w / 2 - PADDING, 2 * PADDING);
    show_choice(gui, left, shown, &turn->played, title_of_played(shown), color_of_turn(turn));
    show_choice(gui, room, shown, &turn->advised, "The admiral's orders", COLOR_GOOD);
}

static void draw_paragraph(ui_canvas *canvas, ui_box *room, const char *title, const char *text)
{
    text_line(canvas, box_cut_top(room, LINE, 2), pen_left(FONT_BOLD, COLOR_DIM), title);
    const double height = lesser(text_block_height(canvas, FONT_BODY, room->w, text), room->h);
    text_block(canvas, box_cut_top(room, height, PADDING), pen_left(FONT_BODY, COLOR_TEXT), text);
}

static void show_faultless(ui_gui *gui, ui_box room, const shown_turn *shown)
{
    const fray_reviewed_turn *turn = shown->turn;
    const fray_choice given = orders_of(shown->findings->match->replay, turn);
    choice_board_show(gui, box_cut_left(&room, room.w * 0.56, 2 * PADDING), &shown->view, &given,
                      color_of_side(turn->side));
    ui_string orders = choice_text(&given, &shown->view);
    if (turn->side == shown->findings->side)
        orders = string_format("%s %s", orders.text, grade_text(shown->findings, turn).text);
    draw_paragraph(gui->canvas, &room, "Win chance",
                   string_format("%.0f%% before this turn, and %.0f%% after it.",
                                 100 * turn->chance_before, 100 * turn->chance_after)
                       .text);
    draw_paragraph(gui->canvas, &room, title_of_played(shown), orders.text);
    draw_paragraph(gui->canvas, &room, "Luck", luck_text(shown->findings, turn, &shown->view).text);
}

static ui_turn_request show_heading(ui_gui *gui, ui_box row, const shown_turn *shown)
{
    const fray_reviewed_turn *turn = shown->turn;
    const bool again = gui_button(
        gui, box_cut_right(&row, TRY_WIDTH, GAP),
        (ui_button){.label = "Try again from here",
                    .icon = "undo",
                    .primary = is_fault(turn),
                    .key = SDLK_t,
                    .tip = "Take over just before these orders. A win then earns no medal.",
                    .refusal = shown->findings->match->origin.campaign_battle
                                   ? "In a campaign, what has happened stands"
                                   : NULL});
    const bool watch = gui_button(
        gui, box_cut_right(&row, WATCH_WIDTH, GAP),
        (ui_button){
            .label = "Watch", .icon = "play", .key = SDLK_w, .tip = "See this turn played"});
    draw_turn_mark(gui->canvas, box_center(box_cut_left(&row, TURN_MARK_SIZE, GAP)), turn);
    text_cut(gui->canvas, &row, MARGIN, pen_left(FONT_HEADING, color_of_turn(turn)),
             turn_title(shown->findings, turn));
    text_cut(gui->canvas, &row, MARGIN, pen_left(FONT_BODY, COLOR_DIM),
             string_format("Round %d", turn->round).text);
    text_line(gui->canvas, row, pen_left(FONT_BOLD, color_of_side(turn->side)),
              shown->view.stacks[turn->stack].name);
    return again ? REQUEST_TRY_AGAIN : watch ? REQUEST_WATCH : REQUEST_NOTHING;
}

ui_turn_request review_turn_show(ui_gui *gui, ui_box box, const ui_findings *findings,
                                 const fray_reviewed_turn *turn)
{
    shown_turn shown = {.findings = findings, .turn = turn};
    fray_replay_view(findings->match->replay, opening_step(turn) - 1, &shown.view);
    ui_box room = gui_panel(gui, box);
    const ui_turn_request request =
        show_heading(gui, box_cut_top(&room, BUTTON_HEIGHT, is_fault(turn) ? 2 : MARGIN), &shown);
    if (is_fault(turn))
        show_fault(gui, room, &shown);
    else
        show_faultless(gui, room, &shown);
    return request;
}
