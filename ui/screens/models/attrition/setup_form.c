/* The form in which the fleets, the garrison and the hit chances are edited. */
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "kit/widgets/input_field.h"
#include "screens/models/attrition/state.h"

#include <string.h>

enum {
    UNSET = FRAY_ATTRITION_UNSET,
    NUMBER_WIDTH = 118,
    TIGHT_GAP = 4,
    LABEL_WIDTH = 70,
    SECTION_GAP = 9,
    NEW_FLEET_SHIPS = 10,
    NEW_GARRISON_SHIPS = 15,
    SHEET_WIDTH = 400,
    SHEET_LABEL_WIDTH = 200,
};

typedef enum holder { HELD_BY_NOBODY, HELD_BY_DEFENDER, HELD_BY_NEUTRALS } holder;

/* One pass over the form. What it changes is committed at its end. */
typedef struct setup_form {
    ui_attrition *screen;
    ui_gui *gui;
    fray_attrition *setup;
    bool changed;
    const void *subject;
} setup_form;

static void record_change(setup_form *form, const void *subject)
{
    form->changed = true;
    form->subject = subject;
}

static void commit(const setup_form *form)
{
    if (form->changed)
        model_page_commit(&form->screen->model_page, form->subject);
}

static void edit_number(setup_form *form, ui_box box, int32_t *number, const char *name,
                        int32_t most, const char *tip)
{
    if (gui_count_field(form->gui, box, number, (ui_number_field){name, 0, most, 1, tip}))
        record_change(form, number);
}

static void edit_name(setup_form *form, ui_box box, ui_text_field field)
{
    field.size = FRAY_NAME_SIZE;
    if (gui_text_field(form->gui, box, field).changed)
        record_change(form, field.text);
}

static void edit_hit_chance(setup_form *form, ui_box row, int32_t *percent, const char *whose,
                            int32_t usual)
{
    const ui_box number_box = box_cut_right(&row, NUMBER_WIDTH, GAP);
    bool fixed = *percent != UNSET;
    if (gui_switch(form->gui, row, string_format("Fix %s hit chance", whose).text, &fixed,
                   "Otherwise it is 50%, and 10 more for each multiple of the enemy's ships up to "
                   "four. A garrison adds another 10.")) {
        *percent = fixed ? usual : UNSET;
        record_change(form, NULL);
    }
    if (fixed)
        edit_number(form, number_box, percent, string_format("%s hit chance", whose).text, 100,
                    "Per cent");
    else
        text_line(form->gui->canvas, number_box, pen_center(FONT_BODY, COLOR_FAINT), "By numbers");
}

static void show_course(void *owner, ui_gui *gui)
{
    ui_model_page *model_page = owner;
    ui_attrition *screen = (ui_attrition *)model_page;
    setup_form form = {screen, gui, edited_setup(screen), false, NULL};
    fray_attrition_fleet *fleet =
        &form.setup->sides[screen->chosen.side].fleets[screen->chosen.index];
    ui_box room = gui_sheet(
        gui, SHEET_WIDTH, SHEET_FRAME + 4 * FORM_PITCH + BUTTON_HEIGHT, "stars",
        fleet->name[0] ? fleet->name : string_format("Fleet %d", screen->chosen.index + 1).text);
    edit_number(&form, form_row(gui, &room, SHEET_LABEL_WIDTH, "Origin, across", NULL),
                &fleet->from.x, "Origin x", FRAY_ATTRITION_MAX_COORDINATE, NULL);
    edit_number(&form, form_row(gui, &room, SHEET_LABEL_WIDTH, "Origin, down", NULL),
                &fleet->from.y, "Origin y", FRAY_ATTRITION_MAX_COORDINATE, NULL);
    edit_number(&form, form_row(gui, &room, SHEET_LABEL_WIDTH, "Turns still to fly", NULL),
                &fleet->turns, "Turns", FRAY_ATTRITION_MAX_COUNT, "It fights only if this is 0");
    const int32_t trip = fray_attrition_turns(form.setup->system, fleet->from);
    text_line(gui->canvas, box_cut_top(&room, FORM_ROW, GAP), pen_left(FONT_BODY, COLOR_DIM),
              string_format("If beaten, it is %d turn%s from home.", trip, fray_plural(trip)).text);
    gui_done(gui, box_cut_right(&room, NUMBER_WIDTH, 0), "Done");
    commit(&form);
}

