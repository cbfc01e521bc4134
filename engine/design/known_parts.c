#include "design/known_parts.h"

#include "core/error.h"
#include "core/numbers.h"
#include "design/fleet_design.h"

#include <math.h>
#include <string.h>

enum { STARTING_LEVEL = 1 };

bool fray_known_parts_given(const fray_known_parts *known)
{
    return known && (known->only_listed || known->count > 0);
}

fray_status known_parts_check(const fray_known_parts *known, fray_error *error)
{
    if (known && (known->count < 0 || known->count > FRAY_MAX_LISTED_PARTS))
        return error_invalid(error, "knows", "a side lists from 0 to %d parts, not %d",
                             FRAY_MAX_LISTED_PARTS, known->count);
    for (int32_t index = 0; known && index < known->count; index++)
        if (!memchr(known->listed[index].id.text, '\0', FRAY_ID_SIZE))
            return error_invalid(error, known->listed[index].known ? "knows" : "lacks",
                                 "an id is too long: the limit is %d bytes", FRAY_ID_SIZE - 1);
    return FRAY_OK;
}

/* -1 if it is not listed. */
static int32_t place_of(const fray_known_parts *known, const fray_id *id)
{
    const int32_t count = known ? min_int(known->count, FRAY_MAX_LISTED_PARTS) : 0;
    for (int32_t place = 0; place < count; place++)
        if (strncmp(known->listed[place].id.text, id->text, FRAY_ID_SIZE) == 0)
            return place;
    return -1;
}

static fray_listing listing_of(const fray_known_parts *known, const fray_id *id)
{
    const int32_t place = place_of(known, id);
    if (place < 0 || (known->listed[place].known && !known->only_listed))
        return FRAY_UNLISTED;
    return known->listed[place].known ? FRAY_LISTED_KNOWN : FRAY_LISTED_LACKED;
}

fray_listing fray_known_parts_get(const fray_known_parts *known, const fray_part *part)
{
    return listing_of(known, &part->id);
}

static void remove_listed(fray_known_parts *known, int32_t place)
{
    known->count--;
    memmove(&known->listed[place], &known->listed[place + 1],
            (size_t)(known->count - place) * sizeof *known->listed);
    known->listed[known->count] = (fray_listed_part){.known = false};
}

fray_status fray_known_parts_set(fray_known_parts *known, const fray_catalogue *catalogue,
                                 const char *name, fray_listing listing, fray_error *error)
{
    if ((size_t)listing > FRAY_LISTED_LACKED)
        return error_invalid(error, "", "there is no listing number %d", (int32_t)listing);
    const fray_part *part = catalogue_require(catalogue, name, FAMILIES_KNOWN, "", error);
    if (!part || known_parts_check(known, error) != FRAY_OK)
        return FRAY_INVALID;
    const int32_t place = place_of(known, &part->id);
    if (listing == FRAY_UNLISTED) {
        if (place >= 0)
            remove_listed(known, place);
        return FRAY_OK;
    }
    if (place < 0 && known->count == FRAY_MAX_LISTED_PARTS)
        return error_invalid(error, "", "a side lists at most %d parts under knows and lacks",
                             FRAY_MAX_LISTED_PARTS);
    known->listed[place < 0 ? known->count++ : place] =
        (fray_listed_part){part->id, listing == FRAY_LISTED_KNOWN};
    known->only_listed |= listing == FRAY_LISTED_KNOWN;
    return FRAY_OK;
}

fray_id plain_part_id(const fray_part *part)
{
    static const char heavy[] = "heavy-";
    fray_id plain = part->id;
    char *ending = strrchr(plain.text, '-');
    if (part->heavy && strncmp(plain.text, heavy, strlen(heavy)) == 0)
        return fray_id_of(part->id.text + strlen(heavy));
    if (ending && part->reinforced && strcmp(ending, "-2") == 0)
        ending[0] = '\0';
    else if (ending && part->family == FRAY_FAMILY_MISSILE && strcmp(ending, "-5") == 0)
        ending[1] = '2';
    return plain;
}

static fray_listing own_or_plain_listing(const fray_known_parts *known, const fray_part *part)
{
    const fray_listing own = listing_of(known, &part->id);
    if (own != FRAY_UNLISTED || !fray_known_parts_given(known))
        return own;
    const fray_id plain = plain_part_id(part);
    return strcmp(plain.text, part->id.text) == 0 ? own : listing_of(known, &plain);
}

