/* Filling a hull automatically, for a role. */
#include "screens/shipyard/state.h"

#include <starfray/designer.h>
#include <string.h>

static const struct {
    const char *name;
    fray_role role;
    fray_armament armament;
} presets[PRESET_COUNT] = {
    {"Fighter", FRAY_ROLE_FIGHTER, FRAY_ARMAMENT_BEST},
    {"Missile fighter", FRAY_ROLE_FIGHTER, FRAY_ARMAMENT_MISSILES},
    {"Destroyer", FRAY_ROLE_DESTROYER, FRAY_ARMAMENT_BEAMS},
    {"Missile destroyer", FRAY_ROLE_DESTROYER, FRAY_ARMAMENT_MISSILES},
    {"Mixed destroyer", FRAY_ROLE_DESTROYER, FRAY_ARMAMENT_MIXED},
    {"Bomber", FRAY_ROLE_BOMBER, FRAY_ARMAMENT_BEST},
    {"Scout", FRAY_ROLE_SCOUT, FRAY_ARMAMENT_BEST},
    {"Colony ship", FRAY_ROLE_COLONY, FRAY_ARMAMENT_BEST},
};

/* Designs for a preset, on the present hull if that can serve. If no hull can, the result has none,
 * and its description says why. */
static fray_design design_for(const ui_shipyard *shipyard, int preset)
{
    const fray_catalogue *catalogue = library_catalogue(shipyard->library);
    const fray_design *present = library_selected_design(shipyard->library);
    const fray_tech tech = shipyard_tech(shipyard);
    fray_brief brief = fray_brief_defaults(presets[preset].role, tech.level[FRAY_FIELD_WEAPONS]);
    brief.armament = presets[preset].armament;
    brief.race = present->race;
    brief.tech = tech;
    brief.known = &shipyard->known;
    brief.hull = present->hull;
    if (presets[preset].role != FRAY_ROLE_BOMBER)
        brief.bomb_share = 0;
    fray_design design;
    fray_error error;
    if (fray_design_automatically(catalogue, &brief, &design, &error) == FRAY_OK)
        return design;
    brief.hull = fray_id_of(NULL);
    if (fray_design_automatically(catalogue, &brief, &design, &error) == FRAY_OK)
        return design;
    design = (fray_design){0};
    fray_text_copy(design.description, sizeof design.description, error_sentence(&error).text);
    return design;
}

static void describe(const void *context, int index, ui_row *row)
{
    const ui_shipyard *shipyard = context;
    const fray_design *design = &shipyard->presets[index];
    shipyard_describe(shipyard, design, row);
    row->cells[0] = string_format("%s", presets[index].name);
    row->note = capitalised(row->refused ? design->description : "");
}

static void pick_preset(void *owner, ui_gui *gui)
{
    ui_shipyard *shipyard = owner;
    const int preset = shipyard_pick_design(
        shipyard, gui,
        (ui_table){.icon = "auto",
                   .title = "Fill for a role",
                   .footer = string_format("Replaces every part with the best %s. The hull stays, "
                                           "unless it is too small for the role.",
                                           fray_known_parts_given(&shipyard->known)
                                               ? "that this side knows"
                                               : "at your tech levels")
                                 .text,
                   .row_count = PRESET_COUNT,
                   .fill = describe});
    if (preset < 0)
        return;
    fray_design design = shipyard->presets[preset];
    const fray_design *present = library_selected_design(shipyard->library);
    const char *name = present->name;
    fray_text_copy(design.art, sizeof design.art, present->art);
    if (name[0] && strncmp(name, new_design_name, strlen(new_design_name)) != 0)
        fray_text_copy(design.name, sizeof design.name, name);
    slots_insert(shipyard, shipyard->library->selected, design);
}

void auto_design_open(ui_shipyard *shipyard)
{
    for (int preset = 0; preset < PRESET_COUNT; preset++)
        shipyard->presets[preset] = design_for(shipyard, preset);
    shipyard_open_picker(shipyard, pick_preset, -1);
}
