/* The table from which a slot's part is picked. Its numbers come from rating the design with each
 * part in place, so they include the part's share of the engines. */
#include "screens/shipyard/state.h"
#include "shared/design_text.h"
#include "shared/portraits.h"
#include "shared/reference/reference.h"

/* Only a table of weapons has the last. */
enum { NAME, EFFECT, TECH, SPACE, COST, ROOM, YIELD, COLUMN_COUNT };

static const char *const weapon_tabs[] = {"All", "Beams", "Missiles", "Torpedoes", "Bombs", NULL};

/* The parts on offer. For a slot that may be empty, the first is NULL. */
typedef struct part_list {
    const ui_shipyard *shipyard;
    int count;
    const fray_part *parts[FRAY_MAX_PARTS + 1];
} part_list;

static bool is_offered(const ui_shipyard *shipyard, const fray_part *part, bool searching)
{
    if (!part_slot_holds(shipyard->part_slot, part))
        return false;
    if (part == part_slot_fitting(&shipyard->ratings, shipyard->part_slot)->part)
        return true;
    if (shipyard->request.side) {
        const fray_tech tech = shipyard_tech(shipyard);
        return fray_part_is_available(library_catalogue(shipyard->library), &shipyard->known, &tech,
                                      part);
    }
    const bool builds_monster = shipyard->ratings.hull.part->restricted;
    return !part->hidden && (!part->restricted || searching || builds_monster ||
                             fray_known_parts_get(&shipyard->known, part) == FRAY_LISTED_KNOWN);
}

static bool is_within_reach(const ui_shipyard *shipyard, const fray_part *part)
{
    return !shipyard_lacks(shipyard, part) && !part_is_advanced(part, &shipyard->ratings);
}

static bool ranks_before(const ui_shipyard *shipyard, const fray_part *part, const fray_part *other)
{
    if (is_within_reach(shipyard, part) != is_within_reach(shipyard, other))
        return is_within_reach(shipyard, part);
    return weapon_ranking_score(&shipyard->ranking, part) >
           weapon_ranking_score(&shipyard->ranking, other);
}

/* Adds a part to the list. A weapon goes to its place by rank, but no higher than `first`. */
static void offer(part_list *offered, int first, const fray_part *part)
{
    const ui_shipyard *shipyard = offered->shipyard;
    const bool ranked = part_slot_is_bank(shipyard->part_slot) && !shipyard->sorts_by_tech;
    int place = offered->count++;
    for (; ranked && place > first && ranks_before(shipyard, part, offered->parts[place - 1]);
         place--)
        offered->parts[place] = offered->parts[place - 1];
    offered->parts[place] = part;
}

/* Restricted parts come last, so that a search which brings them in moves no other row. */
static void list_parts(part_list *offered, const ui_shipyard *shipyard, bool searching)
{
    const fray_catalogue *catalogue = library_catalogue(shipyard->library);
    offered->shipyard = shipyard;
    offered->parts[0] = NULL;
    offered->count = shipyard->part_slot >= PART_SLOT_COMPUTER;
    enum { PLAIN, RESTRICTED, SOUGHT };
    for (int group = PLAIN; group <= (searching ? SOUGHT : RESTRICTED); group++) {
        const int first = offered->count;
        for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
            const fray_part *part = fray_catalogue_part(catalogue, index);
            const int own_group = !part->restricted                   ? PLAIN
                                  : is_offered(shipyard, part, false) ? RESTRICTED
                                                                      : SOUGHT;
            if (own_group == group && is_offered(shipyard, part, searching))
                offer(offered, first, part);
        }
    }
}

bool part_is_advanced(const fray_part *part, const fray_ratings *ratings)
{
    return part->level > ratings->tech.level[part->field];
}

/* The hull and the engine change every other part's space and cost, so the table shows the whole
 * ship's. */
static bool affects_all_parts(ui_part_slot part_slot)
{
    return part_slot == PART_SLOT_HULL || part_slot == PART_SLOT_ENGINE;
}

static void describe_tech(const ui_shipyard *shipyard, const fray_part *part, ui_row *row)
{
    row->cells[TECH] = string_format("%d", SDL_max(part->level, 1));
    if (part->restricted) {
        row->inks[NAME] = COLOR_DIM;
        row->note = string_format("The automatic designer never uses it, but you can fit it.");
    }
    if (shipyard_lacks(shipyard, part)) {
        row->cells[TECH] = string_format("unknown");
        row->inks[NAME] = row->inks[EFFECT] = COLOR_FAINT;
        row->inks[TECH] = COLOR_DANGER;
        row->note = string_format("This side does not know it.%s",
                                  shipyard->request.side ? "" : " You can still fit it.");
        return;
    }
    if (part->restricted || !part_is_advanced(part, &shipyard->ratings))
        return;
    row->cells[TECH] = string_format("* %d", part->level);
    row->inks[TECH] = COLOR_ACCENT;
    row->note =
        string_format("* Above your %s level of %g. You can still fit it, at full size and price.",
                      tech_field_name(part->field), shipyard->ratings.tech.level[part->field]);
}

