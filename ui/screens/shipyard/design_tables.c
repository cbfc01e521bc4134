/* Opens the shipyard's pickers, and fills those that list designs. */
#include "screens/shipyard/state.h"
#include "shared/design_text.h"
#include "shared/part_names.h"
#include "shared/portraits.h"

void shipyard_open_picker(ui_shipyard *shipyard, ui_overlay_pass *pass, int current)
{
    overlay_open(&shipyard->screen.overlays, pass, shipyard);
    picker_reset(&shipyard->picker, current);
}

int shipyard_pick(ui_shipyard *shipyard, ui_gui *gui, ui_table table)
{
    if (!table.context)
        table.context = shipyard;
    return gui_picker(gui, &shipyard->picker, &table);
}

int shipyard_pick_design(ui_shipyard *shipyard, ui_gui *gui, ui_table table)
{
    static const ui_column columns[] = {{"Design", 230, ALIGN_LEFT}, {"Hull", 150, ALIGN_LEFT},
                                        {"Role", 90, ALIGN_LEFT},    {"Weapons", 0, ALIGN_LEFT},
                                        {"Tech", 40, ALIGN_RIGHT},   {"Cost", 80, ALIGN_RIGHT}};
    table.width = DESIGN_TABLE_WIDTH;
    table.columns = columns;
    table.column_count = SDL_arraysize(columns);
    return shipyard_pick(shipyard, gui, table);
}

void shipyard_describe(const ui_shipyard *shipyard, const fray_design *design, ui_row *row)
{
    fray_ratings ratings;
    fray_error error;
    row->cells[DESIGN_NAME] = string_format("%s", design->name);
    fray_design built = *design;
    request_adapt(shipyard, &built);
    row->refused =
        fray_design_rate(library_catalogue(shipyard->library), &built, &ratings, &error) != FRAY_OK;
    row->note = row->refused ? error_sentence(&error) : capitalised(design->description);
    if (row->refused)
        return;
    row->ship = ship_art(&ratings);
    row->keywords = part_names_text(&ratings);
    row->tab = 1 + (int)ratings.hull.part->size_class;
    row->cells[DESIGN_HULL] = string_format("%s", ratings.hull.part->name);
    row->cells[DESIGN_ROLE] = string_format("%s", design->role ? role_name(design->role) : "");
    row->cells[DESIGN_WEAPONS] =
        ratings.hull.part->monster ? armament_text(&ratings) : weapons_text(&ratings);
    row->cells[DESIGN_TECH] = format_tenths(ratings.tech.level[FRAY_FIELD_WEAPONS]);
    row->cells[DESIGN_COST] = format_cost(ratings.cost);
    row->inks[DESIGN_HULL] = row->inks[DESIGN_ROLE] = row->inks[DESIGN_WEAPONS] = COLOR_DIM;
}

const fray_design *shipyard_known_design(const ui_shipyard *shipyard, int index)
{
    for (int slot = 0; slot < LIBRARY_SLOTS; slot++)
        if (library_slot(shipyard->library, slot) && index-- == 0)
            return library_slot(shipyard->library, slot);
    return (size_t)index < shipyard->stock->design_count ? &shipyard->stock->designs[index] : NULL;
}

int shipyard_known_design_count(const ui_shipyard *shipyard)
{
    int count = (int)shipyard->stock->design_count;
    for (int slot = 0; slot < LIBRARY_SLOTS; slot++)
        count += library_slot(shipyard->library, slot) != NULL;
    return count;
}

void shipyard_describe_known(const void *context, int index, ui_row *row)
{
    const ui_shipyard *shipyard = context;
    const fray_design *design = shipyard_known_design(shipyard, index);
    shipyard_describe(shipyard, design, row);
    for (int slot = 0; slot < LIBRARY_SLOTS; slot++) {
        if (design == library_slot(shipyard->library, slot)) {
            row->cells[DESIGN_NAME] = string_format("Your %s", design->name);
            row->inks[DESIGN_NAME] = COLOR_ACCENT;
        }
    }
}

int shipyard_pick_known_design(ui_shipyard *shipyard, ui_gui *gui, ui_table table)
{
    static const char *const sizes[] = {"All", "Small", "Medium", "Large", "Huge", NULL};
    table.tabs = sizes;
    table.row_count += shipyard_known_design_count(shipyard);
    return shipyard_pick_design(shipyard, gui, table);
}
