/* The sheet on which a side's known parts are chosen. */
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/custom/state.h"
#include "shared/design_text.h"

#include <stdlib.h>

enum {
    SHEET_WIDTH = 1120,
    SHEET_HEIGHT = 700,
    COLUMNS = 3,
    ROW = 28,
    LEVEL_WIDTH = 30,
    MODES_WIDTH = 520
};
enum { HULLS_TAB = FRAY_FIELD_COUNT, TAB_COUNT };

static fray_fleet *edited_fleet(const ui_custom *custom)
{
    return &tactical_of(custom)->fleets[custom->side];
}

/* A switch is on for a part that the side would know at any tech, so that only the lists move it.
 */
static bool is_switched_on(const fray_catalogue *catalogue, const fray_known_parts *known,
                           const fray_part *part)
{
    const fray_tech highest = fray_tech_of(FRAY_MAX_TECH);
    return fray_part_is_known(catalogue, known, &highest, part);
}

/* Lists a part only if it would not otherwise be as wanted. */
static fray_status switch_part(const fray_catalogue *catalogue, fray_known_parts *known,
                               const fray_part *part, bool on, fray_error *error)
{
    const fray_status status =
        fray_known_parts_set(known, catalogue, part->id.text, FRAY_UNLISTED, error);
    if (status != FRAY_OK || is_switched_on(catalogue, known, part) == on)
        return status;
    return fray_known_parts_set(known, catalogue, part->id.text,
                                on ? FRAY_LISTED_KNOWN : FRAY_LISTED_LACKED, error);
}

/* Going over to `knows` starts from what the side knew by its tech. Going back keeps only `lacks`.
 */
static fray_status change_mode(const fray_catalogue *catalogue, fray_fleet *fleet,
                               fray_error *error)
{
    const fray_known_parts before = fleet->known;
    fleet->known.only_listed = !before.only_listed;
    fray_status status = FRAY_OK;
    for (int32_t index = 0; status == FRAY_OK && index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (fray_known_parts_get(&before, part) == FRAY_LISTED_KNOWN)
            status =
                fray_known_parts_set(&fleet->known, catalogue, part->id.text, FRAY_UNLISTED, error);
        else if (!before.only_listed && part->family != FRAY_FAMILY_RACE &&
                 fray_part_is_available(catalogue, &before, &fleet->tech, part))
            status = switch_part(catalogue, &fleet->known, part, true, error);
    }
    return status;
}

static void finish_edit(ui_custom *custom, fray_status status, const fray_error *error)
{
    if (status == FRAY_OK) {
        document_commit(&custom->editor.document, NULL);
        return;
    }
    document_revert(&custom->editor.document);
    notice_warn(custom->screen.app, "The known parts cannot be changed so", error);
}

static bool is_on_tab(const ui_custom *custom, const fray_part *part)
{
    const bool listed = fray_known_parts_get(&edited_fleet(custom)->known, part) != FRAY_UNLISTED;
    if (part->family == FRAY_FAMILY_RACE || (!listed && (part->hidden || part->restricted)))
        return false;
    return custom->known_tab == (part->family == FRAY_FAMILY_HULL ? HULLS_TAB : (int)part->field);
}

/* Fills the screen's `parts` with those of the tab, by level. */
static void list_parts(ui_custom *custom)
{
    const fray_catalogue *catalogue = custom->editor.scenario->catalogue;
    custom->part_count = 0;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (!is_on_tab(custom, part))
            continue;
        int place = custom->part_count++;
        for (; place > 0 && custom->parts[place - 1]->level > part->level; place--)
            custom->parts[place] = custom->parts[place - 1];
        custom->parts[place] = part;
    }
}

