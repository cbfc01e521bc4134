/* The admiral's hint in words, with the button that plays it. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"

enum { TITLE_HEIGHT = 30, CLOSE_WIDTH = 30, PLAY_WIDTH = 84, TEXT_GAP = 6 };

static ui_string order_text(fray_order order, const fray_view *view)
{
    switch (order.type) {
    case FRAY_ORDER_MOVE:
        return string_format("move to the green square");
    case FRAY_ORDER_TELEPORT:
        return string_format("teleport to the green square");
    case FRAY_ORDER_FIRE:
        return string_format("fire %s at %s",
                             view->stacks[view->acting].banks[order.bank].weapon->name,
                             view->stacks[order.target].name);
    case FRAY_ORDER_RETREAT:
        return string_format("retreat this stack");
    case FRAY_ORDER_END:
    case FRAY_ORDER_BOMBARD:
        break;
    }
    return string_format("end the turn");
}

static ui_string advice_text(const ui_advice *advice, const fray_view *view)
{
    const ui_string first = capitalised(order_text(advice->choices[0].order, view).text);
    return advice->count == 1 ? string_format("%s.", first.text)
                              : string_format("%s, then %s.", first.text,
                                              order_text(advice_last_order(advice), view).text);
}

/* A move and the firing after it each have a line. Why a turn ends says less than why the stack
 * moved first. */
static ui_string reason_text(const ui_advice *advice)
{
    const char *first = advice->reasons[0].text;
    ui_string text;
    if (advice->count == 2 && advice_last_order(advice).type == FRAY_ORDER_FIRE)
        text = string_format("Move: %s.\nFire: %s.", first, advice->reasons[1].text);
    else if (first[0])
        text = string_format("%s.", capitalised(first).text);
    else
        text = string_format("No move or shot is better than waiting here.");
    return advice->choices[0].stepped_down
               ? string_format("%s\n%s", text.text, fray_stepped_down_text())
               : text;
}

static void show_title(ui_panels *panels, ui_gui *gui, ui_box row, const ui_advice *advice)
{
    if (gui_tool(gui, box_cut_right(&row, CLOSE_WIDTH, 4), "Close the hint", "close", SDLK_ESCAPE,
                 NULL))
        hint_close(&panels->orders->hint);
    const bool chosen = gui_button(gui, box_cut_right(&row, PLAY_WIDTH, 4),
                                   (ui_button){.label = "Play it",
                                               .primary = true,
                                               .key = panels->cursor.shown ? 0 : SDLK_RETURN,
                                               .tip = "Give this order",
                                               .refusal = advice ? NULL : "One moment"});
    if (chosen && advice)
        hint_play(panels->orders, advice);
    art_icon(gui->canvas, "hint", box_center(box_cut_left(&row, 18, 6)), 18, COLOR_GOOD);
    text_line(gui->canvas, row, pen_left(FONT_BOLD, COLOR_GOOD),
              advice && advice->choices[0].stepped_down ? "Hint" : "Admiral's hint");
}

void hint_panel_show(ui_panels *panels, ui_gui *gui, ui_box *side)
{
    if (!hint_is_open(panels->orders)) {
        hint_close(&panels->orders->hint);
        return;
    }
    ui_canvas *canvas = gui->canvas;
    ui_advice advice;
    const bool ready = hint_advice(panels->orders, &advice);
    const ui_string what =
        ready ? advice_text(&advice, &panels->playback->scene.view) : string_format("Thinking…");
    const ui_string why = ready ? reason_text(&advice) : string_format("Trying each plan.");
    const double width = side->w - 2 * MARGIN;
    const double what_height = text_block_height(canvas, FONT_BOLD, width, what.text);
    const double why_height = text_block_height(canvas, FONT_BODY, width, why.text);
    const ui_box box = box_cut_bottom(
        side, what_height + why_height + TITLE_HEIGHT + 2 * MARGIN + TEXT_GAP + 2, GAP);
    gui_panel(gui, box);
    paint_outline(canvas, box, CORNER, 1.5, color_fade(COLOR_GOOD, 0.8));
    ui_box room = box_inset(box, MARGIN, MARGIN);
    show_title(panels, gui, box_cut_top(&room, TITLE_HEIGHT, TEXT_GAP), ready ? &advice : NULL);
    text_block(canvas, box_cut_top(&room, what_height, 2), pen_left(FONT_BOLD, COLOR_TEXT),
               what.text);
    text_block(canvas, box_cut_top(&room, why_height, 0), pen_left(FONT_BODY, COLOR_DIM), why.text);
}
