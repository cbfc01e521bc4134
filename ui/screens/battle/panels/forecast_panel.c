/* The inspector and the forecast for the stack that is pointed at. The forecast is in the side
 * column, so that it hides nothing of the board. */
#include "screens/battle/panels/panels.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "screens/battle/panels/danger_marks.h"
#include "screens/battle/panels/forecast_text.h"
#include "screens/battle/panels/inspector.h"
#include "shared/portraits.h"

enum {
    LINE = 19,
    TITLE_HEIGHT = 22,
    CHART_HEIGHT = 24,
    RULE_GAP = 5,
    INDENT = 22,
    TEXT_WIDTH = 250,
    LEAST_LOG_HEIGHT = 90,
};

/* All cards have the height of the tallest, unless that takes more than this of the column. */
#define MOST_STEADY_SHARE 0.6

/* How much is left out for want of room. */
typedef enum brevity {
    IN_FULL,
    IDLE_BANKS_IN_BRIEF, /* those that do not fire have only their results and warnings */
    ALL_IN_BRIEF,        /* and the rest lose the make-up of their hit chance */
} brevity;

typedef struct forecast_layout {
    ui_canvas *canvas;
    ui_forecast_text forecast_text;
    brevity brevity;
    fray_reach reach; /* of the target */
} forecast_layout;

static ui_pen pen_of(ui_tone tone, bool fires)
{
    switch (tone) {
    case TONE_RESULT:
    case TONE_SPREAD:
        return fires ? pen_left(FONT_BOLD, COLOR_GOOD) : pen_left(FONT_BODY, COLOR_TEXT);
    case TONE_CAUTION:
        return pen_left(FONT_BODY, COLOR_ACCENT);
    case TONE_FUTILE:
        return pen_left(FONT_BOLD, COLOR_DANGER);
    case TONE_ADVANTAGE:
    case TONE_STRENGTH:
    case TONE_PLAIN:
        break;
    }
    return pen_left(FONT_BODY, COLOR_DIM);
}

static double text_height(const forecast_layout *layout, const ui_bank_text *bank_text,
                          const ui_forecast_line *line)
{
    if (line->tone == TONE_STRENGTH)
        return bank_text->fires || layout->brevity == IN_FULL ? LINE : 0;
    if (line->tone != TONE_ADVANTAGE)
        return LINE;
    if (layout->brevity >= (bank_text->fires ? ALL_IN_BRIEF : IDLE_BANKS_IN_BRIEF))
        return 0;
    return text_block_height(layout->canvas, FONT_BODY, TEXT_WIDTH, line->text);
}

static bool has_chart(const forecast_layout *layout, const ui_bank_text *bank_text,
                      const ui_forecast_line *line)
{
    return line->tone == TONE_SPREAD && bank_text->spread.bar_count > 1 &&
           (bank_text->fires || layout->brevity == IN_FULL);
}

static double forecast_height(const forecast_layout *layout)
{
    double height = 2 * PADDING + TITLE_HEIGHT + LINE - 4;
    for (int index = 0; index < layout->forecast_text.count; index++) {
        const ui_bank_text *bank_text = &layout->forecast_text.banks[index];
        height += 2 * RULE_GAP + 1 + LINE;
        for (const ui_forecast_line *line = bank_text->lines;
             line < bank_text->lines + bank_text->line_count; line++)
            height += text_height(layout, bank_text, line) +
                      has_chart(layout, bank_text, line) * CHART_HEIGHT;
    }
    return height;
}

static void draw_chart(ui_canvas *canvas, ui_box box, const ui_spread *spread, ui_color color)
{
    const ui_string fewest = format_short_amount(spread->fewest);
    text_cut(canvas, &box, 6, pen_left(FONT_BODY, COLOR_DIM), fewest.text);
    const double width = lesser(20, (box.w - 50) / spread->bar_count);
    double tallest = 0;
    for (int bar = 0; bar < spread->bar_count; bar++)
        tallest = greater(tallest, spread->bars[bar]);
    for (int bar = 0; bar < spread->bar_count; bar++) {
        ui_box column = box_inset(box_cut_left(&box, width - 2, 2), 0, 2);
        const double height = greater(1, column.h * spread->bars[bar] / tallest);
        paint_box(canvas, box_cut_bottom(&column, height, 0), 1, color);
    }
    box.x += 4;
    text_line(canvas, box, pen_left(FONT_BODY, COLOR_DIM), format_short_amount(spread->most).text);
}

