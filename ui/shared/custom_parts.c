#include "shared/custom_parts.h"

#include "kit/text/format.h"

#include <string.h>

static void describe_clash(const fray_part *ours, const fray_part *theirs, fray_error *clash)
{
    fray_figure here;
    fray_figure there;
    for (int32_t index = 0;
         fray_part_figure(ours, index, &here) && fray_part_figure(theirs, index, &there); index++) {
        if (ours->family == theirs->family && strcmp(here.text, there.text) == 0)
            continue;
        const ui_string how =
            ours->family == theirs->family
                ? string_format("its %s is %s here and %s there", here.key, here.text, there.text)
                : string_format("it is among the %s here and the %s there",
                                fray_family_name(ours->family), fray_family_name(theirs->family));
        fray_text_copy(clash->message, sizeof clash->message,
                       string_format("This battle and the design's file disagree about \"%s\": %s. "
                                     "The battle's version holds for every ship.",
                                     ours->id.text, how.text)
                           .text);
        return;
    }
}

static bool is_stock_but_for_mods(const fray_catalogue *catalogue, const fray_part *part)
{
    const fray_part *own = fray_part_before_mods(catalogue, part);
    return own && !own->custom;
}

bool adopt_custom_parts(fray_catalogue *catalogue, const fray_catalogue *source, fray_error *clash,
                        fray_error *error)
{
    for (int32_t index = 0; index < fray_catalogue_count(source); index++) {
        const fray_part *part = fray_catalogue_part(source, index);
        if (!part->custom)
            continue;
        const fray_part *ours = fray_catalogue_find(catalogue, part->id.text);
        const bool taken = ours && ours->custom && fray_names_match(ours->id.text, part->id.text);
        if (taken && is_stock_but_for_mods(source, part))
            continue;
        if (taken && !is_stock_but_for_mods(catalogue, ours))
            describe_clash(ours, part, clash);
        else if (fray_catalogue_copy_part(catalogue, source, part, error) != FRAY_OK)
            return false;
    }
    return true;
}
