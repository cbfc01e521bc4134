/* The six design slots: selecting, adding and scrapping designs, and assigning their roles. */
#include "kit/draw/art.h"
#include "kit/draw/shapes.h"
#include "kit/widgets/button.h"
#include "kit/widgets/form.h"
#include "screens/shipyard/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"

enum { PAGER_WIDTH = 92, LINE = 19 };

const char new_design_name[] = "New design";

static int free_slot(const ui_design_library *library)
{
    for (int slot = 0; slot < LIBRARY_SLOTS; slot++)
        if (!library_slot(library, slot))
            return slot;
    return -1;
}

static void place(ui_shipyard *shipyard, int slot, const fray_design *design)
{
    ui_design_page page = library_copy_page(shipyard->library);
    for (int other = 0; other < LIBRARY_SLOTS; other++)
        if (page.at[other].role == design->role)
            page.at[other].role = FRAY_ROLE_NONE;
    page.at[slot] = *design;
    shipyard_change(shipyard, &page, slot, NULL);
}

void shipyard_make_name_unique(const ui_shipyard *shipyard, fray_design *design, int slot)
{
    char stem[FRAY_NAME_SIZE - 8];
    fray_text_copy(stem, sizeof stem, design->name);
    for (int number = 2; request_has_name(shipyard, design->name) ||
                         (slot >= 0 && library_has_name(shipyard->library, design->name, slot));
         number++)
        fray_text_copy(design->name, sizeof design->name,
                       string_format("%s %d", stem, number).text);
}

void slots_insert(ui_shipyard *shipyard, int slot, fray_design design)
{
    request_adapt(shipyard, &design);
    shipyard_make_name_unique(shipyard, &design, slot);
    place(shipyard, slot, &design);
}

fray_design empty_hull(const fray_catalogue *catalogue, const fray_part *otherwise)
{
    fray_design design = fray_design_defaults();
    fray_text_copy(design.name, sizeof design.name, new_design_name);
    /* A pack may hide the medium hull. */
    const fray_part *medium = fray_catalogue_find(catalogue, "medium");
    design.hull = (medium->hidden ? otherwise : medium)->id;
    return design;
}

static fray_design blank_design(const ui_shipyard *shipyard)
{
    fray_design design =
        empty_hull(library_catalogue(shipyard->library), shipyard->ratings.hull.part);
    design.race = library_selected_design(shipyard->library)->race;
    design.tech = shipyard->ratings.tech;
    return design;
}

static void describe_slot(const void *context, int index, ui_row *row)
{
    const ui_shipyard *shipyard = context;
    shipyard_describe(shipyard, library_slot(shipyard->library, index), row);
    row->note.text[0] = '\0';
}

static void pick_slot(void *owner, ui_gui *gui)
{
    ui_shipyard *shipyard = owner;
    const int slot =
        shipyard_pick_design(shipyard, gui,
                             (ui_table){.icon = "warning",
                                        .title = "All six slots are taken. Which design makes way?",
                                        .footer = "Undo brings it back.",
                                        .row_count = LIBRARY_SLOTS,
                                        .fill = describe_slot});
    if (slot >= 0)
        slots_insert(shipyard, slot, shipyard->new_design);
}

static void describe_template(const void *context, int index, ui_row *row)
{
    if (index > 0) {
        shipyard_describe_known(context, index - 1, row);
        return;
    }
    const fray_design design = blank_design(context);
    shipyard_describe(context, &design, row);
    row->cells[0] = string_format("Empty hull");
    row->note = string_format("Fit it out yourself, or have it filled for a role.");
}

static void pick_template(void *owner, ui_gui *gui)
{
    ui_shipyard *shipyard = owner;
    const int row = shipyard_pick_known_design(shipyard, gui,
                                               (ui_table){.icon = "plus",
                                                          .title = "Start a design from",
                                                          .row_count = 1,
                                                          .fill = describe_template});
    if (row < 0)
        return;
    shipyard->new_design = row ? *shipyard_known_design(shipyard, row - 1) : blank_design(shipyard);
    shipyard->new_design.role = FRAY_ROLE_NONE;
    if (shipyard->request.side)
        slots_insert(shipyard, shipyard->library->selected, shipyard->new_design);
    else if (free_slot(shipyard->library) >= 0)
        slots_insert(shipyard, free_slot(shipyard->library), shipyard->new_design);
    else
        shipyard_open_picker(shipyard, pick_slot, -1);
}

void slots_open_templates(ui_shipyard *shipyard)
{
    shipyard_open_picker(shipyard, pick_template, -1);
}

static void describe_role(const void *context, int index, ui_row *row)
{
    const ui_shipyard *shipyard = context;
    const fray_role role = (fray_role)index;
    row->icon = icon_of_role(role);
    row->cells[0] = string_format("%s", role_name(role));
    row->inks[1] = COLOR_DIM;
    for (int slot = 0; role != FRAY_ROLE_NONE && slot < LIBRARY_SLOTS; slot++) {
        const fray_design *design = library_slot(shipyard->library, slot);
        if (design && design->role == role)
            row->cells[1] = string_format("Held by %s", design->name);
    }
}

static void pick_role(void *owner, ui_gui *gui)
{
    ui_shipyard *shipyard = owner;
    static const ui_column columns[] = {{NULL, 150, ALIGN_LEFT}, {NULL, 0, ALIGN_RIGHT}};
    const int role =
        shipyard_pick(shipyard, gui,
                      (ui_table){.icon = "hull",
                                 .title = "Role",
                                 .footer = "Each mark is held by one design at a time.",
                                 .width = 520,
                                 .columns = columns,
                                 .column_count = SDL_arraysize(columns),
                                 .row_count = FRAY_ROLE_DESTROYER + 1,
                                 .fill = describe_role});
    fray_design design = *library_selected_design(shipyard->library);
    if (role < 0 || design.role == (fray_role)role)
        return;
    design.role = (fray_role)role;
    place(shipyard, shipyard->library->selected, &design);
}