static void draw_bank(const forecast_layout *layout, ui_box *room, const ui_bank_text *bank_text)
{
    ui_canvas *canvas = layout->canvas;
    const ui_color ink = bank_text->fires ? COLOR_TEXT : COLOR_DIM;
    ui_box row = box_cut_top(room, LINE, 0);
    art_icon(canvas, icon_of_part(bank_text->weapon),
             box_center(box_cut_left(&row, 15, INDENT - 15)), 15,
             bank_text->fires ? COLOR_ACCENT : COLOR_FAINT);
    if (bank_text->hit_chance > 0) {
        const ui_string chance = string_format("%.0f%% hit", 100 * bank_text->hit_chance);
        text_cut(canvas, &row, 6, pen_right(FONT_BOLD, ink), chance.text);
    }
    text_line(canvas, row, pen_left(FONT_BOLD, ink), bank_text->weapon->name);

    box_cut_left(room, INDENT, 0);
    for (const ui_forecast_line *line = bank_text->lines;
         line < bank_text->lines + bank_text->line_count; line++) {
        const ui_box box = box_cut_top(room, text_height(layout, bank_text, line), 0);
        if (box.h > 0)
            text_block(canvas, box, pen_of(line->tone, bank_text->fires), line->text);
        if (has_chart(layout, bank_text, line))
            draw_chart(canvas, box_cut_top(room, CHART_HEIGHT, 0), &bank_text->spread,
                       bank_text->fires ? color_fade(COLOR_GOOD, 0.75) : COLOR_FAINT);
    }
    box_cut_left(room, -INDENT, 0);
}

static void draw_forecast(const forecast_layout *layout, ui_gui *gui, ui_box box,
                          const fray_stack_view *target)
{
    const ui_region outside = canvas_clip(gui->canvas, box);
    ui_box room = gui_panel(gui, box);
    room.y -= 2;
    text_line(gui->canvas, box_cut_top(&room, TITLE_HEIGHT, 0), pen_left(FONT_BOLD, COLOR_ACCENT),
              string_format("Forecast against %s", target->name).text);
    reach_draw_legend(gui->canvas, box_cut_top(&room, LINE, 0), &layout->reach);
    for (int index = 0; index < layout->forecast_text.count; index++) {
        gui_rule(gui, &room, RULE_GAP);
        draw_bank(layout, &room, &layout->forecast_text.banks[index]);
    }
    gui->canvas->clip = outside;
}

/* When room is short, the log is left out first, then the inspector, then the details. Only a
 * finger can reach these panels while a forecast shows, so only its input needs them laid out. */
static bool show_forecast(ui_panels *panels, ui_gui *gui, ui_box *side)
{
    const fray_view *view = &panels->playback->scene.view;
    const ui_click_plan *plan = &panels->pointing.plan;
    if (plan->target == FRAY_NO_STACK || !human_may_order_stack(panels->orders) ||
        !(canvas_is_visible(gui->canvas) || gui->finger.in_use))
        return false;
    forecast_layout layout = {.canvas = gui->canvas};
    forecast_text_write(&layout.forecast_text, &panels->forecasts, match_battle(panels->match),
                        view, plan);
    if (layout.forecast_text.count == 0)
        return false;
    const fray_stack_view *target = &view->stacks[plan->target];
    while (layout.brevity < ALL_IN_BRIEF && forecast_height(&layout) > side->h)
        layout.brevity++;
    const double height = lesser(forecast_height(&layout), side->h);
    const fray_stack_id subject = stack_card_subject(panels);
    const double inspector = inspector_height_within(gui->canvas, &view->stacks[subject], side->w,
                                                     side->h - height - GAP);
    if (inspector > 0)
        stack_card_show(panels, gui, box_cut_top(side, inspector, GAP), subject);
    fray_battle_reach(match_battle(panels->match), plan->target, &layout.reach);
    const bool room_for_log = side->h - height - GAP >= LEAST_LOG_HEIGHT;
    draw_forecast(&layout, gui, box_cut_top(side, room_for_log ? height : side->h, GAP), target);
    return true;
}

void forecast_panel_show(ui_panels *panels, ui_gui *gui, ui_box *side)
{
    const fray_view *view = &panels->playback->scene.view;
    if (view->acting != FRAY_NO_STACK)
        panels->last_acting = view->acting;
    if (view->stack_count == 0)
        return;
    stack_card_take_input(panels, gui);
    if (show_forecast(panels, gui, side))
        return;
    const fray_stack_id subject = stack_card_subject(panels);
    double height = inspector_height(gui->canvas, view, side->w);
    if (height > side->h * MOST_STEADY_SHARE)
        height = inspector_height_within(gui->canvas, &view->stacks[subject], side->w, side->h);
    if (height > 0)
        stack_card_show(panels, gui, box_cut_top(side, height, GAP), subject);
}
