#include "screens/result/charts.h"

#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/chart.h"
#include "shared/names.h"
#include "shared/portraits.h"

enum { TITLE_HEIGHT = 20, LEAST_ROW = 22, GREATEST_ROW = 34, NAME_WIDTH = 180, FIGURE_WIDTH = 56 };

static ui_box titled_panel(ui_gui *gui, ui_box box, const char *title, const char *note)
{
    ui_box room = gui_panel(gui, box);
    const ui_box row = box_cut_top(&room, TITLE_HEIGHT, 6);
    text_line(gui->canvas, row, pen_left(FONT_BOLD, COLOR_TEXT), title);
    text_line(gui->canvas, row, pen_right(FONT_BODY, COLOR_DIM), note);
    return room;
}

void strength_show(ui_gui *gui, ui_box box, const ui_tally *tally, const fray_scenario *scenario)
{
    ui_series series[FRAY_SIDE_COUNT];
    for (fray_side side = FRAY_ATTACKER; side <= FRAY_DEFENDER; side++)
        series[side] =
            (ui_series){fleet_name(scenario, side), color_of_side(side), tally->strength[side]};
    gui_chart(gui, box,
              &(ui_chart){.series = series,
                          .series_count = FRAY_SIDE_COUNT,
                          .point_count = tally->rounds + 1,
                          .step_name = "Round",
                          .unit = " BC"});
}

static ui_phrase describe(const ui_weapon_tally *tally)
{
    const fray_volley *sum = &tally->sum;
    ui_phrase text = phrase("%s damage, %s destroyed", phrase_amount(sum->damage).text,
                            phrase_amount(sum->kills).text);
    if (sum->shots > 0)
        text = phrase("%s shots, %s hit, %s absorbed, %s", phrase_amount((double)sum->shots).text,
                      phrase_amount((double)sum->hits).text, phrase_amount(sum->absorbed).text,
                      text.text);
    if (sum->population > 0)
        text = phrase("%s, %s population", text.text, phrase_amount(sum->population).text);
    return phrase("%s\n%s", tally->weapon->name, text.text);
}

static void show_weapon(ui_gui *gui, ui_box row, const ui_weapon_tally *tally, double most)
{
    ui_canvas *canvas = gui->canvas;
    const ui_color color = color_of_side(tally->side);
    const fray_volley *sum = &tally->sum;
    if (gui_hovers(gui, row))
        gui_tooltip(gui, row, describe(tally).text);
    art_icon(canvas, icon_of_part(tally->weapon), box_center(box_cut_left(&row, 18, GAP)), 16,
             color);
    text_line(canvas, box_cut_left(&row, lesser(NAME_WIDTH, row.w / 2), GAP),
              pen_left(FONT_BODY, COLOR_TEXT), tally->weapon->name);
    text_line(canvas, box_cut_right(&row, FIGURE_WIDTH, GAP),
              pen_right(FONT_BOLD, sum->damage > 0 ? COLOR_TEXT : COLOR_FAINT),
              phrase_in_column(sum->damage).text);
    if (sum->damage > 0) {
        ui_box bar = box_around(box_center(row), row.w, 10);
        bar.w = greater(3, bar.w * sum->damage / most);
        paint_box(canvas, bar, 3, color);
    } else {
        text_line(canvas, row, pen_left(FONT_BODY, COLOR_FAINT),
                  sum->population > 0
                      ? phrase("killed %s population", phrase_amount(sum->population).text).text
                  : sum->hits > 0 ? "nothing got through"
                                  : "never hit");
    }
}

void damage_show(ui_gui *gui, ui_box box, const ui_tally *tally, ui_scroll *scroll)
{
    ui_box room = titled_panel(gui, box, "Damage by weapon", "hull points");
    if (tally->weapon_count == 0) {
        text_line(gui->canvas, room, pen_center(FONT_BODY, COLOR_DIM), "No shot reached anyone.");
        return;
    }
    const double rows = clamp(floor(room.h / LEAST_ROW), 1, tally->weapon_count);
    const double height = lesser(floor(room.h / rows), GREATEST_ROW);
    room.w += SCROLL_GUTTER;
    room.h = rows * height;
    ui_box page = scroll_begin(gui, scroll, room, tally->weapon_count * height);
    for (int index = 0; index < tally->weapon_count; index++)
        show_weapon(gui, box_cut_top(&page, height, 0), &tally->weapons[index],
                    tally->weapons[0].sum.damage);
    scroll_end(gui, scroll);
}