void slots_show_role(ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    const fray_role role = library_selected_design(shipyard->library)->role;
    gui_tooltip(gui, box, "The role mark that this design holds");
    if (gui_choice_frame(gui, &box, "Role"))
        shipyard_open_picker(shipyard, pick_role, (int)role);
    const ui_color ink = role == FRAY_ROLE_NONE ? COLOR_DIM : COLOR_ACCENT;
    if (role != FRAY_ROLE_NONE)
        art_icon(gui->canvas, icon_of_role(role), box_center(box_cut_left(&box, 14, 5)), 14, ink);
    text_line(gui->canvas, box, pen_left(FONT_BODY, ink), role_name(role));
}

void slots_show_scrap(ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    int taken = 0;
    for (int slot = 0; slot < LIBRARY_SLOTS; slot++)
        taken += library_slot(shipyard->library, slot) != NULL;
    if (gui_button(gui, box,
                   (ui_button){.label = "Scrap",
                               .icon = "close",
                               .tip = "Free this slot",
                               .refusal = taken > 1 ? NULL : "The last design must stay"}))
        shipyard_put(shipyard, &(fray_design){0}, NULL);
}

static void draw_design(const ui_shipyard *shipyard, ui_canvas *canvas, ui_box room,
                        const fray_design *design)
{
    fray_ratings ratings;
    fray_design_rate(library_catalogue(shipyard->library), design, &ratings, NULL);
    draw_ship_portrait(canvas, box_cut_left(&room, room.h, GAP), &ratings, FRAY_ATTACKER);
    room = box_around(box_center(room), room.w, 3 * LINE);
    text_line(canvas, box_cut_top(&room, LINE, 0), pen_left(FONT_BOLD, COLOR_TEXT),
              design->name[0] ? design->name : ratings.hull.part->name);
    ui_box role_row = box_cut_top(&room, LINE, 0);
    if (design->role != FRAY_ROLE_NONE)
        art_icon(canvas, icon_of_role(design->role), box_center(box_cut_left(&role_row, 14, 5)), 14,
                 COLOR_ACCENT);
    text_line(canvas, role_row, pen_left(FONT_BODY, design->role ? COLOR_ACCENT : COLOR_FAINT),
              role_name(design->role));
    text_line(canvas, room, pen_left(FONT_BODY, ratings.valid ? COLOR_DIM : COLOR_DANGER),
              ratings.valid ? format_cost(ratings.cost).text : "Over-full");
}

static void draw_free_slot(ui_canvas *canvas, ui_box box, ui_color ink)
{
    ui_box room = box_around(box_center(box), box.w, 2 * LINE + 4);
    art_icon(canvas, "plus", box_center(box_cut_top(&room, LINE, 4)), 18, ink);
    text_line(canvas, room, pen_center(FONT_BODY, ink), "Free slot");
}

static void show_slot(ui_shipyard *shipyard, ui_gui *gui, ui_box box, int slot)
{
    const fray_design *design = library_slot(shipyard->library, slot);
    const bool selected = slot == shipyard->library->selected;
    const ui_touch touch = gui_touch(gui, string_format("Slot %d", slot + 1).text, box);
    const ui_color fill = selected || (touch.hovered && !touch.held) ? COLOR_RAISED : COLOR_PANEL;
    paint_box(gui->canvas, box, CORNER, color_fade(fill, design ? 1 : 0.55));
    paint_outline(gui->canvas, box, CORNER, selected ? 2 : 1,
                  selected        ? COLOR_ACCENT
                  : touch.hovered ? COLOR_FAINT
                                  : COLOR_EDGE);
    if (design)
        draw_design(shipyard, gui->canvas, box_inset(box, GAP, GAP), design);
    else
        draw_free_slot(gui->canvas, box, touch.hovered ? COLOR_TEXT : COLOR_DIM);
    if (!touch.clicked && !gui_key(gui, SDLK_1 + slot))
        return;
    if (design)
        library_select(shipyard->library, slot);
    else
        slots_insert(shipyard, slot, blank_design(shipyard));
}

static void show_pager(ui_design_library *library, ui_gui *gui, ui_box box)
{
    int64_t page = library->page + 1;
    text_line(gui->canvas, box_cut_top(&box, box.h - CONTROL_HEIGHT - 4, 0),
              pen_center(FONT_BODY, COLOR_DIM),
              string_format("%d pages", library_page_count(library)).text);
    if (gui_number_field(gui, box_cut_top(&box, CONTROL_HEIGHT, 0), &page,
                         (ui_number_field){.name = "Page",
                                           .least = 1,
                                           .most = library_page_count(library),
                                           .tip = "This file has more than six designs. "
                                                  "Saving keeps them all."}))
        library_turn_to(library, (int)page - 1);
}

void slots_show(ui_shipyard *shipyard, ui_gui *gui, ui_box box)
{
    if (library_page_count(shipyard->library) > 1)
        show_pager(shipyard->library, gui, box_cut_right(&box, PAGER_WIDTH, GAP));
    const double width = (box.w + GAP) / LIBRARY_SLOTS - GAP;
    for (int slot = 0; slot < LIBRARY_SLOTS; slot++)
        show_slot(shipyard, gui, box_cut_left(&box, width, GAP), slot);
}
