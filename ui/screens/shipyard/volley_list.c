/* What one volley would do to each of the enemy's stacks, and each of theirs to the design. */
#include "kit/draw/art.h"
#include "screens/shipyard/state.h"
#include "shared/design_text.h"
#include "shared/device_looks.h"
#include "shared/portraits.h"

static ui_string format_kills(double kills)
{
    return kills >= 0.005 && kills < 10 ? string_format("%.2f", kills) : format_narrow(kills);
}

static ui_string explain(const ui_volley *volley)
{
    if (!volley->possible)
        return string_format("It cannot be fired at this stack");
    if (volley->blocked)
        return string_format("No hit gets through the shield");
    if (volley->weapon.device != FRAY_DEVICE_NONE)
        return part_text(&volley->weapon);
    return string_format(
        "%.0f%% of shots hit. Damage and kills are means, for the whole stack firing "
        "once at close range.",
        100 * volley->hit_chance);
}

static double figure_width(ui_canvas *canvas)
{
    return text_width(canvas, FONT_BOLD, "00.0k") + 2;
}

static void show_volley(ui_gui *gui, ui_box row, const ui_volley *volley)
{
    const double width = figure_width(gui->canvas);
    const bool useful = volley->possible && !volley->blocked;
    const char *word = !volley->possible ? "no target"
                       : volley->blocked ? "shut out"
                                         : device_look(volley->weapon.device)->verb;
    gui_tooltip(gui, row, string_format("%s\n%s", volley->weapon.name, explain(volley).text).text);
    art_icon(gui->canvas, icon_of_part(&volley->weapon), box_center(box_cut_left(&row, 14, 6)), 14,
             COLOR_DIM);
    if (!word) {
        text_line(gui->canvas, box_cut_right(&row, width, 0), pen_right(FONT_BOLD, COLOR_TEXT),
                  format_kills(volley->kills).text);
        text_line(gui->canvas, box_cut_right(&row, width, 0), pen_right(FONT_BODY, COLOR_DIM),
                  format_narrow(volley->damage).text);
    } else {
        text_line(gui->canvas, box_cut_right(&row, 2 * width, 0),
                  pen_right(FONT_BODY, volley->blocked ? COLOR_DANGER : COLOR_DIM), word);
    }
    text_line(gui->canvas, row, pen_left(FONT_BODY, useful ? COLOR_TEXT : COLOR_DIM),
              volley->weapon.name);
}

static void show_volleys(ui_gui *gui, ui_box *room, const ui_volleys *volleys, const char *title,
                         fray_side side)
{
    ui_canvas *canvas = gui->canvas;
    const double line = font_line_height(FONT_BODY);
    ui_box row = box_cut_top(room, line, 0);
    text_line(canvas, box_cut_right(&row, figure_width(canvas), 0), pen_right(FONT_BODY, COLOR_DIM),
              "Kills");
    text_cut(canvas, &row, GAP, pen_right(FONT_BODY, COLOR_DIM), "Damage");
    text_line(canvas, row, pen_left(FONT_BOLD, color_of_side(side)), title);
    for (int32_t bank = 0; bank < volleys->count; bank++)
        show_volley(gui, box_cut_top(room, line, 0), &volleys->of[bank]);
    if (volleys->count == 0)
        text_line(canvas, box_cut_top(room, line, 0), pen_left(FONT_BODY, COLOR_FAINT), "Unarmed");
    box_cut_top(room, GAP, 0);
}

double volley_list_height(const ui_exchanges *exchanges)
{
    double height = -GAP;
    for (const ui_exchange *with = exchanges->with; with < exchanges->with + exchanges->count;
         with++)
        height += 2 * GAP + (2 + SDL_max(with->ours.count, 1) + SDL_max(with->theirs.count, 1)) *
                                font_line_height(FONT_BODY);
    return height;
}

void volley_list_show(ui_design_test *test, ui_gui *gui, ui_box box)
{
    const ui_exchanges *exchanges = &test->exchanges;
    const bool several = exchanges->count > 1;
    box.w += SCROLL_GUTTER - 2;
    ui_box room = scroll_begin(gui, &test->scroll, box, volley_list_height(exchanges));
    for (const ui_exchange *with = exchanges->with; with < exchanges->with + exchanges->count;
         with++) {
        show_volleys(gui, &room, &with->ours,
                     several ? string_format("At %s", with->enemy).text : "Your volley",
                     test_side(test));
        show_volleys(gui, &room, &with->theirs,
                     several ? string_format("From %s", with->enemy).text : "Their volley",
                     test->enemy.side);
    }
    scroll_end(gui, &test->scroll);
}
