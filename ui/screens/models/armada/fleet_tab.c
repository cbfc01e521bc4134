/* One side's fleets: their names, levels and units. */
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "kit/widgets/input_field.h"
#include "screens/models/armada/state.h"

#include <string.h>

enum { COUNT_WIDTH = 140, UNIT_PITCH = 34, LABEL_HEIGHT = 20, SECTION_HEIGHT = 28 };

static bool tool(ui_gui *gui, ui_box *row, const char *label, const char *icon, const char *refusal)
{
    return gui_tool(gui, box_cut_right(row, FORM_ROW, 4), label, icon, 0, refusal);
}

/* A new fleet has the levels of the one that was being edited. */
static void add_fleet(ui_armada *screen, fray_armada_side *side, int32_t *chosen)
{
    const fray_armada_tech tech =
        side->fleet_count > 0 ? side->fleets[*chosen].tech : (fray_armada_tech){0};
    *chosen = side->fleet_count++;
    side->fleets[*chosen] = (fray_armada_fleet){.tech = tech};
    model_page_commit(&screen->model_page, NULL);
}

static void remove_fleet(ui_armada *screen, fray_armada_side *side, int32_t *chosen)
{
    side->fleet_count--;
    memmove(&side->fleets[*chosen], &side->fleets[*chosen + 1],
            (size_t)(side->fleet_count - *chosen) * sizeof *side->fleets);
    *chosen = SDL_max(0, *chosen - 1);
    model_page_commit(&screen->model_page, NULL);
}

static void show_fleet_row(ui_armada *screen, ui_gui *gui, ui_box row, fray_armada_side *side,
                           int32_t *chosen)
{
    const int32_t count = side->fleet_count;
    const char *alone = count < 2 ? "This side has no other fleet" : NULL;
    if (tool(gui, &row, "Remove this fleet", "close", count == 0 ? "This side has no fleet" : NULL))
        remove_fleet(screen, side, chosen);
    if (tool(gui, &row, "Add a fleet", "plus",
             count == FRAY_ARMADA_MAX_FLEETS
                 ? string_format("A side has at most %d fleets", FRAY_ARMADA_MAX_FLEETS).text
                 : NULL))
        add_fleet(screen, side, chosen);
    if (tool(gui, &row, "Next fleet", "step-forward", alone))
        *chosen = *chosen + 1 < count ? *chosen + 1 : 0;
    text_line(gui->canvas, box_cut_right(&row, 58, 4), pen_center(FONT_BODY, COLOR_DIM),
              string_format("%d of %d", SDL_min(*chosen + 1, count), count).text);
    if (tool(gui, &row, "Previous fleet", "step-back", alone))
        *chosen = (*chosen > 0 ? *chosen : count) - 1;
    if (side->fleet_count == 0)
        return;
    char *name = side->fleets[*chosen].name;
    if (gui_text_field(gui, row,
                       (ui_text_field){.name = "Fleet name",
                                       .text = name,
                                       .size = FRAY_NAME_SIZE,
                                       .placeholder = string_format("Fleet %d", *chosen + 1).text})
            .changed)
        model_page_commit(&screen->model_page, name);
}

static void show_levels(ui_armada *screen, ui_gui *gui, ui_box *room, fray_armada_tech *tech)
{
    const struct {
        const char *name;
        int32_t *level;
        const char *tip;
    } fields[] = {
        {"Weapons", &tech->weapons, "Each level adds a tenth to every unit's attack"},
        {"Shielding", &tech->shielding, "Each level adds a tenth to every unit's shield"},
        {"Armor", &tech->armor, "Each level adds a tenth to every unit's hull"},
    };
    ui_box row = box_cut_top(room, LABEL_HEIGHT + FORM_ROW, GAP);
    const double width = (row.w - 2 * GAP) / 3;
    for (size_t index = 0; index < SDL_arraysize(fields); index++) {
        ui_box cell = box_cut_left(&row, width, GAP);
        text_line(gui->canvas, box_cut_top(&cell, LABEL_HEIGHT, 0),
                  pen_center(FONT_BODY, COLOR_DIM), fields[index].name);
        model_page_edit_count(&screen->model_page, gui, cell, fields[index].level,
                              (ui_number_field){.name = fields[index].name,
                                                .most = FRAY_ARMADA_MAX_LEVEL,
                                                .tip = fields[index].tip});
    }
}

