/* The sheet on which the colony and its bases are edited. */
#include "kit/widgets/form.h"
#include "screens/custom/state.h"
#include "shared/portraits.h"

enum {
    COLONY_WIDTH = 880,
    COLONY_HEIGHT = SHEET_FRAME + 8 * FORM_PITCH + MARGIN + BUTTON_HEIGHT,
    LABEL_WIDTH = 120,
    PLANET_SIZE = 100,
    PARTS_WIDTH = 520,
    BEST_ANTIDOTE = 2,
};
enum { ROW_AUTOMATIC, ROW_NONE, ROW_FIRST_PART };

#define SLOT(given, rated) offsetof(fray_base_design, given), offsetof(fray_base_ratings, rated)

static const struct {
    const char *label;
    fray_family family;
    size_t given;
    size_t rated;
} slots[] = {
    {"Missile", FRAY_FAMILY_MISSILE, SLOT(missile, missile)},
    {"Scatter pack", FRAY_FAMILY_MISSILE, SLOT(scatter_pack, scatter_pack)},
    {"Computer", FRAY_FAMILY_COMPUTER, SLOT(computer, computer)},
    {"Armor", FRAY_FAMILY_ARMOR, SLOT(armor, armor)},
    {"Deflector", FRAY_FAMILY_SHIELD, SLOT(shield, deflector)},
    {"Planetary shield", FRAY_FAMILY_PLANETARY_SHIELD, SLOT(planetary_shield, planetary_shield)},
    {"Jammer", FRAY_FAMILY_ECM, SLOT(ecm, ecm)},
    {"Missile shield", FRAY_FAMILY_SPECIAL, SLOT(missile_shield, missile_shield)},
};

static fray_id *given_in(fray_base_design *base, int slot)
{
    return (fray_id *)((char *)base + slots[slot].given);
}

static const fray_part *rated_in(const fray_base_ratings *ratings, int slot)
{
    return *(const fray_part *const *)((const char *)ratings + slots[slot].rated);
}

static void fill_part(const void *context, int index, ui_row *row)
{
    const ui_custom *custom = context;
    if (index < ROW_FIRST_PART) {
        row->cells[0] = string_format("%s", index == ROW_AUTOMATIC ? "Automatic" : "None");
        if (index == ROW_AUTOMATIC)
            row->note = string_format("The best that the defender knows.");
        return;
    }
    const fray_part *part = custom->parts[index - ROW_FIRST_PART];
    row->cells[0] = string_format("%s", part->name);
    const fray_fleet *owner = &tactical_of(custom)->fleets[FRAY_DEFENDER];
    const bool unknown =
        fray_known_parts_given(&owner->known) &&
        !fray_part_is_known(custom->editor.scenario->catalogue, &owner->known, &owner->tech, part);
    row->cells[1] = unknown ? string_format("unknown") : string_format("tech %d", part->level);
    row->inks[1] = unknown ? COLOR_DANGER : COLOR_DIM;
}

static void part_list(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    static const ui_column columns[] = {{.width = 0}, {.width = 80, .align = ALIGN_RIGHT}};
    const int row = list_pick(custom, gui,
                              (ui_table){.icon = "base",
                                         .title = slots[custom->base_slot].label,
                                         .width = PARTS_WIDTH,
                                         .columns = columns,
                                         .column_count = SDL_arraysize(columns),
                                         .row_count = ROW_FIRST_PART + custom->part_count,
                                         .fill = fill_part,
                                         .context = custom});
    if (row < 0)
        return;
    *given_in(&tactical_of(custom)->colony.base, custom->base_slot) =
        row >= ROW_FIRST_PART ? custom->parts[row - ROW_FIRST_PART]->id
                              : fray_id_of(row == ROW_NONE ? FRAY_NO_PART : NULL);
    document_commit(&custom->editor.document, NULL);
}

/* The engine says which parts a base can carry. */
static void open_part_list(ui_custom *custom, int slot)
{
    const fray_catalogue *catalogue = custom->editor.scenario->catalogue;
    const bool given = given_in(&tactical_of(custom)->colony.base, slot)->text[0];
    int current = given ? ROW_NONE : ROW_AUTOMATIC;
    custom->base_slot = slot;
    custom->part_count = 0;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        fray_base_design candidate = {0};
        fray_base_ratings ratings;
        *given_in(&candidate, slot) = part->id;
        const bool fitted = given && part == rated_in(&custom->fleets.base, slot);
        if (part->family != slots[slot].family || (part->hidden && !fitted) ||
            fray_base_rate(catalogue, &candidate, &(fray_tech){0}, &ratings, NULL) != FRAY_OK)
            continue;
        if (fitted)
            current = ROW_FIRST_PART + custom->part_count;
        custom->parts[custom->part_count++] = part;
    }
    list_open(custom, part_list, current);
}

