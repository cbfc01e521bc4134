/* The table from which a bay's part is picked. Its figures come from rating the design with each
 * part in place, so they hold the part's share of the engines. */
#include "screens/shipyard/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"

enum { NAME, EFFECT, TECH, SPACE, COST, ROOM, COLUMN_COUNT };

static const char *const weapon_tabs[] = {"All", "Beams", "Missiles", "Torpedoes", "Bombs", NULL};

/* A bay that may be empty has NULL first. */
typedef struct shelf {
    const ui_shipyard *shipyard;
    int count;
    const fray_part *parts[FRAY_MAX_PARTS + 1];
} shelf;

static void stock_shelf(shelf *offered, const ui_shipyard *shipyard)
{
    const fray_catalogue *catalogue = yard_catalogue(shipyard->yard);
    offered->shipyard = shipyard;
    offered->parts[0] = NULL;
    offered->count = shipyard->bay >= BAY_COMPUTER;
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++)
        if (bay_holds(shipyard->bay, fray_catalogue_part(catalogue, index)))
            offered->parts[offered->count++] = fray_catalogue_part(catalogue, index);
}

bool part_is_advanced(const fray_part *part, const fray_ratings *ratings)
{
    return part->level > ratings->tech.level[part->field];
}

/* These two change every other part's figures, so the table shows the whole ship's. */
static bool shapes_the_ship(ui_bay bay)
{
    return bay == BAY_HULL || bay == BAY_ENGINE;
}

static void describe_tech(const ui_shipyard *shipyard, const fray_part *part, ui_row *row)
{
    row->cells[TECH] = phrase("%d", SDL_max(part->level, 1));
    if (!part_is_advanced(part, &shipyard->ratings))
        return;
    row->cells[TECH] = phrase("* %d", part->level);
    row->inks[TECH] = COLOR_ACCENT;
    row->note = phrase("* Above your %s level of %g. You can still fit it, at full size and price.",
                       words_for_field(part->field), shipyard->ratings.tech.level[part->field]);
}

static void describe_room(const ui_shipyard *shipyard, const fray_design *design,
                          const fray_ratings *ratings, ui_row *row)
{
    row->inks[ROOM] = ratings->valid ? COLOR_GOOD : COLOR_DANGER;
    if (!ratings->valid)
        row->cells[ROOM] = phrase("%s over", phrase_amount(ceil(ratings->overflow)).text);
    else if (bay_is_bank(shipyard->bay) && bay_fitting(ratings, shipyard->bay)->part)
        row->cells[ROOM] =
            phrase("fits %d", fray_design_most_weapons(yard_catalogue(shipyard->yard), design,
                                                       (int32_t)shipyard->bay - BAY_WEAPON));
    else
        row->cells[ROOM] =
            phrase("%s free",
                   phrase_amount(floor(ratings->space_total) - (double)ratings->space_used).text);
}

static void describe(const void *context, int index, ui_row *row)
{
    const shelf *offered = context;
    const ui_shipyard *shipyard = offered->shipyard;
    const fray_part *part = offered->parts[index];
    const ui_bay bay = shipyard->bay;
    row->cells[NAME] = phrase("%s", part ? part->name : "None");
    row->cells[EFFECT] = part ? words_for_part(part) : phrase("Leave it empty");
    row->inks[EFFECT] = COLOR_DIM;
    if (bay >= BAY_WEAPON)
        row->icon = part ? icon_of_part(part) : "close";
    if (part)
        describe_tech(shipyard, part, row);
    if (part && bay_is_bank(bay))
        row->tab = 1 + (int)SDL_min(part->family, FRAY_FAMILY_BOMB) - FRAY_FAMILY_BEAM;

    fray_design design = *yard_design(shipyard->yard);
    fray_ratings ratings;
    fray_error error;
    row->refused = !bay_fit(yard_catalogue(shipyard->yard), &design, bay, part, &ratings, &error);
    if (row->refused) {
        row->note = phrase_capital(error.message);
        row->cells[ROOM] = phrase(bay == BAY_MANEUVER ? "needs engine" : "clashes");
        return;
    }
    const fray_fitting *fitting = bay_fitting(&ratings, bay);
    const bool whole = shapes_the_ship(bay);
    if (bay == BAY_HULL) {
        row->ship = look_of_ship(&ratings);
        row->cells[EFFECT] = phrase("Holds %s; %s", phrase_amount(floor(ratings.space_total)).text,
                                    row->cells[EFFECT].text);
    }
    if (part) {
        row->cells[SPACE] = phrase_amount((double)(whole ? ratings.space_used : fitting->space));
        row->cells[COST] = phrase_figure(whole ? (double)ratings.cost : fitting->cost);
    }
    describe_room(shipyard, &design, &ratings, row);
}

/* A bank keeps its count, or as much of it as there is room for. */
static void fit(ui_shipyard *shipyard, const fray_part *part)
{
    const fray_catalogue *catalogue = yard_catalogue(shipyard->yard);
    const fray_fitting *before = bay_fitting(&shipyard->ratings, shipyard->bay);
    fray_design design = *yard_design(shipyard->yard);
    fray_ratings ratings;
    if (part == before->part || !bay_fit(catalogue, &design, shipyard->bay, part, &ratings, NULL))
        return;
    if (part && bay_is_bank(shipyard->bay)) {
        const int32_t bank = (int32_t)shipyard->bay - BAY_WEAPON;
        const int32_t most = fray_design_most_weapons(catalogue, &design, bank);
        design.weapons[bank].count = SDL_max(1, SDL_min(before->count, most));
    }
    shipyard_put(shipyard, &design, NULL);
}

static void pick_part(ui_shipyard *shipyard, ui_gui *gui)
{
    const ui_bay bay = shipyard->bay;
    const bool wide = bay >= BAY_WEAPON;
    const ui_column columns[COLUMN_COUNT] = {
        [NAME] = {"Part", wide ? 240 : 190, ALIGN_LEFT},
        [EFFECT] = {"What it does", 0, ALIGN_LEFT},
        [TECH] = {"Tech", 40, ALIGN_RIGHT},
        [SPACE] = {"Space", 56, ALIGN_RIGHT},
        [COST] = {"BC", 56, ALIGN_RIGHT},
        [ROOM] = {"In this ship", 96, ALIGN_RIGHT},
    };
    shelf offered;
    stock_shelf(&offered, shipyard);
    const int chosen = shipyard_pick(
        shipyard, gui,
        (ui_table){.icon = bay_icon(bay),
                   .title = bay_name(bay).text,
                   .footer = shapes_the_ship(bay)
                                 ? "Space and cost are the whole ship's, with its present parts."
                                 : "Space and cost are for one, with the engines that power it.",
                   .width = wide ? 1120 : 960,
                   .tabs = bay_is_bank(bay) ? weapon_tabs : NULL,
                   .columns = columns,
                   .column_count = COLUMN_COUNT,
                   .row_count = offered.count,
                   .fill = describe,
                   .context = &offered});
    if (chosen >= 0)
        fit(shipyard, offered.parts[chosen]);
}

void parts_offer(ui_shipyard *shipyard, ui_bay bay)
{
    shipyard->bay = bay;
    shelf offered;
    stock_shelf(&offered, shipyard);
    int current = offered.count - 1;
    while (current >= 0 && offered.parts[current] != bay_fitting(&shipyard->ratings, bay)->part)
        current--;
    shipyard_offer(shipyard, pick_part, current);
}
