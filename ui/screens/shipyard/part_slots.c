#include "screens/shipyard/part_slots.h"

static const struct {
    const char *name;
    const char *icon;
    fray_family family;
    ui_color color;
} systems[BAY_WEAPON] = {
    [BAY_HULL] = {"Hull", "hull", FRAY_FAMILY_HULL, COLOR_DIM},
    [BAY_ARMOR] = {"Armor", "defense", FRAY_FAMILY_ARMOR, 0xff9aa7c2U},
    [BAY_ENGINE] = {"Engine", "advance", FRAY_FAMILY_ENGINE, COLOR_DIM},
    [BAY_MANEUVER] = {"Maneuver", "speed", FRAY_FAMILY_MANEUVER, 0xff6fe0a8U},
    [BAY_COMPUTER] = {"Computer", "attack", FRAY_FAMILY_COMPUTER, 0xff4fd0dcU},
    [BAY_SHIELD] = {"Shield", "shield", FRAY_FAMILY_SHIELD, 0xff5c9dffU},
    [BAY_ECM] = {"Jammer", "nullifier", FRAY_FAMILY_ECM, 0xffb4d4ffU},
};

bool bay_is_bank(ui_bay bay)
{
    return bay >= BAY_WEAPON && bay < BAY_SPECIAL;
}

bool bay_holds(ui_bay bay, const fray_part *part)
{
    if (bay_is_bank(bay))
        return fray_family_is_weapon(part->family);
    return part->family == (bay < BAY_WEAPON ? systems[bay].family : FRAY_FAMILY_SPECIAL);
}

ui_phrase bay_name(ui_bay bay)
{
    if (bay < BAY_WEAPON)
        return phrase("%s", systems[bay].name);
    return bay_is_bank(bay) ? phrase("Bank %d", (int)bay - BAY_WEAPON + 1)
                            : phrase("Special %d", (int)bay - BAY_SPECIAL + 1);
}

const char *bay_icon(ui_bay bay)
{
    return bay < BAY_WEAPON ? systems[bay].icon : bay_is_bank(bay) ? "beam" : "special";
}

ui_color bay_color(ui_bay bay)
{
    static const ui_color others[BAY_COUNT - BAY_WEAPON] = {
        0xffff9142U, 0xffffd27aU, 0xffd9703aU, 0xfff5e9b8U, 0xffb48cffU, 0xfff0a0e0U, 0xff8468e0U};
    return bay < BAY_WEAPON ? systems[bay].color : others[bay - BAY_WEAPON];
}

const fray_fitting *bay_fitting(const fray_ratings *ratings, ui_bay bay)
{
    const fray_fitting *const fixed[BAY_WEAPON] = {
        &ratings->hull,     &ratings->armor,     &ratings->engine, &ratings->maneuver,
        &ratings->computer, &ratings->deflector, &ratings->ecm};
    return bay < BAY_WEAPON   ? fixed[bay]
           : bay_is_bank(bay) ? &ratings->weapons[bay - BAY_WEAPON]
                              : &ratings->specials[bay - BAY_SPECIAL];
}

static void put(fray_design *design, ui_bay bay, fray_id id)
{
    fray_id *const fixed[BAY_WEAPON] = {&design->hull,     &design->armor,    &design->engine,
                                        &design->maneuver, &design->computer, &design->shield,
                                        &design->ecm};
    if (bay < BAY_WEAPON)
        *fixed[bay] = id;
    else if (bay_is_bank(bay))
        design->weapons[bay - BAY_WEAPON] = (fray_weapon){id, id.text[0] ? 1 : 0};
    else
        design->specials[bay - BAY_SPECIAL] = id;
}

/* The highest class below the present one that the engine accepts. */
static void slow_down(const fray_catalogue *catalogue, fray_design *design)
{
    const fray_part *present = fray_catalogue_find(catalogue, design->maneuver.text);
    fray_design trial = *design;
    int32_t best = 0;
    for (int32_t index = 0; present && index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (part->family != FRAY_FAMILY_MANEUVER || part->maneuver_class <= best ||
            part->maneuver_class >= present->maneuver_class)
            continue;
        fray_ratings ratings;
        trial.maneuver = part->id;
        if (fray_design_rate(catalogue, &trial, &ratings, NULL) == FRAY_OK) {
            best = part->maneuver_class;
            design->maneuver = part->id;
        }
    }
}

bool bay_fit(const fray_catalogue *catalogue, fray_design *design, ui_bay bay,
             const fray_part *part, fray_ratings *ratings, fray_error *error)
{
    put(design, bay, part ? part->id : fray_id_of(NULL));
    if (bay == BAY_ENGINE && fray_design_rate(catalogue, design, ratings, NULL) != FRAY_OK)
        slow_down(catalogue, design);
    return fray_design_rate(catalogue, design, ratings, error) == FRAY_OK;
}