static void describe_room(const ui_shipyard *shipyard, const fray_design *design,
                          const fray_ratings *ratings, ui_row *row)
{
    row->inks[ROOM] = ratings->valid ? COLOR_GOOD : COLOR_DANGER;
    if (!ratings->valid)
        row->cells[ROOM] = string_format("%s over", format_amount(ceil(ratings->overflow)).text);
    else if (part_slot_is_bank(shipyard->part_slot) &&
             part_slot_fitting(ratings, shipyard->part_slot)->part)
        row->cells[ROOM] = string_format(
            "fits %d", fray_design_most_weapons(library_catalogue(shipyard->library), design,
                                                (int32_t)shipyard->part_slot - PART_SLOT_WEAPON));
    else
        row->cells[ROOM] = string_format(
            "%s free",
            format_amount(floor(ratings->space_total) - (double)ratings->space_used).text);
}

static void describe(const void *context, int index, ui_row *row)
{
    const part_list *offered = context;
    const ui_shipyard *shipyard = offered->shipyard;
    const fray_part *part = offered->parts[index];
    const ui_part_slot part_slot = shipyard->part_slot;
    row->cells[NAME] = string_format("%s", part ? part->name : "None");
    row->cells[EFFECT] = part ? part_text(part) : string_format("Leave it empty");
    row->inks[EFFECT] = COLOR_DIM;
    row->has_help = part != NULL;
    if (part_slot >= PART_SLOT_WEAPON)
        row->icon = part ? icon_of_part(part) : "close";
    if (part && part->restricted)
        row->cells[EFFECT] = string_format("Restricted. %s", row->cells[EFFECT].text);
    if (part)
        describe_tech(shipyard, part, row);
    if (part && part_slot_is_bank(part_slot)) {
        row->tab = 1 + (int)SDL_min(part->family, FRAY_FAMILY_BOMB) - FRAY_FAMILY_BEAM;
        weapon_ranking_describe(&shipyard->ranking, part, YIELD, row);
    }

    fray_design design = *library_selected_design(shipyard->library);
    fray_ratings ratings;
    fray_error error;
    row->refused = !part_slot_fit(library_catalogue(shipyard->library), &design, part_slot, part,
                                  &ratings, &error);
    if (row->refused) {
        row->note = error_sentence(&error);
        row->cells[ROOM] =
            string_format(part_slot == PART_SLOT_MANEUVER ? "needs engine" : "clashes");
        return;
    }
    const fray_fitting *fitting = part_slot_fitting(&ratings, part_slot);
    const bool whole = affects_all_parts(part_slot);
    if (part_slot == PART_SLOT_HULL) {
        /* The design's own picture would be the same in every row. */
        fray_text_copy(ratings.art, sizeof ratings.art, ratings.hull.part->art);
        row->ship = ship_art(&ratings);
        row->cells[EFFECT] = string_format("%s; holds %s", row->cells[EFFECT].text,
                                           format_amount(floor(ratings.space_total)).text);
    }
    if (part) {
        row->cells[SPACE] = format_amount((double)(whole ? ratings.space_used : fitting->space));
        row->cells[COST] = format_tenths(whole ? (double)ratings.cost : fitting->cost);
    }
    describe_room(shipyard, &design, &ratings, row);
}

/* A bank keeps its count, or as much of it as there is room for. */
static void fit(ui_shipyard *shipyard, const fray_part *part)
{
    const fray_catalogue *catalogue = library_catalogue(shipyard->library);
    const fray_fitting *before = part_slot_fitting(&shipyard->ratings, shipyard->part_slot);
    fray_design design = *library_selected_design(shipyard->library);
    fray_ratings ratings;
    if (part == before->part ||
        !part_slot_fit(catalogue, &design, shipyard->part_slot, part, &ratings, NULL))
        return;
    if (part && part_slot_is_bank(shipyard->part_slot)) {
        const int32_t bank = (int32_t)shipyard->part_slot - PART_SLOT_WEAPON;
        const int32_t most = fray_design_most_weapons(catalogue, &design, bank);
        design.weapons[bank].count = SDL_max(1, SDL_min(before->count, most));
    }
    shipyard_put(shipyard, &design, NULL);
}

