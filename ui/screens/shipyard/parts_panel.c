/* The list of a design's parts. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/shipyard/state.h"
#include "shared/design_text.h"

#include <assert.h>
#include <string.h>

enum {
    LABEL_WIDTH = 92,
    FIGURE_WIDTH = 52,
    COUNT_WIDTH = 92,
    MAX_WIDTH = 42,
    SECTIONS = 3,
    SECTION_HEIGHT = HEADING_LINE + 4,
};

static void draw_heading(ui_canvas *canvas, ui_box row, const char *title, bool with_columns)
{
    text_line(canvas, row, pen_left(FONT_BOLD, COLOR_ACCENT), title);
    if (!with_columns)
        return;
    text_line(canvas, box_cut_right(&row, FIGURE_WIDTH, 0), pen_right(FONT_BODY, COLOR_DIM), "BC");
    text_line(canvas, row, pen_right(FONT_BODY, COLOR_DIM), "Space");
}

static void show_count(ui_shipyard *shipyard, ui_gui *gui, ui_box *row, ui_bay bay)
{
    static const char *const names[FRAY_MAX_WEAPONS] = {"Count 1", "Count 2", "Count 3", "Count 4"};
    const int32_t bank = (int32_t)bay - BAY_WEAPON;
    assert(bank >= 0 && bank < FRAY_MAX_WEAPONS);
    fray_design design = *yard_design(shipyard->yard);
    const int32_t most = fray_design_most_weapons(yard_catalogue(shipyard->yard), &design, bank);
    int64_t count = design.weapons[bank].count;
    const ui_box max = box_cut_right(row, MAX_WIDTH, 4);
    const bool stepped = gui_number_field(
        gui, box_cut_right(row, COUNT_WIDTH, 4), &count,
        (ui_number_field){.name = names[bank], .least = 1, .most = FRAY_MAX_MOUNTS});
    const bool filled =
        gui_button(gui, max,
                   (ui_button){.label = "Max",
                               .tip = phrase("Fit %d, all there is room for", most).text,
                               .refusal = most == 0       ? "There is no room for one"
                                          : most == count ? "No more will fit"
                                                          : NULL});
    design.weapons[bank].count = filled ? most : (int32_t)count;
    if (stepped || filled)
        shipyard_put(shipyard, &design, stepped ? names[bank] : NULL);
}

static void show_figures(const ui_shipyard *shipyard, ui_gui *gui, ui_box box, ui_bay bay)
{
    const fray_fitting *fitting = bay_fitting(&shipyard->ratings, bay);
    if (bay == BAY_ENGINE) {
        const ui_phrase engines = phrase_narrow(shipyard->ratings.engines);
        gui_tooltip(gui, box,
                    "As many engines as the parts' power needs. Each part's space and cost "
                    "include its share of them.");
        text_line(
            gui->canvas, box, pen_right(FONT_BODY, COLOR_DIM),
            phrase("%s engine%s", engines.text, strcmp(engines.text, "1") == 0 ? "" : "s").text);
    } else if (fitting->part) {
        text_line(gui->canvas, box_cut_right(&box, FIGURE_WIDTH, 0),
                  pen_right(FONT_BODY, COLOR_DIM), phrase_narrow(fitting->cost).text);
        if (bay != BAY_HULL)
            text_line(gui->canvas, box, pen_right(FONT_BOLD, COLOR_TEXT),
                      phrase_narrow((double)fitting->space).text);
    }
}

static void show_part(ui_shipyard *shipyard, ui_gui *gui, ui_box box, ui_bay bay)
{
    const fray_part *part = bay_fitting(&shipyard->ratings, bay)->part;
    const bool advanced = part_is_advanced(part, &shipyard->ratings);
    gui_tooltip(
        gui, box,
        phrase(
            "%s\n%s%s", part->name, words_for_part(part).text,
            advanced
                ? phrase("\nAbove your tech: %s %d", words_for_field(part->field), part->level).text
                : "")
            .text);
    if (gui_choice_frame(gui, &box, bay_name(bay).text))
        parts_offer(shipyard, bay);
    text_line(gui->canvas, box, pen_left(FONT_BOLD, advanced ? COLOR_ACCENT : COLOR_TEXT),
              phrase("%s%s", advanced ? "* " : "", part->name).text);
}

static void show_vacancy(ui_shipyard *shipyard, ui_gui *gui, ui_box box, ui_bay bay)
{
    const ui_touch touch = gui_touch(gui, bay_name(bay).text, box);
    const ui_color ink = touch.hovered ? COLOR_TEXT : color_mix(COLOR_DIM, COLOR_FAINT, 0.4);
    paint_box(gui->canvas, box, 6,
              color_fade(COLOR_RAISED, touch.hovered && !touch.held ? 1 : 0.2));
    paint_outline(gui->canvas, box, 6, 1, touch.hovered ? COLOR_FAINT : COLOR_EDGE);
    box = box_inset(box, 10, 0);
    art_icon(gui->canvas, "plus", box_center(box_cut_left(&box, 14, 6)), 14, ink);
    text_line(gui->canvas, box, pen_left(FONT_BODY, ink),
              bay < BAY_WEAPON   ? "Add one"
              : bay_is_bank(bay) ? "Add a weapon"
                                 : "Add a special");
    if (touch.clicked)
        parts_offer(shipyard, bay);
}

static void show_bay(ui_shipyard *shipyard, ui_gui *gui, ui_box row, ui_bay bay)
{
    const fray_fitting *fitting = bay_fitting(&shipyard->ratings, bay);
    if (gui_hovers(gui, row) && fitting->space > 0)
        shipyard->pointed_bay = (int)bay;
    ui_box label = box_cut_left(&row, bay < BAY_WEAPON ? LABEL_WIDTH : 12, 0);
    paint_box(gui->canvas, box_inset(box_cut_left(&label, 4, GAP), 0, 6), 2,
              fitting->space > 0 ? bay_color(bay) : COLOR_EDGE);
    if (bay < BAY_WEAPON)
        text_line(gui->canvas, label, pen_left(FONT_BODY, COLOR_DIM), bay_name(bay).text);
    show_figures(shipyard, gui, box_cut_right(&row, 2 * FIGURE_WIDTH, 2), bay);
    if (bay_is_bank(bay) && fitting->part)
        show_count(shipyard, gui, &row, bay);
    (fitting->part ? show_part : show_vacancy)(shipyard, gui, row, bay);
}

void fittings_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    const double pitch =
        floor((room.h + 4 - SECTIONS * SECTION_HEIGHT - (SECTIONS - 1) * GAP) / BAY_COUNT);
    for (ui_bay bay = 0; bay < BAY_COUNT; bay++) {
        const char *title = bay == BAY_HULL      ? "Hull and systems"
                            : bay == BAY_WEAPON  ? "Weapon banks"
                            : bay == BAY_SPECIAL ? "Specials"
                                                 : NULL;
        if (title) {
            box_cut_top(&room, bay == BAY_HULL ? 0 : GAP, 0);
            draw_heading(gui->canvas, box_cut_top(&room, HEADING_LINE, 4), title, bay == BAY_HULL);
        }
        show_bay(shipyard, gui, box_cut_top(&room, pitch - 4, 4), bay);
    }
}