/* A unit's ratings in this fleet, and its rapid fire against the enemies that are present. */
static ui_string about_unit(const ui_armada *screen, fray_side side, const fray_armada_fleet *fleet,
                            int32_t index)
{
    const fray_armada *armada = armada_of(screen);
    const fray_armada_type *type = &armada->types[index];
    const fray_armada_strength strength =
        fray_armada_strength_under(&armada->rules, type, &fleet->tech);
    ui_string about =
        string_format("Attack %s, shield %s, hull %s\nCargo %s",
                      format_amount(strength.attack).text, format_amount(strength.shield).text,
                      format_amount(strength.hull).text, format_amount(type->cargo).text);
    const char *joint = "\nRapid fire here: ";
    for (int32_t target = 0; target < armada->type_count && armada->rules.rapid_fire; target++) {
        if (type->rapid_fire[target] == 1 || screen->counts.left[!side][0][target] == 0)
            continue;
        about = string_format("%s%s%s ×%d", about.text, joint, armada->types[target].name,
                              type->rapid_fire[target]);
        joint = ", ";
    }
    return about;
}

static void show_units(ui_armada *screen, ui_gui *gui, ui_box *list, fray_side side,
                       fray_armada_kind kind)
{
    fray_armada *armada = armada_of(screen);
    fray_armada_fleet *fleet = &armada->sides[side].fleets[screen->fleets[side]];
    text_line(gui->canvas, box_cut_top(list, SECTION_HEIGHT, 0), pen_left(FONT_BOLD, COLOR_ACCENT),
              kind == FRAY_ARMADA_SHIP ? "Ships" : "Defences");
    for (int32_t type = 0; type < armada->type_count; type++) {
        if (armada->types[type].kind != kind || fray_armada_type_is_replaced(armada, type))
            continue;
        ui_box row = box_cut_top(list, FORM_ROW, UNIT_PITCH - FORM_ROW);
        const bool absent = fleet->units[type] == 0;
        model_page_edit_count(
            &screen->model_page, gui, box_inset(box_cut_right(&row, COUNT_WIDTH, GAP), 0, 1),
            &fleet->units[type],
            (ui_number_field){.name = armada->types[type].id.text, .most = FRAY_ARMADA_MAX_UNITS});
        if (gui_hovers(gui, row))
            gui_tooltip(gui, row, about_unit(screen, side, fleet, type).text);
        draw_unit_in_row(gui->canvas, &row, armada, type, side, absent);
        text_line(gui->canvas, row, pen_left(FONT_BODY, absent ? COLOR_DIM : COLOR_TEXT),
                  armada->types[type].name);
    }
}

void armada_show_fleet_tab(ui_armada *screen, ui_gui *gui, ui_box room, fray_side side)
{
    fray_armada *armada = armada_of(screen);
    fray_armada_side *own = &armada->sides[side];
    int32_t *chosen = &screen->fleets[side];
    *chosen = SDL_max(0, SDL_min(*chosen, own->fleet_count - 1));
    armada_show_paste_button(screen, gui, box_cut_bottom(&room, FORM_ROW, GAP), side);
    show_fleet_row(screen, gui, box_cut_top(&room, FORM_ROW, GAP), own, chosen);
    if (own->fleet_count == 0) {
        text_block(gui->canvas, room, pen_left(FONT_BODY, COLOR_DIM),
                   "This side has no fleet. Add one with the plus.");
        return;
    }
    show_levels(screen, gui, &room, &own->fleets[*chosen].tech);
    const bool attacks = side == FRAY_ATTACKER;
    int32_t rows = 0;
    for (int32_t type = 0; type < armada->type_count; type++)
        rows += !fray_armada_type_is_replaced(armada, type);
    ui_box list =
        scroll_begin(gui, &screen->scrolls[side], room, 2 * SECTION_HEIGHT + rows * UNIT_PITCH);
    show_units(screen, gui, &list, side, attacks ? FRAY_ARMADA_SHIP : FRAY_ARMADA_DEFENSE);
    show_units(screen, gui, &list, side, attacks ? FRAY_ARMADA_DEFENSE : FRAY_ARMADA_SHIP);
    scroll_end(gui, &screen->scrolls[side]);
}
