/* The admiral's hint in words, with the button that plays it. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"

enum { TITLE_HEIGHT = 30, CLOSE_WIDTH = 30, PLAY_WIDTH = 84, TEXT_GAP = 6, PARAGRAPH_GAP = 2 };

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
    case FRAY_ORDER_FORFEIT:
        break;
    }
    return string_format("end the turn");
}

enum { MOST_PARAGRAPHS = 5 };

typedef struct paragraph {
    bool is_order; /* or else what is said about one */
    ui_string text;
} paragraph;

/* Each order is followed by its reason. Returns how many paragraphs that makes. */
static int write_advice(const ui_panels *panels, const ui_advice *advice,
                        paragraph paragraphs[MOST_PARAGRAPHS])
{
    const fray_view *view = &panels->playback->scene.view;
    int count = 0;
    bool stepped_down = false;
    for (int index = 0; index < advice->count; index++) {
        const fray_order order = advice->choices[index].order;
        const ui_string what =
            string_format("%s%s. %s", index > 0 ? "then " : "", order_text(order, view).text,
                          order.type == FRAY_ORDER_RETREAT ? retreat_warning(panels).text : "");
        const char *why = advice->reasons[index].text;
        paragraphs[count++] = (paragraph){true, capitalised(what.text)};
        /* Why a turn ends says less than why the stack moved first. */
        if (index == 0 || order.type != FRAY_ORDER_END)
            paragraphs[count++] = (paragraph){
                false, why[0] ? string_format("%s.", capitalised(why).text)
                              : string_format("No move or shot is better than waiting here.")};
        stepped_down |= advice->choices[index].stepped_down;
    }
    if (stepped_down)
        paragraphs[count++] = (paragraph){false, string_format("%s", fray_stepped_down_text())};
    return count;
}

static ui_pen pen_for(const paragraph *shown)
{
    return shown->is_order ? pen_left(FONT_BOLD, COLOR_TEXT) : pen_left(FONT_BODY, COLOR_DIM);
}

static double height_of(ui_canvas *canvas, const paragraph *shown, double width)
{
    return text_block_height(canvas, pen_for(shown).font, width, shown->text.text) + PARAGRAPH_GAP;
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
    paragraph paragraphs[MOST_PARAGRAPHS] = {{true, {"Thinking…"}}, {false, {"Trying each plan."}}};
    const int count = ready ? write_advice(panels, &advice, paragraphs) : 2;
    const double width = side->w - 2 * MARGIN;
    double height = TITLE_HEIGHT + 2 * MARGIN + TEXT_GAP;
    for (int index = 0; index < count; index++)
        height += height_of(canvas, &paragraphs[index], width);
    const ui_box box = box_cut_bottom(side, height, GAP);
    gui_panel(gui, box);
    paint_outline(canvas, box, CORNER, 1.5, color_fade(COLOR_GOOD, 0.8));
    ui_box room = box_inset(box, MARGIN, MARGIN);
    show_title(panels, gui, box_cut_top(&room, TITLE_HEIGHT, TEXT_GAP), ready ? &advice : NULL);
    for (const paragraph *each = paragraphs; each < paragraphs + count; each++)
        text_block(canvas, box_cut_top(&room, height_of(canvas, each, width), 0), pen_for(each),
                   each->text.text);
}
