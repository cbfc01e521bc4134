/* The list of a design's parts. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/shipyard/state.h"
#include "shared/design_text.h"
#include "shared/reference/reference.h"

#include <assert.h>
#include <string.h>

enum {
    LABEL_WIDTH = 92,
    NUMBER_WIDTH = 52,
    COUNT_WIDTH = 92,
    MAX_WIDTH = 42,
    HELP_WIDTH = 22,
    SECTIONS = 3,
    SECTION_HEIGHT = HEADING_LINE + 4,
};

static void draw_heading(ui_canvas *canvas, ui_box row, const char *title, bool with_columns)
{
    text_line(canvas, row, pen_left(FONT_BOLD, COLOR_ACCENT), title);
    if (!with_columns)
        return;
    text_line(canvas, box_cut_right(&row, NUMBER_WIDTH, 0), pen_right(FONT_BODY, COLOR_DIM), "BC");
    text_line(canvas, row, pen_right(FONT_BODY, COLOR_DIM), "Space");
}

static void show_count(ui_shipyard *shipyard, ui_gui *gui, ui_box *row, ui_part_slot part_slot)
{
    static const char *const names[FRAY_MAX_WEAPONS] = {"Count 1", "Count 2", "Count 3", "Count 4"};
    const int32_t bank = (int32_t)part_slot - PART_SLOT_WEAPON;
    assert(bank >= 0 && bank < FRAY_MAX_WEAPONS);
    fray_design design = *library_selected_design(shipyard->library);
    const int32_t most =
        fray_design_most_weapons(library_catalogue(shipyard->library), &design, bank);
    int64_t count = design.weapons[bank].count;
    ui_box controls = box_cut_right(row, COUNT_WIDTH + 4 + MAX_WIDTH, 4);
    controls = box_around(box_center(controls), controls.w, lesser(controls.h, BUTTON_HEIGHT));
    const ui_box max = box_cut_right(&controls, MAX_WIDTH, 4);
    const bool stepped = gui_number_field(
        gui, controls, &count,
        (ui_number_field){.name = names[bank], .least = 1, .most = FRAY_MAX_MOUNTS});
    const bool filled = gui_button(
        gui, max,
        (ui_button){.label = "Max",
                    .tip = string_format("Fit %d, all there is room for", most).text,
                    .refusal = design.count_is_max[bank]
                                   ? "Its count is max, so it follows the room until you set one"
                               : most == 0     ? "There is no room for one"
                               : most == count ? "No more will fit"
                                               : NULL});
    design.weapons[bank].count = filled ? most : (int32_t)count;
    design.count_is_max[bank] = false;
    if (stepped || filled)
        shipyard_put(shipyard, &design, stepped ? names[bank] : NULL);
}

static void show_space_and_cost(const ui_shipyard *shipyard, ui_gui *gui, ui_box box,
                                ui_part_slot part_slot)
{
    const fray_fitting *fitting = part_slot_fitting(&shipyard->ratings, part_slot);
    if (part_slot == PART_SLOT_ENGINE) {
        const ui_string engines = format_narrow(shipyard->ratings.engines);
        gui_tooltip(gui, box,
                    "As many engines as the parts' power needs. Each part's space and cost "
                    "include its share of them.");
        text_line(
            gui->canvas, box, pen_right(FONT_BODY, COLOR_DIM),
            string_format("%s engine%s", engines.text, strcmp(engines.text, "1") == 0 ? "" : "s")
                .text);
    } else if (fitting->part) {
        text_line(gui->canvas, box_cut_right(&box, NUMBER_WIDTH, 0),
                  pen_right(FONT_BODY, COLOR_DIM), format_narrow(fitting->cost).text);
        if (part_slot != PART_SLOT_HULL)
            text_line(gui->canvas, box, pen_right(FONT_BOLD, COLOR_TEXT),
                      format_narrow((double)fitting->space).text);
    }
}

/* How a fitted part is marked, and the line of its tooltip that says why. */
typedef struct part_remark {
    const char *mark;
    ui_color ink;
    ui_string cause;
} part_remark;

static part_remark remark_on(const ui_shipyard *shipyard, const fray_part *part)
{
    if (part->hidden)
        return (part_remark){"! ", COLOR_DANGER, {"\nA pack has hidden this part"}};
    if (shipyard_lacks(shipyard, part))
        return (part_remark){"! ", COLOR_DANGER, {"\nThis side does not know it"}};
    if (part_is_advanced(part, &shipyard->ratings))
        return (part_remark){
            "* ", COLOR_ACCENT,
            string_format("\nAbove your tech: %s %d", tech_field_name(part->field), part->level)};
    return (part_remark){"", COLOR_TEXT, {""}};
}