static bool knows_engine_for(const fray_catalogue *catalogue, const fray_known_parts *known,
                             const fray_tech *tech, const fray_part *maneuver)
{
    for (int32_t index = 0; index < fray_catalogue_count(catalogue); index++) {
        const fray_part *part = fray_catalogue_part(catalogue, index);
        if (part->family == FRAY_FAMILY_ENGINE && part->warp >= maneuver->maneuver_class &&
            fray_part_is_known(catalogue, known, tech, part))
            return true;
    }
    return false;
}

bool fray_part_is_known(const fray_catalogue *catalogue, const fray_known_parts *known,
                        const fray_tech *tech, const fray_part *part)
{
    const fray_listing listing = own_or_plain_listing(known, part);
    if (listing != FRAY_UNLISTED)
        return listing == FRAY_LISTED_KNOWN;
    if (part->level <= STARTING_LEVEL)
        return true;
    if (!known || !known->only_listed)
        return part->level <= tech->level[part->field];
    return part->family == FRAY_FAMILY_MANEUVER && knows_engine_for(catalogue, known, tech, part);
}

bool fray_part_is_available(const fray_catalogue *catalogue, const fray_known_parts *known,
                            const fray_tech *tech, const fray_part *part)
{
    return !part->hidden &&
           (part->restricted ? own_or_plain_listing(known, part) == FRAY_LISTED_KNOWN
                             : fray_part_is_known(catalogue, known, tech, part));
}

bool part_is_barred(const fray_catalogue *catalogue, const fray_known_parts *known,
                    const fray_tech *tech, const fray_part *part)
{
    return part->hidden ||
           (fray_known_parts_given(known) && !fray_part_is_known(catalogue, known, tech, part));
}

void list_design_parts(const fray_ratings *ratings, keyed_part listed[DESIGN_SLOTS])
{
    const keyed_part slots[] = {
        {"hull", ratings->hull.part},
        {"computer", ratings->computer.part},
        {"shield", ratings->deflector.part},
        {"ecm", ratings->ecm.part},
        {"armor", ratings->armor.part},
        {"engine", ratings->engine.part},
        {"maneuver", ratings->maneuver.part},
        {"weapons[0].type", ratings->weapons[0].part},
        {"weapons[1].type", ratings->weapons[1].part},
        {"weapons[2].type", ratings->weapons[2].part},
        {"weapons[3].type", ratings->weapons[3].part},
        {"specials[0]", ratings->specials[0].part},
        {"specials[1]", ratings->specials[1].part},
        {"specials[2]", ratings->specials[2].part},
    };
    _Static_assert(COUNT_OF(slots) == DESIGN_SLOTS, "the table lists every slot");
    memcpy(listed, slots, sizeof slots);
}

int32_t list_barred_parts(const fray_catalogue *catalogue, const fray_known_parts *known,
                          const fray_ratings *ratings, keyed_part barred[DESIGN_SLOTS])
{
    keyed_part slots[DESIGN_SLOTS];
    list_design_parts(ratings, slots);
    int32_t count = 0;
    for (const keyed_part *slot = slots; slot < slots + DESIGN_SLOTS; slot++)
        if (slot->part && part_is_barred(catalogue, known, &ratings->tech, slot->part))
            barred[count++] = *slot;
    return count;
}

fray_status fray_fleet_check_design(const fray_catalogue *catalogue, const fray_fleet *fleet,
                                    const fray_design *design, fray_error *error)
{
    const fray_design built = design_in_fleet(fleet, design);
    fray_ratings ratings;
    if (fray_design_rate(catalogue, &built, &ratings, error) != FRAY_OK)
        return FRAY_INVALID;
    const char *name = built.name[0] ? built.name : ratings.hull.part->name;
    keyed_part slots[DESIGN_SLOTS];
    list_design_parts(&ratings, slots);
    for (const keyed_part *slot = slots; slot < slots + DESIGN_SLOTS; slot++)
        if (slot->part &&
            !fray_part_is_available(catalogue, &fleet->known, &ratings.tech, slot->part))
            return error_invalid(error, slot->key, "%s has %s, which its side does not know", name,
                                 slot->part->name);
    if (!ratings.valid)
        return error_invalid(error, "hull", "%s is over-full: its parts need %.0f more space", name,
                             ceil(ratings.overflow));
    return FRAY_OK;
}
