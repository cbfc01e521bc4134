/* Filling a hull automatically, for a role. */
#include "screens/shipyard/state.h"

#include <starfray/designer.h>
#include <string.h>

static const struct {
    const char *name;
    fray_role role;
    fray_armament armament;
} plans[PLAN_COUNT] = {
    {"Fighter", FRAY_ROLE_FIGHTER, FRAY_ARMAMENT_BEST},
    {"Missile fighter", FRAY_ROLE_FIGHTER, FRAY_ARMAMENT_MISSILES},
    {"Destroyer", FRAY_ROLE_DESTROYER, FRAY_ARMAMENT_BEAMS},
    {"Missile destroyer", FRAY_ROLE_DESTROYER, FRAY_ARMAMENT_MISSILES},
    {"Mixed destroyer", FRAY_ROLE_DESTROYER, FRAY_ARMAMENT_MIXED},
    {"Bomber", FRAY_ROLE_BOMBER, FRAY_ARMAMENT_BEST},
    {"Scout", FRAY_ROLE_SCOUT, FRAY_ARMAMENT_BEST},
    {"Colony ship", FRAY_ROLE_COLONY, FRAY_ARMAMENT_BEST},
};

/* On the present hull if that can serve. If none can, the result has no hull, and its description
 * says why. */
static fray_design draw_up(const ui_shipyard *shipyard, int plan)
{
    const fray_catalogue *catalogue = yard_catalogue(shipyard->yard);
    const fray_design *present = yard_design(shipyard->yard);
    fray_brief brief =
        fray_brief_defaults(plans[plan].role, shipyard->ratings.tech.level[FRAY_FIELD_WEAPONS]);
    brief.armament = plans[plan].armament;
    brief.race = present->race;
    brief.tech = shipyard->ratings.tech;
    brief.hull = present->hull;
    if (plans[plan].role != FRAY_ROLE_BOMBER)
        brief.bomb_share = 0;
    fray_design design;
    fray_error error;
    if (fray_design_automatically(catalogue, &brief, &design, &error) == FRAY_OK)
        return design;
    brief.hull = fray_id_of(NULL);
    if (fray_design_automatically(catalogue, &brief, &design, &error) == FRAY_OK)
        return design;
    design = (fray_design){0};
    fray_text_copy(design.description, sizeof design.description, error.message);
    return design;
}

static void describe(const void *context, int index, ui_row *row)
{
    const ui_shipyard *shipyard = context;
    const fray_design *design = &shipyard->plans[index];
    shipyard_describe(shipyard, design, row);
    row->cells[0] = phrase("%s", plans[index].name);
    row->note = phrase_capital(row->refused ? design->description : "");
}

static void pick_plan(ui_shipyard *shipyard, ui_gui *gui)
{
    const int plan = shipyard_pick_design(
        shipyard, gui,
        (ui_table){.icon = "auto",
                   .title = "Fill for a role",
                   .footer = "Replaces every part with the best at your tech levels. The hull "
                             "stays, unless it is too small for the role.",
                   .row_count = PLAN_COUNT,
                   .fill = describe});
    if (plan < 0)
        return;
    fray_design design = shipyard->plans[plan];
    const char *name = yard_design(shipyard->yard)->name;
    if (name[0] && strncmp(name, new_design_name, strlen(new_design_name)) != 0)
        fray_text_copy(design.name, sizeof design.name, name);
    slots_admit(shipyard, yard_selected(shipyard->yard), design);
}

void plans_offer(ui_shipyard *shipyard)
{
    for (int plan = 0; plan < PLAN_COUNT; plan++)
        shipyard->plans[plan] = draw_up(shipyard, plan);
    shipyard_offer(shipyard, pick_plan, -1);
}