static void edit_fleet(setup_form *form, ui_box row, fray_side which, int32_t index)
{
    fray_attrition_side *side = &form->setup->sides[which];
    fray_attrition_fleet *fleet = &side->fleets[index];
    const ui_string title = string_format("%s fleet %d", fray_side_name(which), index + 1);
    const bool removed = gui_tool(form->gui, box_cut_right(&row, FORM_ROW, TIGHT_GAP),
                                  string_format("Remove %s", title.text).text, "close", 0, NULL);
    if (gui_button(form->gui, box_cut_right(&row, FORM_ROW, TIGHT_GAP),
                   (ui_button){.label = string_format("Course of %s", title.text).text,
                               .icon = "stars",
                               .icon_only = true,
                               .primary = fleet->turns > 0})) {
        form->screen->chosen = (ui_fleet_choice){which, index};
        overlay_open(&form->screen->model_page.screen.overlays, show_course,
                     &form->screen->model_page);
    }
    const ui_box ships = box_cut_right(&row, NUMBER_WIDTH, TIGHT_GAP);
    edit_name(form, row,
              (ui_text_field){.name = string_format("Name of %s", title.text).text,
                              .text = fleet->name,
                              .placeholder = string_format("Fleet %d", index + 1).text});
    edit_number(form, ships, &fleet->ships, string_format("Ships of %s", title.text).text,
                FRAY_MAX_SHIPS, "Ships");
    if (removed) {
        memmove(fleet, fleet + 1, (size_t)(--side->fleet_count - index) * sizeof *fleet);
        record_change(form, NULL);
    }
}

/* Cuts off the row that names a section, and draws a stripe in its owner's colour. */
static ui_box heading_row(const setup_form *form, ui_box *room, ui_color color)
{
    ui_box row = box_cut_top(room, FORM_ROW, GAP);
    paint_box(form->gui->canvas, box_cut_left(&row, 4, GAP), 2, color);
    return row;
}

static void edit_side(setup_form *form, ui_box *room, fray_side which)
{
    fray_attrition_side *side = &form->setup->sides[which];
    const ui_string title = capitalised(fray_side_name(which));
    ui_box row = heading_row(form, room, color_of_side(which));
    const bool full = side->fleet_count == FRAY_ATTRITION_MAX_FLEETS;
    if (gui_tool(form->gui, box_cut_right(&row, FORM_ROW, GAP),
                 string_format("Add %s fleet", fray_side_name(which)).text, "plus", 0,
                 full ? "A side has no room for more fleets" : NULL)) {
        side->fleets[side->fleet_count++] =
            (fray_attrition_fleet){.ships = NEW_FLEET_SHIPS, .from = fray_attrition_home(which)};
        record_change(form, NULL);
    }
    text_line(form->gui->canvas, box_cut_left(&row, LABEL_WIDTH, GAP),
              pen_left(FONT_BOLD, color_of_side(which)), title.text);
    edit_name(
        form, row,
        (ui_text_field){
            .name = title.text, .text = side->name, .placeholder = "Name", .font = FONT_BOLD});
    for (int32_t index = 0; index < side->fleet_count; index++)
        edit_fleet(form, box_cut_top(room, FORM_ROW, TIGHT_GAP), which, index);
    const int32_t *starts = form->screen->playback.starts;
    const bool only_garrison = starts[FRAY_ATTRITION_DEFENDING_FLEETS] == 0;
    const int32_t ships[] = {
        starts[FRAY_ATTRITION_ATTACKING_FLEETS],
        starts[only_garrison ? FRAY_ATTRITION_GARRISON : FRAY_ATTRITION_DEFENDING_FLEETS]};
    edit_hit_chance(form, box_cut_top(room, FORM_ROW, 0), &side->hit_percent,
                    string_format("%s's", fray_side_name(which)).text,
                    fray_attrition_hit_percent(ships[which], ships[!which],
                                               which == FRAY_DEFENDER && only_garrison));
    gui_rule(form->gui, room, SECTION_GAP);
}

