#include "screens/result/charts.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/chart.h"
#include "shared/display_names.h"
#include "shared/portraits.h"

enum { TITLE_HEIGHT = 20, LEAST_ROW = 22, GREATEST_ROW = 34, NAME_WIDTH = 180, DAMAGE_WIDTH = 56 };

static ui_box titled_panel(ui_gui *gui, ui_box box, const char *title, const char *unit)
{
    ui_box room = gui_panel(gui, box);
    const ui_box row = box_cut_top(&room, TITLE_HEIGHT, 6);
    text_line(gui->canvas, row, pen_left(FONT_BOLD, COLOR_TEXT), title);
    text_line(gui->canvas, row, pen_right(FONT_BODY, COLOR_DIM), unit);
    return room;
}

void strength_show(ui_gui *gui, ui_box box, const ui_totals *totals, const fray_scenario *scenario)
{
    ui_series series[FRAY_SIDE_COUNT];
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        series[side] =
            (ui_series){fleet_name(scenario, side), color_of_side(side), totals->strength[side]};
    gui_chart(gui, box,
              &(ui_chart){.series = series,
                          .series_count = FRAY_SIDE_COUNT,
                          .point_count = totals->rounds + 1,
                          .step_name = "Round",
                          .unit = " BC"});
}

static ui_string describe(const ui_weapon_totals *totals)
{
    const fray_volley *sum = &totals->sum;
    ui_string text = string_format("%s damage, %s destroyed", format_amount(sum->damage).text,
                                   format_amount(sum->kills).text);
    if (sum->shots > 0)
        text = string_format(
            "%s shots, %s hit, %s absorbed, %s", format_amount((double)sum->shots).text,
            format_amount((double)sum->hits).text, format_amount(sum->absorbed).text, text.text);
    if (sum->population > 0)
        text = string_format("%s, %s population", text.text, format_amount(sum->population).text);
    return string_format("%s\n%s", totals->weapon->name, text.text);
}

static void show_weapon(ui_gui *gui, ui_box row, const ui_weapon_totals *totals, double most)
{
    ui_canvas *canvas = gui->canvas;
    const ui_color color = color_of_side(totals->side);
    const fray_volley *sum = &totals->sum;
    if (gui_hovers(gui, row))
        gui_tooltip(gui, row, describe(totals).text);
    art_icon(canvas, icon_of_part(totals->weapon), box_center(box_cut_left(&row, 18, GAP)), 16,
             color);
    text_line(canvas, box_cut_left(&row, lesser(NAME_WIDTH, row.w / 2), GAP),
              pen_left(FONT_BODY, COLOR_TEXT), totals->weapon->name);
    text_line(canvas, box_cut_right(&row, DAMAGE_WIDTH, GAP),
              pen_right(FONT_BOLD, sum->damage > 0 ? COLOR_TEXT : COLOR_FAINT),
              format_for_column(sum->damage).text);
    if (sum->damage > 0) {
        ui_box bar = box_around(box_center(row), row.w, 10);
        bar.w = greater(3, bar.w * sum->damage / most);
        paint_box(canvas, bar, 3, color);
    } else {
        text_line(
            canvas, row, pen_left(FONT_BODY, COLOR_FAINT),
            sum->population > 0
                ? string_format("killed %s population", format_amount(sum->population).text).text
            : sum->hits > 0 ? "nothing got through"
                            : "never hit");
    }
}

void damage_show(ui_gui *gui, ui_box box, const ui_totals *totals, ui_scroll *scroll)
{
    ui_box room = titled_panel(gui, box, "Damage by weapon", "hull points");
    if (totals->weapon_count == 0) {
        text_line(gui->canvas, room, pen_center(FONT_BODY, COLOR_DIM), "No shot reached anyone.");
        return;
    }
    const double rows = clamp(floor(room.h / LEAST_ROW), 1, totals->weapon_count);
    const double height = lesser(floor(room.h / rows), GREATEST_ROW);
    room.w += SCROLL_GUTTER;
    room.h = rows * height;
    ui_box content = scroll_begin(gui, scroll, room, totals->weapon_count * height);
    for (int index = 0; index < totals->weapon_count; index++)
        show_weapon(gui, box_cut_top(&content, height, 0), &totals->weapons[index],
                    totals->weapons[0].sum.damage);
    scroll_end(gui, scroll);
}