static void show_part(ui_shipyard *shipyard, ui_gui *gui, ui_box box, ui_part_slot part_slot)
{
    const fray_part *part = part_slot_fitting(&shipyard->ratings, part_slot)->part;
    const part_remark remark = remark_on(shipyard, part);
    gui_tooltip(
        gui, box,
        string_format("%s\n%s%s", part->name, part_text(part).text, remark.cause.text).text);
    if (gui_choice_frame(gui, &box, part_slot_name(part_slot).text))
        part_picker_open(shipyard, part_slot);
    /* A tall window has room for what the part does. */
    const double line = font_line_height(FONT_BODY);
    if (box.h >= 2 * line + 4) {
        box = box_around(box_center(box), box.w, 2 * line);
        text_line(gui->canvas, box_cut_bottom(&box, line, 0), pen_left(FONT_BODY, COLOR_DIM),
                  part_text(part).text);
    }
    text_line(gui->canvas, box, pen_left(FONT_BOLD, remark.ink),
              string_format("%s%s", remark.mark, part->name).text);
}

static void show_empty_slot(ui_shipyard *shipyard, ui_gui *gui, ui_box box, ui_part_slot part_slot)
{
    const ui_touch touch = gui_touch(gui, part_slot_name(part_slot).text, box);
    const ui_color ink = touch.hovered ? COLOR_TEXT : color_mix(COLOR_DIM, COLOR_FAINT, 0.4);
    paint_box(gui->canvas, box, 6,
              color_fade(COLOR_RAISED, touch.hovered && !touch.held ? 1 : 0.2));
    paint_outline(gui->canvas, box, 6, 1, touch.hovered ? COLOR_FAINT : COLOR_EDGE);
    box = box_inset(box, 10, 0);
    art_icon(gui->canvas, "plus", box_center(box_cut_left(&box, 14, 6)), 14, ink);
    text_line(gui->canvas, box, pen_left(FONT_BODY, ink),
              part_slot < PART_SLOT_WEAPON   ? "Add one"
              : part_slot_is_bank(part_slot) ? "Add a weapon"
                                             : "Add a special");
    if (touch.clicked)
        part_picker_open(shipyard, part_slot);
}

static void show_part_slot(ui_shipyard *shipyard, ui_gui *gui, ui_box row, ui_part_slot part_slot)
{
    const fray_fitting *fitting = part_slot_fitting(&shipyard->ratings, part_slot);
    if (gui_hovers(gui, row) && fitting->space > 0)
        shipyard->pointed_part_slot = (int)part_slot;
    ui_box label = box_cut_left(&row, part_slot < PART_SLOT_WEAPON ? LABEL_WIDTH : 12, 0);
    paint_box(gui->canvas, box_inset(box_cut_left(&label, 4, GAP), 0, 6), 2,
              fitting->space > 0 ? part_slot_color(part_slot) : COLOR_EDGE);
    if (part_slot < PART_SLOT_WEAPON)
        text_line(gui->canvas, label, pen_left(FONT_BODY, COLOR_DIM),
                  part_slot_name(part_slot).text);
    show_space_and_cost(shipyard, gui, box_cut_right(&row, 2 * NUMBER_WIDTH - GAP, 0), part_slot);
    const ui_box help = box_cut_right(&row, HELP_WIDTH, 2);
    if (fitting->part &&
        gui_help_button(gui, help, fitting->part->name, "Look it up in the reference"))
        reference_open(shipyard->screen.app, fitting->part);
    if (part_slot_is_bank(part_slot) && fitting->part)
        show_count(shipyard, gui, &row, part_slot);
    (fitting->part ? show_part : show_empty_slot)(shipyard, gui, row, part_slot);
}

void parts_panel_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    ui_box room = gui_panel(gui, box);
    const double pitch =
        floor((room.h + 4 - SECTIONS * SECTION_HEIGHT - (SECTIONS - 1) * GAP) / PART_SLOT_COUNT);
    for (ui_part_slot part_slot = 0; part_slot < PART_SLOT_COUNT; part_slot++) {
        const char *title = part_slot == PART_SLOT_HULL      ? "Hull and systems"
                            : part_slot == PART_SLOT_WEAPON  ? "Weapon banks"
                            : part_slot == PART_SLOT_SPECIAL ? "Specials"
                                                             : NULL;
        if (title) {
            box_cut_top(&room, part_slot == PART_SLOT_HULL ? 0 : GAP, 0);
            draw_heading(gui->canvas, box_cut_top(&room, HEADING_LINE, 4), title,
                         part_slot == PART_SLOT_HULL);
        }
        show_part_slot(shipyard, gui, box_cut_top(&room, pitch - 4, 4), part_slot);
    }
}
