#include "formats/known_parts_format.h"

#include "design/known_parts.h"

static bool read_listed_part(const reader *in, const key *of, const node *item,
                             fray_listing listing, fray_known_parts *known)
{
    const fray_catalogue *catalogue = in->shared->catalogue;
    fray_error *error = &in->shared->error;
    if (!expect_text(in, item, "a part"))
        return false;
    const fray_part *part = catalogue_require(catalogue, item->text, FAMILIES_KNOWN, "", error);
    const bool contradicts = part && listing == FRAY_LISTED_LACKED &&
                             fray_known_parts_get(known, part) == FRAY_LISTED_KNOWN;
    if (!part || fray_known_parts_set(known, catalogue, part->id.text, listing, error) != FRAY_OK) {
        reader_locate(in, item);
        return false;
    }
    return !contradicts || reader_warn(in, item, "%s is under knows too, and %s wins",
                                       part->id.text, of->value.name);
}

static bool read_listed_parts(const reader *in, const key *of, const node *list,
                              fray_listing listing, fray_known_parts *known)
{
    for (const node *item = first_item(list); item; item = next_item(list, item))
        if (!read_listed_part(in, of, item, listing, known))
            return false;
    return true;
}

bool read_knows(const reader *in, const key *of, const node *value, void *record)
{
    fray_known_parts *known = key_place(of, record);
    known->only_listed = true;
    return read_listed_parts(in, of, value, FRAY_LISTED_KNOWN, known);
}

bool read_lacks(const reader *in, const key *of, const node *value, void *record)
{
    return read_listed_parts(in, of, value, FRAY_LISTED_LACKED, key_place(of, record));
}

static json_t *write_listed_parts(writer *out, const fray_known_parts *known, fray_listing listing)
{
    json_t *list = json_array();
    for (const fray_listed_part *each = known->listed; each < known->listed + known->count;
         each++) {
        const fray_part *part = catalogue_find_id(out->catalogue, each->id.text);
        if (part && part->family != FRAY_FAMILY_RACE &&
            fray_known_parts_get(known, part) == listing)
            list = json_with_item(list, write_part_name(out, part->id.text, FAMILIES_KNOWN));
    }
    return list;
}

json_t *write_knows(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    const fray_known_parts *known = key_value(of, record);
    return known->only_listed ? write_listed_parts(out, known, FRAY_LISTED_KNOWN) : json_null();
}

json_t *write_lacks(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    return unless_empty(write_listed_parts(out, key_value(of, record), FRAY_LISTED_LACKED));
}

static bool warn_of_part(const reader *in, const node *at, const char *carrier, keyed_part slot)
{
    return reader_warn(in, node_nearest(at, slot.key), "%s has %s, which %s", carrier,
                       slot.part->id.text,
                       slot.part->hidden ? "is hidden" : "its side does not know");
}

bool warn_of_barred_parts(const reader *in, const node *at, const fray_design *design,
                          const fray_known_parts *known)
{
    fray_ratings ratings;
    if (!in->shared->warnings ||
        fray_design_rate(in->shared->catalogue, design, &ratings, NULL) != FRAY_OK)
        return true;
    keyed_part barred[DESIGN_SLOTS];
    const int32_t count = list_barred_parts(in->shared->catalogue, known, &ratings, barred);
    for (int32_t index = 0; index < count; index++)
        if (!warn_of_part(in, at, design->name, barred[index]))
            return false;
    return true;
}

bool warn_of_barred_base_parts(const reader *in, const node *at, const fray_tactical *tactical)
{
    const fray_catalogue *catalogue = in->shared->catalogue;
    const fray_fleet *owner = &tactical->fleets[FRAY_DEFENDER];
    fray_base_ratings base;
    if (fray_fleet_rate_base(catalogue, owner, &tactical->colony.base, &base, NULL) != FRAY_OK)
        return true;
    const keyed_part slots[] = {
        {"armor", base.armor},
        {"computer", base.computer},
        {"shield", base.deflector},
        {"ecm", base.ecm},
        {"planetary_shield", base.planetary_shield},
        {"missile", base.missile},
        {"scatter_pack", base.scatter_pack},
        {"missile_shield", base.missile_shield},
    };
    for (const keyed_part *slot = slots; slot < slots + COUNT_OF(slots); slot++)
        if (slot->part && part_is_barred(catalogue, &owner->known, &owner->tech, slot->part) &&
            !warn_of_part(in, at, "the colony", *slot))
            return false;
    return true;
}
