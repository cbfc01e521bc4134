#include "screens/shipyard/part_slots.h"

static const struct {
    const char *name;
    const char *icon;
    fray_family family;
    ui_color color;
} systems[PART_SLOT_WEAPON] = {
    [PART_SLOT_HULL] = {"Hull", "hull", FRAY_FAMILY_HULL, COLOR_DIM},
    [PART_SLOT_ARMOR] = {"Armor", "defense", FRAY_FAMILY_ARMOR, 0xff9aa7c2U},
    [PART_SLOT_ENGINE] = {"Engine", "advance", FRAY_FAMILY_ENGINE, COLOR_DIM},
    [PART_SLOT_MANEUVER] = {"Maneuver", "speed", FRAY_FAMILY_MANEUVER, 0xff6fe0a8U},
    [PART_SLOT_COMPUTER] = {"Computer", "attack", FRAY_FAMILY_COMPUTER, 0xff4fd0dcU},
    [PART_SLOT_SHIELD] = {"Shield", "shield", FRAY_FAMILY_SHIELD, 0xff5c9dffU},
    [PART_SLOT_ECM] = {"Jammer", "nullifier", FRAY_FAMILY_ECM, 0xffb4d4ffU},
};

bool part_slot_is_bank(ui_part_slot part_slot)
{
    return part_slot >= PART_SLOT_WEAPON && part_slot < PART_SLOT_SPECIAL;
}

bool part_slot_holds(ui_part_slot part_slot, const fray_part *part)
{
    if (part_slot_is_bank(part_slot))
        return fray_family_is_weapon(part->family);
    return part->family ==
           (part_slot < PART_SLOT_WEAPON ? systems[part_slot].family : FRAY_FAMILY_SPECIAL);
}

ui_string part_slot_name(ui_part_slot part_slot)
{
    if (part_slot < PART_SLOT_WEAPON)
        return string_format("%s", systems[part_slot].name);
    return part_slot_is_bank(part_slot)
               ? string_format("Bank %d", (int)part_slot - PART_SLOT_WEAPON + 1)
               : string_format("Special %d", (int)part_slot - PART_SLOT_SPECIAL + 1);
}

const char *part_slot_icon(ui_part_slot part_slot)
{
    return part_slot < PART_SLOT_WEAPON   ? systems[part_slot].icon
           : part_slot_is_bank(part_slot) ? "beam"
                                          : "special";
}

ui_color part_slot_color(ui_part_slot part_slot)
{
    static const ui_color others[PART_SLOT_COUNT - PART_SLOT_WEAPON] = {
        0xffff9142U, 0xffffd27aU, 0xffd9703aU, 0xfff5e9b8U, 0xffb48cffU, 0xfff0a0e0U, 0xff8468e0U};
    return part_slot < PART_SLOT_WEAPON ? systems[part_slot].color
                                        : others[part_slot - PART_SLOT_WEAPON];
}

const fray_fitting *part_slot_fitting(const fray_ratings *ratings, ui_part_slot part_slot)
{
    const fray_fitting *const fixed[PART_SLOT_WEAPON] = {
        &ratings->hull,     &ratings->armor,     &ratings->engine, &ratings->maneuver,
        &ratings->computer, &ratings->deflector, &ratings->ecm};
    return part_slot < PART_SLOT_WEAPON   ? fixed[part_slot]
           : part_slot_is_bank(part_slot) ? &ratings->weapons[part_slot - PART_SLOT_WEAPON]
                                          : &ratings->specials[part_slot - PART_SLOT_SPECIAL];
}

/* An emptied bank forgets `count: max`, and another weapon keeps it. */
static void put_weapon(fray_design *design, int bank, fray_id id)
{
    design->weapons[bank] = (fray_weapon){id, id.text[0] ? 1 : 0};
    design->count_is_max[bank] &= id.text[0] != '\0';
}

static void put(fray_design *design, ui_part_slot part_slot, fray_id id)
{
    fray_id *const fixed[PART_SLOT_WEAPON] = {&design->hull,     &design->armor,    &design->engine,
                                              &design->maneuver, &design->computer, &design->shield,
                                              &design->ecm};
    if (part_slot < PART_SLOT_WEAPON)
        *fixed[part_slot] = id;
    else if (part_slot_is_bank(part_slot))
        put_weapon(design, (int)part_slot - PART_SLOT_WEAPON, id);
    else
        design->specials[part_slot - PART_SLOT_SPECIAL] = id;
}

/* Lowers the maneuver class to the highest that the engine accepts. */
static void slow_down(const fray_catalogue *catalogue, fray_design *design)
{
    const fray_part *present = fray_catalogue_find(catalogue, design->maneuver.text);
    fray_design candidate = *design;
    int32_t best = 0;
    for (int32_t index = 0; present && index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (part->family != FRAY_FAMILY_MANEUVER || part->hidden || part->maneuver_class <= best ||
            part->maneuver_class >= present->maneuver_class)
            continue;
        fray_ratings ratings;
        candidate.maneuver = part->id;
        if (fray_design_rate(catalogue, &candidate, &ratings, NULL) == FRAY_OK) {
            best = part->maneuver_class;
            design->maneuver = part->id;
        }
    }
}

bool part_slot_fit(const fray_catalogue *catalogue, fray_design *design, ui_part_slot part_slot,
                   const fray_part *part, fray_ratings *ratings, fray_error *error)
{
    put(design, part_slot, part ? part->id : fray_id_of(NULL));
    if (part_slot == PART_SLOT_ENGINE &&
        fray_design_rate(catalogue, design, ratings, NULL) != FRAY_OK)
        slow_down(catalogue, design);
    /* A bank's own row shows what one weapon takes, so it is filled only once it is chosen. */
    if (!part_slot_is_bank(part_slot))
        fray_design_fill_weapons(catalogue, design, NULL);
    return fray_design_rate(catalogue, design, ratings, error) == FRAY_OK;
}