/* Returns whether its switch was flipped. */
static bool show_part(const ui_custom *custom, ui_gui *gui, ui_box box, const fray_part *part)
{
    const fray_catalogue *catalogue = custom->editor.scenario->catalogue;
    const fray_fleet *fleet = edited_fleet(custom);
    bool on = is_switched_on(catalogue, &fleet->known, part);
    const bool above_tech = on && fleet->tech.level[part->field] > 0 &&
                            !fray_part_is_known(catalogue, &fleet->known, &fleet->tech, part);
    text_line(gui->canvas, box_cut_left(&box, LEVEL_WIDTH, GAP),
              pen_right(FONT_BODY, above_tech ? COLOR_ACCENT : COLOR_DIM),
              string_format("%s%d", above_tech ? "*" : "", SDL_max(part->level, 1)).text);
    return gui_switch(
        gui, box, part->name, &on,
        string_format("%s%s", part_text(part).text,
                      above_tech ? "\nAbove this side's tech, and so not known yet" : "")
            .text);
}

static void show_parts(ui_custom *custom, ui_gui *gui, ui_box room)
{
    list_parts(custom);
    const int rows = SDL_max((custom->part_count + COLUMNS - 1) / COLUMNS, (int)(room.h / ROW));
    const ui_box grid = scroll_begin(gui, &custom->known_scroll, room, (double)rows * ROW);
    const double width = grid.w / COLUMNS;
    const fray_part *flipped = NULL;
    for (int index = 0; index < custom->part_count; index++) {
        const div_t place = div(index, rows);
        const ui_box box = {grid.x + place.quot * width, grid.y + (double)place.rem * ROW,
                            width - GAP, ROW};
        if (box_overlap(box, room) > 0 && show_part(custom, gui, box, custom->parts[index]))
            flipped = custom->parts[index];
    }
    scroll_end(gui, &custom->known_scroll);
    if (!flipped)
        return;
    const fray_catalogue *catalogue = custom->editor.scenario->catalogue;
    fray_known_parts *known = &edited_fleet(custom)->known;
    fray_error error;
    finish_edit(
        custom,
        switch_part(catalogue, known, flipped, !is_switched_on(catalogue, known, flipped), &error),
        &error);
}

static void show_mode(ui_custom *custom, ui_gui *gui, ui_box row)
{
    static const char *const modes[] = {"Parts up to its tech", "Only chosen parts"};
    fray_fleet *fleet = edited_fleet(custom);
    int mode = fleet->known.only_listed;
    fray_error error;
    if (gui_segments(gui, box_cut_left(&row, MODES_WIDTH, MARGIN), modes, SDL_arraysize(modes),
                     &mode))
        finish_edit(custom, change_mode(custom->editor.scenario->catalogue, fleet, &error), &error);
    text_line(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
              mode ? "It knows the parts that are on, whatever its tech."
                   : "Switch off those that it lacks. A * is above its tech.");
}

static void show_tabs(ui_custom *custom, ui_gui *gui, ui_box row)
{
    const char *tabs[TAB_COUNT] = {[HULLS_TAB] = "Hulls"};
    for (fray_field field = 0; field < FRAY_FIELD_COUNT; field++)
        tabs[field] = tech_field_name(field);
    if (gui_segments(gui, row, tabs, TAB_COUNT, &custom->known_tab))
        custom->known_scroll.offset = 0;
}

static void show_footer(ui_custom *custom, ui_gui *gui, ui_box row)
{
    fray_known_parts *known = &edited_fleet(custom)->known;
    gui_done(gui, box_cut_right(&row, SHEET_BUTTON_WIDTH, GAP), "Done");
    if (gui_button(
            gui, box_cut_right(&row, SHEET_BUTTON_WIDTH, MARGIN),
            (ui_button){.label = "Reset",
                        .tip = "Every part up to its tech",
                        .refusal = fray_known_parts_given(known) ? NULL : "Nothing is changed"})) {
        *known = (fray_known_parts){.count = 0};
        document_commit(&custom->editor.document, NULL);
    }
    text_block(gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM),
               "Random fleets, counters, a colony's automatic parts and the shipyard use only "
               "known parts. "
               "Ships that are already in the fleet stay as they are.");
}

void known_parts_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    ui_box room = gui_sheet(gui, SHEET_WIDTH, SHEET_HEIGHT, "special",
                            string_format("What the %s knows", fray_side_name(custom->side)).text);
    show_mode(custom, gui, box_cut_top(&room, FORM_ROW, GAP));
    show_tabs(custom, gui, box_cut_top(&room, FORM_ROW, MARGIN));
    show_footer(custom, gui, box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN));
    show_parts(custom, gui, room);
}
