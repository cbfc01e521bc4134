#include "formats/own_parts.h"

#include "design/catalogue_columns.h"
#include "formats/loaded_file.h"

#include <string.h>

const fray_part *fray_part_before_mods(const fray_catalogue *catalogue, const fray_part *part)
{
    const loaded_file *loaded = loaded_file_of(catalogue);
    if (!loaded || !loaded->before_mods || !catalogue_find_id(loaded->after_mods, part->id.text))
        return part;
    const int32_t index = (int32_t)(part - fray_catalogue_part(catalogue, 0));
    if (index < loaded->own_part_count)
        return fray_catalogue_part(loaded->before_mods, index);
    /* A stock part with the same id is not this part, which has displaced it. */
    const fray_part *copied = catalogue_find_id(loaded->before_mods, part->id.text);
    return copied && copied >= fray_catalogue_part(loaded->before_mods, 0) + loaded->own_part_count
               ? copied
               : NULL;
}

fray_status fray_catalogue_copy_part(fray_catalogue *catalogue, const fray_catalogue *source,
                                     const fray_part *part, fray_error *error)
{
    const loaded_file *loaded = loaded_file_of(catalogue);
    const fray_part *own = fray_part_before_mods(source, part);
    if (!loaded || !loaded->before_mods || own == part)
        return fray_catalogue_put(catalogue, part, error);
    loaded_file *changed = loaded_file_to_change(catalogue);
    fray_status status =
        changed ? fray_catalogue_put(catalogue, part, error) : error_no_memory(error);
    if (status == FRAY_OK && own && own->custom)
        status = fray_catalogue_put(changed->before_mods, own, error);
    return status == FRAY_OK ? fray_catalogue_put(changed->after_mods, part, error) : status;
}

/* `own`, with each figure in which `edited` differs from `modded`. */
static fray_part with_edits(fray_part own, const fray_part *modded, const fray_part *edited)
{
    for (column_table table = COLUMNS_OF_FAMILY; table <= COLUMNS_OF_DEVICE; table++) {
        for (const column *each = NULL; (each = column_next(table, edited, each));) {
            const size_t offset = each->value.offset;
            if (!column_is_shorthand(edited, each) && !member_equal(&each->value, edited, modded))
                memcpy((char *)&own + offset, (const char *)edited + offset,
                       each->span * each->value.size);
        }
    }
    return own;
}

/* Whether the mods changed a figure that decides which parts go together, or onto a base. */
static bool fits_differently(const fray_part *own, const fray_part *modded)
{
    return own->warp != modded->warp || own->maneuver_class != modded->maneuver_class ||
           strcmp(own->exclusive_group.text, modded->exclusive_group.text) != 0 ||
           own->reinforced != modded->reinforced || own->device != modded->device ||
           (own->base_range > 0) != (modded->base_range > 0) ||
           (own->warheads > 1) != (modded->warheads > 1);
}

static fray_status put_own_part(writer *out, int32_t index, fray_catalogue *parts)
{
    const fray_part *part = fray_catalogue_part(out->catalogue, index);
    const fray_part *own = fray_part_before_mods(out->catalogue, part);
    const fray_part *modded = catalogue_find_id(out->loaded->after_mods, part->id.text);
    if (!part->custom)
        return FRAY_OK;
    if (!modded)
        return fray_catalogue_put(parts, part, &out->error);
    const bool needed =
        own ? out->style.keeps_mod_fit && fits_differently(own, modded) : out->named[index];
    if (needed)
        return fray_catalogue_put(parts, part, &out->error);
    if (!parts_differ(part, modded))
        return FRAY_OK;
    if (own) {
        const fray_part edited = with_edits(*own, modded, part);
        if (fray_catalogue_put(parts, &edited, NULL) == FRAY_OK)
            return FRAY_OK;
    }
    return fray_catalogue_put(parts, part, &out->error);
}

fray_catalogue *own_parts(writer *out)
{
    if (!out->loaded || !out->loaded->before_mods)
        return fray_catalogue_clone(out->catalogue);
    fray_catalogue *parts = fray_catalogue_clone(out->loaded->before_mods);
    for (int32_t index = 0; parts && index < fray_catalogue_count(out->catalogue); index++) {
        if (put_own_part(out, index, parts) != FRAY_OK) {
            fray_catalogue_destroy(parts);
            return NULL;
        }
    }
    return parts;
}
