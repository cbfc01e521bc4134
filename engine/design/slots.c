#include "design/slots.h"

#include "core/error.h"
#include "core/numbers.h"
#include "core/struct_member.h"
#include "design/catalogue.h"

#include <string.h>

CHOICE_NAMES(role_names, fray_role, fray_role_name)

#define DESIGN_TEXT(path) TEXT_MEMBER(#path, fray_design, path)

_Static_assert(FRAY_MAX_WEAPONS == 4 && FRAY_MAX_SPECIALS == 3, "the table lists every slot");

static const member design_members[] = {
    DESIGN_TEXT(name),
    DESIGN_TEXT(description),
    CHOICE_MEMBER("role", fray_design, role, role_names),
    DESIGN_TEXT(hull),
    DESIGN_TEXT(computer),
    DESIGN_TEXT(shield),
    DESIGN_TEXT(ecm),
    DESIGN_TEXT(armor),
    DESIGN_TEXT(engine),
    DESIGN_TEXT(maneuver),
    DESIGN_TEXT(weapons[0].type),
    DESIGN_TEXT(weapons[1].type),
    DESIGN_TEXT(weapons[2].type),
    DESIGN_TEXT(weapons[3].type),
    DESIGN_TEXT(specials[0]),
    DESIGN_TEXT(specials[1]),
    DESIGN_TEXT(specials[2]),
    DESIGN_TEXT(race),
    DESIGN_TEXT(art),
};

bool designs_equal(const fray_design *first, const fray_design *second)
{
    bool equal = true;
    for (size_t index = 0; equal && index < COUNT_OF(design_members); index++)
        equal = member_equal(&design_members[index], first, second);
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++)
        equal &= first->weapons[slot].count == second->weapons[slot].count &&
                 first->count_is_max[slot] == second->count_is_max[slot];
    for (int32_t field = 0; field < FRAY_FIELD_COUNT; field++)
        equal &= first->tech.level[field] == second->tech.level[field];
    return equal;
}

static fray_status fill_fixed_slots(const fray_catalogue *catalogue, const fray_design *design,
                                    fray_ratings *ratings, fray_error *error)
{
    const struct {
        const char *key;
        fray_family family;
        const char *name;
        const char *otherwise;
        fray_fitting *fitting;
    } slots[] = {
        {"hull", FRAY_FAMILY_HULL, design->hull.text, "", &ratings->hull},
        {"computer", FRAY_FAMILY_COMPUTER, design->computer.text, "", &ratings->computer},
        {"shield", FRAY_FAMILY_SHIELD, design->shield.text, "", &ratings->deflector},
        {"ecm", FRAY_FAMILY_ECM, design->ecm.text, "", &ratings->ecm},
        {"armor", FRAY_FAMILY_ARMOR, design->armor.text, "titanium", &ratings->armor},
        {"engine", FRAY_FAMILY_ENGINE, design->engine.text, "retro-engines", &ratings->engine},
        {"maneuver", FRAY_FAMILY_MANEUVER, design->maneuver.text, "maneuver-1", &ratings->maneuver},
    };
    for (size_t i = 0; i < COUNT_OF(slots); i++) {
        const char *name = slots[i].name[0] ? slots[i].name : slots[i].otherwise;
        if (!name[0])
            continue;
        const fray_part *part =
            catalogue_require(catalogue, name, FAMILY_BIT(slots[i].family), slots[i].key, error);
        if (!part)
            return FRAY_INVALID;
        *slots[i].fitting = (fray_fitting){.part = part, .count = 1};
    }
    return FRAY_OK;
}

static fray_status fill_weapon(const fray_catalogue *catalogue, const fray_weapon *weapon,
                               fray_fitting *fitting, fray_error *error)
{
    if (weapon->count < 0 || weapon->count > FRAY_MAX_MOUNTS)
        return error_invalid(error, "count", "a bank holds 0 to %d weapons, not %d",
                             FRAY_MAX_MOUNTS, weapon->count);
    if (!weapon->type.text[0])
        return FRAY_OK;
    const fray_part *part =
        catalogue_require(catalogue, weapon->type.text, FAMILIES_WEAPON, "type", error);
    if (!part)
        return FRAY_INVALID;
    if (weapon->count > 0)
        *fitting = (fray_fitting){.part = part, .count = weapon->count};
    return FRAY_OK;
}

bool specials_clash(const fray_part *a, const fray_part *b)
{
    return a == b || (a->exclusive_group.text[0] &&
                      strcmp(a->exclusive_group.text, b->exclusive_group.text) == 0);
}

static fray_status fill_special(const fray_catalogue *catalogue, const fray_design *design,
                                int32_t slot, fray_ratings *ratings, fray_error *error)
{
    const char *name = design->specials[slot].text;
    if (!name[0])
        return FRAY_OK;
    const fray_part *part =
        catalogue_require(catalogue, name, FAMILY_BIT(FRAY_FAMILY_SPECIAL), "", error);
    if (!part)
        return FRAY_INVALID;
    for (int32_t earlier = 0; earlier < slot; earlier++) {
        const fray_part *other = ratings->specials[earlier].part;
        if (other == part)
            return error_invalid(error, "", "a ship can carry only one %s", part->name);
        if (other && specials_clash(part, other))
            return error_invalid(error, "", "a ship cannot carry both %s and %s", other->name,
                                 part->name);
    }
    ratings->specials[slot] = (fray_fitting){.part = part, .count = 1};
    return FRAY_OK;
}

static fray_status check_maneuver(const fray_part *maneuver, const fray_part *engine,
                                  fray_error *error)
{
    if (maneuver->maneuver_class <= engine->warp)
        return FRAY_OK;
    return error_invalid(error, "maneuver", "%s needs an engine of warp %d; %s give warp %d",
                         maneuver->name, maneuver->maneuver_class, engine->name, engine->warp);
}

fray_status slots_fill(const fray_catalogue *catalogue, const fray_design *design,
                       fray_ratings *ratings, fray_error *error)
{
    *ratings = (fray_ratings){0};
    if (!MEMBERS_VALID(design_members, design, error) ||
        fill_fixed_slots(catalogue, design, ratings, error) != FRAY_OK)
        return FRAY_INVALID;
    if (!ratings->hull.part)
        return error_invalid(error, "hull", "a design needs a hull");
    fray_text_copy(ratings->art, sizeof ratings->art,
                   design->art[0] ? design->art : ratings->hull.part->art);
    for (int32_t slot = 0; slot < FRAY_MAX_WEAPONS; slot++) {
        if (fill_weapon(catalogue, &design->weapons[slot], &ratings->weapons[slot], error) !=
            FRAY_OK) {
            error_within(error, "weapons[%d]", slot);
            return FRAY_INVALID;
        }
    }
    for (int32_t slot = 0; slot < FRAY_MAX_SPECIALS; slot++) {
        if (fill_special(catalogue, design, slot, ratings, error) != FRAY_OK) {
            error_within(error, "specials[%d]", slot);
            return FRAY_INVALID;
        }
    }
    const char *race = design->race.text[0] ? design->race.text : "human";
    ratings->race = catalogue_require(catalogue, race, FAMILY_BIT(FRAY_FAMILY_RACE), "race", error);
    if (!ratings->race)
        return FRAY_INVALID;
    return check_maneuver(ratings->maneuver.part, ratings->engine.part, error);
}