static ui_string footer_of(const ui_shipyard *shipyard)
{
    const ui_part_slot part_slot = shipyard->part_slot;
    if (part_slot_is_bank(part_slot))
        return string_format("Damage is what %d space of it does to %s in a round, point-blank, "
                             "over the first %d. Space and cost are for one, with its engines.",
                             RANKED_SPACE, shipyard->test.enemy.name.text, FRAY_YIELD_ROUNDS);
    const bool has_restricted =
        !shipyard->request.side && (part_slot == PART_SLOT_HULL || part_slot >= PART_SLOT_WEAPON);
    return string_format("%s%s",
                         affects_all_parts(part_slot)
                             ? "Space and cost are the whole ship's, with its present parts."
                             : "Space and cost are for one, with the engines that power it.",
                         has_restricted ? " Search for \"restricted\" to see the monsters' parts."
                                        : "");
}

/* Puts the cursor on the part that is fitted. */
static void reset_picker(ui_shipyard *shipyard)
{
    part_list offered;
    list_parts(&offered, shipyard, false);
    int current = offered.count - 1;
    while (current >= 0 && offered.parts[current] !=
                               part_slot_fitting(&shipyard->ratings, shipyard->part_slot)->part)
        current--;
    picker_reset(&shipyard->picker, current);
}

/* The library may be reloaded while the table is open. */
static void rank_weapons(ui_shipyard *shipyard)
{
    shipyard->ranked_revision = document_revision(&shipyard->library->document);
    weapon_ranking_make(&shipyard->ranking, library_catalogue(shipyard->library),
                        part_slot_is_bank(shipyard->part_slot) ? shipyard->test.battle_scenario
                                                               : NULL,
                        test_side(&shipyard->test));
}

static void pick_part(void *owner, ui_gui *gui)
{
    ui_shipyard *shipyard = owner;
    const ui_part_slot part_slot = shipyard->part_slot;
    const bool hulls = part_slot == PART_SLOT_HULL;
    const bool wide = part_slot >= PART_SLOT_WEAPON;
    const ui_column columns[COLUMN_COUNT] = {
        [NAME] = {"Part",
                  wide    ? 240
                  : hulls ? 204
                          : 190,
                  ALIGN_LEFT},
        [EFFECT] = {"What it does", 0, ALIGN_LEFT},
        [TECH] = {"Tech", fray_known_parts_given(&shipyard->known) ? 70 : 40, ALIGN_RIGHT},
        [SPACE] = {"Space", hulls ? 66 : 56, ALIGN_RIGHT},
        [COST] = {"BC", hulls ? 66 : 56, ALIGN_RIGHT},
        [ROOM] = {"In this ship", 96, ALIGN_RIGHT},
        [YIELD] = {"Damage", 76, ALIGN_RIGHT},
    };
    const bool weapons = part_slot_is_bank(part_slot);
    const ui_button sorting = {.label = shipyard->sorts_by_tech ? "Sort by damage" : "Sort by tech",
                               .command = SDLK_t,
                               .tip = "By damage, the weapons within your tech come first"};
    if (shipyard->ranked_revision != document_revision(&shipyard->library->document))
        rank_weapons(shipyard);
    part_list offered;
    /* The search takes in new text while the table is shown, and must find its best match at once.
     */
    list_parts(&offered, shipyard, shipyard->picker.search[0] || gui->input.type == INPUT_TEXT);
    const int chosen = shipyard_pick(shipyard, gui,
                                     (ui_table){.icon = part_slot_icon(part_slot),
                                                .title = part_slot_name(part_slot).text,
                                                .footer = footer_of(shipyard).text,
                                                .width = hulls || weapons ? 1250
                                                         : wide           ? 1150
                                                                          : 990,
                                                .offers_help = true,
                                                .action = weapons ? &sorting : NULL,
                                                .tabs = weapons ? weapon_tabs : NULL,
                                                .columns = columns,
                                                .column_count = weapons ? COLUMN_COUNT : YIELD,
                                                .row_count = offered.count,
                                                .fill = describe,
                                                .context = &offered});
    if (chosen >= 0)
        fit(shipyard, offered.parts[chosen]);
    if (chosen == PICK_HELP)
        reference_open(shipyard->screen.app, offered.parts[shipyard->picker.cursor]);
    if (chosen == PICK_ACTION) {
        shipyard->sorts_by_tech = !shipyard->sorts_by_tech;
        reset_picker(shipyard);
    }
}

void part_picker_open(ui_shipyard *shipyard, ui_part_slot part_slot)
{
    shipyard->part_slot = part_slot;
    shipyard_refresh(shipyard);
    rank_weapons(shipyard);
    overlay_open(&shipyard->screen.overlays, pick_part, shipyard);
    reset_picker(shipyard);
}
