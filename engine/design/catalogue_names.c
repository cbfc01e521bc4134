/* What the catalogue's enums are called. */
#include "core/text.h"
#include "design/catalogue.h"

static const struct {
    const char *table;
    const char *noun;
} families[FRAY_FAMILY_COUNT] = {
    [FRAY_FAMILY_HULL] = {"hulls", "a hull"},
    [FRAY_FAMILY_ARMOR] = {"armor", "an armor"},
    [FRAY_FAMILY_ENGINE] = {"engines", "an engine"},
    [FRAY_FAMILY_MANEUVER] = {"maneuver", "a maneuver class"},
    [FRAY_FAMILY_COMPUTER] = {"computers", "a computer"},
    [FRAY_FAMILY_SHIELD] = {"shields", "a shield"},
    [FRAY_FAMILY_ECM] = {"ecm", "an ECM jammer"},
    [FRAY_FAMILY_BEAM] = {"beams", "a beam"},
    [FRAY_FAMILY_MISSILE] = {"missiles", "a missile"},
    [FRAY_FAMILY_TORPEDO] = {"torpedoes", "a torpedo"},
    [FRAY_FAMILY_BOMB] = {"bombs", "a bomb"},
    [FRAY_FAMILY_BIOWEAPON] = {"bioweapons", "a bioweapon"},
    [FRAY_FAMILY_SPECIAL] = {"specials", "a special"},
    [FRAY_FAMILY_PLANETARY_SHIELD] = {"planetary-shields", "a planetary shield"},
    [FRAY_FAMILY_RACE] = {"races", "a race"},
};

const char *fray_family_name(fray_family family)
{
    return (size_t)family < COUNT_OF(families) ? families[family].table : NULL;
}

const char *family_noun(fray_family family)
{
    return families[family].noun;
}

bool fray_family_is_weapon(fray_family family)
{
    return fray_family_name(family) && (FAMILIES_WEAPON & FAMILY_BIT(family));
}

const char *fray_field_name(fray_field field)
{
    static const char *const names[FRAY_FIELD_COUNT] = {
        "computers", "construction", "force_fields", "planetology", "propulsion", "weapons"};
    return NAME_IN(names, field);
}

const char *fray_size_name(fray_size size)
{
    static const char *const names[FRAY_SIZE_COUNT] = {"small", "medium", "large", "huge"};
    return NAME_IN(names, size);
}
