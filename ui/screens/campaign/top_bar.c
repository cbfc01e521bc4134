/* The run's figures, and the buttons that are always there. */
#include "kit/draw/art.h"
#include "screens/campaign/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"

enum { BACK_WIDTH = 92, RACE_WIDTH = 150, SHEET_BUTTON_WIDTH = 98, ICON = 22, FIGURE_COUNT = 6 };

typedef struct figure {
    const char *icon;
    const char *name;
    ui_string value;
    ui_color color;
    ui_string tip;
} figure;

static figure tech_figure(const fray_tech *tech)
{
    ui_string tip = string_format("Each technology raises its field, which makes that field's "
                                  "parts smaller and cheaper.");
    double sum = 0;
    for (fray_field field = 0; field < FRAY_FIELD_COUNT; field++) {
        tip = string_format("%s\n%s %.0f", tip.text, tech_field_name(field), tech->level[field]);
        sum += tech->level[field];
    }
    return (figure){"hint", "Tech", format_tenths(sum / FRAY_FIELD_COUNT), COLOR_TEXT, tip};
}

static void show_figure(ui_gui *gui, ui_box box, const figure *shown)
{
    gui_tooltip(gui, box, shown->tip.text);
    (void)ring_stop(gui, shown->name, box, STOP_BUTTON);
    art_icon(gui->canvas, shown->icon, box_center(box_cut_left(&box, ICON, GAP)), ICON, COLOR_DIM);
    text_line(gui->canvas, box_cut_top(&box, 17, 0), pen_left(FONT_SMALL, COLOR_DIM), shown->name);
    text_line(gui->canvas, box, pen_left(FONT_BOLD, shown->color), shown->value.text);
}

static void show_figures(const fray_run_view *view, ui_gui *gui, ui_box row)
{
    const figure figures[FIGURE_COUNT] = {
        {"cost", "Money", format_cost(view->money), COLOR_ACCENT,
         string_format("Spend it on ships in the refit. It earns nothing while it waits.")},
        {"factory", "Income", string_format("+%s", format_cost(view->income).text), COLOR_TEXT,
         string_format("Your colonies pay this with the next jump. Settle or capture more to raise "
                       "it.")},
        {"advance", "Jump", string_format("%d", view->time + 1), COLOR_TEXT,
         string_format("Time is counted in jumps, and your rivals grow stronger with each.")},
        {"survive", "Spare time",
         string_format("%d jump%s", view->spare_time, fray_plural(view->spare_time)),
         view->spare_time <= 1 ? COLOR_DANGER : COLOR_TEXT,
         string_format("A defeat, a retreat or an invasion uses up one. Lose a jump with none to "
                       "spare, and the run is over.")},
        {"retreat", "Range",
         view->range > 0 ? string_format("%d ly", view->range) : string_format("No fleet"),
         COLOR_TEXT,
         string_format("The light years that all your warships can retreat, to a friendly system. "
                       "Better engines and fuel tanks extend it.")},
        tech_figure(&view->tech),
    };
    const double width = lesser(row.w / FIGURE_COUNT, 170);
    for (int index = 0; index < FIGURE_COUNT; index++)
        show_figure(gui, box_cut_left(&row, width - 4, 4), &figures[index]);
}

static void show_race(const fray_run_view *view, ui_gui *gui, ui_box box)
{
    gui_tooltip(gui, box, view->race->trait);
    (void)ring_stop(gui, "Your race", box, STOP_BUTTON);
    draw_race_emblem(gui->canvas, box_inset(box_cut_left(&box, box.h, 6), 3, 3),
                     view->race->race.text, OWN_SIDE);
    text_line(gui->canvas, box_cut_top(&box, 17, 0), pen_left(FONT_SMALL, COLOR_DIM),
              capitalised(fray_difficulty_name(view->difficulty)).text);
    text_line(gui->canvas, box, pen_left(FONT_BOLD, color_of_side(OWN_SIDE)), view->race->people);
}

static bool show_way_back(const ui_campaign *campaign, ui_gui *gui, ui_box box)
{
    ui_button button = {.label = "Map", .icon = "stars", .tip = "Choose another system"};
    if (!campaign->refitting)
        button = (ui_button){.label = "Menu", .icon = "menu", .tip = "Leave, and continue later"};
    button.key = SDLK_ESCAPE;
    return gui_button(gui, box, button);
}

bool top_bar_show(ui_campaign *campaign, ui_gui *gui, ui_box box)
{
    gui_panel(gui, box);
    ui_box row = box_inset(box, GAP, (box.h - BUTTON_HEIGHT) / 2);
    const bool goes_back = show_way_back(campaign, gui, box_cut_left(&row, BACK_WIDTH, PADDING));
    show_race(&campaign->view, gui, box_cut_left(&row, RACE_WIDTH, GAP));
    ui_box buttons = box_cut_right(&row, 2 * (SHEET_BUTTON_WIDTH + GAP) + BUTTON_HEIGHT, GAP);
    show_figures(&campaign->view, gui, row);
    if (gui_button(gui, box_cut_left(&buttons, SHEET_BUTTON_WIDTH, GAP),
                   (ui_button){.label = "Rivals",
                               .icon = "players",
                               .key = SDLK_r,
                               .tip = "Who stands in your way, and what they think of you"}))
        overlay_open(&campaign->screen.overlays, rivals_sheet, campaign);
    if (gui_button(
            gui, box_cut_left(&buttons, SHEET_BUTTON_WIDTH, GAP),
            (ui_button){.label = "News", .icon = "log", .key = SDLK_l, .tip = "All of the news"}))
        overlay_open(&campaign->screen.overlays, news_sheet, campaign);
    if (gui_tool(gui, buttons, "Controls", "help", 0, NULL))
        controls_list_open(campaign->screen.app);
    return goes_back;
}