static void edit_last_system(setup_form *form, ui_box row)
{
    fray_attrition_elsewhere *elsewhere = &form->setup->elsewhere;
    bool last = elsewhere->fleets_in_flight == 0 &&
                (elsewhere->systems[FRAY_ATTACKER] == 0 || elsewhere->systems[FRAY_DEFENDER] == 0);
    if (!gui_switch(form->gui, row, "A capture can end the game", &last,
                    "The loser has no other system, and no other fleet is in flight. A fleet that "
                    "retreats from here still keeps the game going."))
        return;
    const int32_t count = last ? 0 : UNSET;
    *elsewhere = (fray_attrition_elsewhere){{count, count}, count};
    record_change(form, NULL);
}

static void edit_system(setup_form *form, ui_box *room)
{
    static const char *const holders[] = {"No garrison", "Defender's", "Neutral"};
    fray_attrition *setup = form->setup;
    int held = setup->garrison == UNSET ? HELD_BY_NOBODY
               : setup->neutral         ? HELD_BY_NEUTRALS
                                        : HELD_BY_DEFENDER;
    ui_box row = heading_row(form, room, COLOR_ACCENT);
    text_line(form->gui->canvas, box_cut_left(&row, LABEL_WIDTH, GAP),
              pen_left(FONT_BOLD, COLOR_ACCENT), "System");
    edit_name(form, row,
              (ui_text_field){.name = "System",
                              .text = setup->system_name,
                              .placeholder = "Name",
                              .font = FONT_BOLD});
    if (gui_segments(form->gui, box_cut_top(room, FORM_ROW, TIGHT_GAP), holders, 3, &held)) {
        setup->neutral = held == HELD_BY_NEUTRALS;
        if (held == HELD_BY_NOBODY || setup->garrison == UNSET)
            setup->garrison = held == HELD_BY_NOBODY ? UNSET : NEW_GARRISON_SHIPS;
        record_change(form, NULL);
    }
    if (held == HELD_BY_NOBODY)
        return;
    row = box_cut_top(room, FORM_ROW, TIGHT_GAP);
    edit_number(form, box_cut_right(&row, NUMBER_WIDTH, GAP), &setup->garrison, "Garrison",
                FRAY_MAX_SHIPS, NULL);
    text_line(form->gui->canvas, row, pen_left(FONT_BODY, COLOR_DIM), "Ships in the garrison");
    if (setup->neutral)
        edit_hit_chance(form, box_cut_top(room, FORM_ROW, TIGHT_GAP), &setup->neutral_hit_percent,
                        "neutrals'", fray_attrition_hit_percent(1, 1, true));
    edit_last_system(form, box_cut_top(room, FORM_ROW, 0));
}

static double form_height(const fray_attrition *setup)
{
    enum { HEADINGS = 3, FIXED_ROWS = 3 };
    const int32_t rows = FIXED_ROWS + setup->sides[FRAY_ATTACKER].fleet_count +
                         setup->sides[FRAY_DEFENDER].fleet_count +
                         (setup->garrison == UNSET ? 0 : 2 + setup->neutral);
    return HEADINGS * FORM_PITCH + rows * (FORM_ROW + TIGHT_GAP) +
           2 * (2 * SECTION_GAP - TIGHT_GAP);
}

void setup_form_show(ui_attrition *screen, ui_gui *gui, ui_box box)
{
    setup_form form = {screen, gui, edited_setup(screen), false, NULL};
    ui_box panel = gui_panel(gui, box);
    panel.w += SCROLL_GUTTER - 2;
    ui_box room = scroll_begin(gui, &screen->editor_scroll, panel, form_height(form.setup));
    edit_side(&form, &room, FRAY_ATTACKER);
    edit_side(&form, &room, FRAY_DEFENDER);
    edit_system(&form, &room);
    scroll_end(gui, &screen->editor_scroll);
    commit(&form);
}