static void show_parts(ui_custom *custom, ui_gui *gui, ui_box room)
{
    for (int slot = 0; slot < (int)SDL_arraysize(slots); slot++) {
        const fray_part *part = rated_in(&custom->fleets.base, slot);
        const bool given = given_in(&tactical_of(custom)->colony.base, slot)->text[0];
        ui_box box = form_row(gui, &room, LABEL_WIDTH, slots[slot].label, NULL);
        if (gui_choice_frame(gui, &box, slots[slot].label))
            open_part_list(custom, slot);
        if (!given)
            text_line(gui->canvas, box_cut_right(&box, 36, 4), pen_right(FONT_BODY, COLOR_FAINT),
                      "auto");
        text_line(gui->canvas, box, pen_left(FONT_BOLD, part ? COLOR_TEXT : COLOR_DIM),
                  part ? part->name : "None");
    }
}

/* A number field. A fraction from a file stays until the number is edited. */
static bool show_amount(ui_gui *gui, ui_box *room, double *amount, ui_number_field field)
{
    int64_t value = llround(*amount);
    if (!gui_number_field(gui, form_row(gui, room, LABEL_WIDTH, field.name, field.tip), &value,
                          field))
        return false;
    *amount = (double)value;
    return true;
}

static void show_amounts(ui_custom *custom, ui_gui *gui, ui_box room)
{
    static const char *const antidotes[BEST_ANTIDOTE + 1] = {"0", "1", "2"};
    ui_document *document = &custom->editor.document;
    fray_colony *colony = &tactical_of(custom)->colony;
    if (show_amount(
            gui, &room, &colony->population,
            (ui_number_field){.name = "Population", .least = 1, .most = FRAY_MAX_POPULATION}))
        document_commit(document, &colony->population);
    if (show_amount(gui, &room, &colony->factories,
                    (ui_number_field){.name = "Factories", .most = FRAY_MAX_POPULATION}))
        document_commit(document, &colony->factories);
    if (gui_count_field(gui, form_row(gui, &room, LABEL_WIDTH, "Bases", NULL), &colony->bases,
                        (ui_number_field){.name = "Bases", .most = FRAY_MAX_BASES}))
        document_commit(document, &colony->bases);
    const ui_box box = form_row(gui, &room, LABEL_WIDTH, "Antidote",
                                "Taken off what each biological weapon kills");
    if (gui_segments(gui, box, antidotes, SDL_arraysize(antidotes), &colony->antidote))
        document_commit(document, NULL);
    if (gui_switch(gui, box_cut_top(&room, FORM_ROW, GAP), "Interdictor", &colony->interdictor,
                   "Stops the attacker from teleporting"))
        document_commit(document, NULL);
}

void colony_sheet(void *owner, ui_gui *gui)
{
    ui_custom *custom = owner;
    fray_colony *colony = &tactical_of(custom)->colony;
    const fray_base_ratings *base = &custom->fleets.base;
    ui_box room = gui_sheet(gui, COLONY_WIDTH, COLONY_HEIGHT, "base", "Colony and missile bases");
    ui_box footer = box_cut_bottom(&room, BUTTON_HEIGHT, MARGIN);
    ui_box left = box_cut_left(&room, room.w * 0.4, 2 * SHEET_PADDING);
    ui_box head = box_cut_top(&left, 3 * FORM_PITCH - GAP, GAP);
    const ui_box planet = box_cut_left(&head, LABEL_WIDTH, GAP);
    draw_colony_portrait(gui->canvas, box_around(box_center(planet), PLANET_SIZE, PLANET_SIZE),
                         colony_name(colony), false);
    if (gui_text_field(gui, box_around(box_center(head), head.w, FORM_ROW),
                       (ui_text_field){.name = "Colony name",
                                       .text = colony->name,
                                       .size = sizeof colony->name,
                                       .placeholder = "Name this colony",
                                       .font = FONT_BOLD})
            .changed)
        document_commit(&custom->editor.document, colony->name);
    show_amounts(custom, gui, left);
    show_parts(custom, gui, room);
    gui_done(gui, box_cut_right(&footer, SHEET_BUTTON_WIDTH, GAP), "Done");
    text_block(
        gui->canvas, footer, pen_left(FONT_BODY, COLOR_DIM),
        string_format(
            "Each base: %.0f BC  ·  Hit points %d  ·  Shield %d  ·  Attack %d  ·  Beam def. %d"
            "  ·  Missile def. %d\nAutomatic parts are the best that the defender knows. "
            "Its tech is 1 until it is set.",
            base->cost, base->hit_points, base->shield, base->attack, base->beam_defense,
            base->missile_defense)
            .text);
}
