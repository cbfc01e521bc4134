#include "screens/result/spoils.h"

#include "kit/draw/art.h"
#include "shared/campaign_game.h"

enum { PANEL_WIDTH = 250, ICON_SIZE = 18 };

static void draw_figure(ui_canvas *canvas, ui_box row, const char *icon, const char *label,
                        ui_color color, const char *figure)
{
    art_icon(canvas, icon, box_center(box_cut_left(&row, ICON_SIZE, GAP)), ICON_SIZE, COLOR_DIM);
    text_cut(canvas, &row, GAP, pen_right(FONT_BOLD, color), figure);
    text_line(canvas, row, pen_left(FONT_BODY, COLOR_TEXT), label);
}

static void draw_gain(ui_canvas *canvas, ui_box row, const char *icon, const char *label,
                      int64_t gain)
{
    draw_figure(canvas, row, icon, label, gain > 0 ? COLOR_GOOD : COLOR_FAINT,
                gain > 0 ? string_format("+%s", format_cost(gain).text).text : "None");
}

void spoils_show(const ui_app *app, const ui_match *match, ui_gui *gui, ui_box *row)
{
    const fray_run *run = campaign_game_run(app);
    const int32_t number = match->origin.campaign_battle;
    fray_run_view view;
    if (!number || !run || fray_run_look(run, &view) != FRAY_OK || number > view.battle_count ||
        fray_run_is_over(view.phase))
        return;
    const fray_run_battle *battle = &view.battles[number - 1];
    ui_box room = gui_panel(gui, box_cut_right(row, PANEL_WIDTH, MARGIN));
    const double height = room.h / 3;
    draw_gain(gui->canvas, box_cut_top(&room, height, 0), "scrap", "Salvage", battle->salvage);
    draw_gain(gui->canvas, box_cut_top(&room, height, 0), "cost", "Reward", battle->reward);
    draw_figure(gui->canvas, room, "time", "Jumps to spare",
                view.spare_time > 1 ? COLOR_TEXT : COLOR_DANGER,
                format_amount(view.spare_time).text);
}
