/* The parts of a catalogue, as the `components` that would make them. */
#include "design/catalogue_columns.h"
#include "design/device_types.h"
#include "formats/art_format.h"
#include "formats/component_format.h"
#include "formats/loaded_file.h"
#include "formats/own_parts.h"

#include <string.h>

/* Whether setting the column to its first value gives all that it spans their values. */
static bool is_uniform(const column *of, const fray_part *part)
{
    const char *first = (const char *)part + of->value.offset;
    return memcmp(first, first + of->value.size, (of->span - 1) * of->value.size) == 0;
}

static bool column_differs(const column *of, const fray_part *part, const fray_part *other)
{
    if (of->span == 1 || !column_is_shorthand(part, of))
        return !member_equal(&of->value, part, other);
    const size_t offset = of->value.offset;
    return is_uniform(of, part) && memcmp((const char *)part + offset, (const char *)other + offset,
                                          of->span * of->value.size) != 0;
}

/* Adds the columns that make `so_far` into `part`, and follows what a reader would do with each. */
static json_t *with_columns(writer *out, json_t *mapping, column_table table, const fray_part *part,
                            fray_part *so_far)
{
    for (const column *each = NULL; mapping && (each = column_next(table, part, each));) {
        const bool always = out->complete && !column_is_unused_addition(part, each);
        if (always ? column_is_shorthand(part, each) : !column_differs(each, part, so_far))
            continue;
        mapping = with_given(mapping, each->value.name,
                             each->value.offset == offsetof(fray_part, art)
                                 ? write_art_member(out, &each->value, part)
                                 : write_member(out, &each->value, part, NULL));
        char text[FRAY_NAME_SIZE];
        member_format(&each->value, part, text, sizeof text);
        column_parse(each, so_far, text, NULL);
    }
    return mapping;
}

/* The part that a component starts from: the one that it changes if that has the same origin, else
 * its origin, or failing that any part of its family. */
static const fray_part *base_part_for(const fray_catalogue *known, const fray_part *part)
{
    const fray_part *base_part = catalogue_find_id(known, part->id.text);
    if (!base_part || strcmp(base_part->origin.text, part->origin.text) != 0)
        base_part = catalogue_displaced(known, part->origin.text);
    if (!base_part)
        base_part = fray_catalogue_find(known, part->origin.text);
    for (int32_t index = 0; !base_part || base_part->family != part->family; index++)
        base_part = fray_catalogue_part(known, index);
    return base_part;
}

/* `base_part` and `old` are as for derived_part. */
static json_t *write_component(writer *out, fray_part part, const fray_part *base_part,
                               const fray_part *old)
{
    const bool changes_base_part = base_part == old;
    /* A file cannot unset a text. A group of its own is as good as none. */
    if (!part.exclusive_group.text[0] && base_part->exclusive_group.text[0])
        part.exclusive_group = part.id;

    fray_part so_far = derived_part(base_part, old);
    so_far.id = part.id;
    if (!so_far.name[0])
        fray_text_copy(so_far.name, sizeof so_far.name, part.id.text);
    json_t *component = json_pack("{ss ss*}", "id", part.id.text, "like",
                                  changes_base_part ? NULL : base_part->id.text);
    component = with_columns(out, component, COLUMNS_OF_FAMILY, &part, &so_far);
    if (part.device != base_part->device)
        so_far.params = device_params(part.device);
    json_t *params = with_columns(out, json_object(), COLUMNS_OF_DEVICE, &part, &so_far);
    return with_given(component, "params", unless_empty(params));
}

json_t *stock_component(const fray_part *part)
{
    writer out = writer_for(NULL, true);
    return write_component(&out, *part, part, part);
}

static bool is_known(const fray_part *part, const fray_part *old)
{
    return old && old->custom && strcmp(old->origin.text, part->origin.text) == 0 &&
           !parts_differ(part, old);
}

/* The part that a reader changes when it meets the component. */
static const fray_part *part_replaced(const fray_catalogue *known, const fray_part *part,
                                      bool added)
{
    return added ? catalogue_replaced_by(known, part->id.text)
                 : fray_catalogue_find(known, part->id.text);
}

/* `known` holds the parts as a reader has them by then. */
static json_t *with_parts(writer *out, json_t *list, const fray_catalogue *parts, int32_t first,
                          int32_t end, fray_catalogue *known)
{
    for (int32_t index = first; list && index < end; index++) {
        const fray_part *part = fray_catalogue_part(parts, index);
        if (!(out->complete ? out->named[index] : part->custom))
            continue;
        const fray_part *old = part_replaced(known, part, first > 0);
        if (is_known(part, old))
            continue;
        list = json_with_item(list, write_component(out, *part, base_part_for(known, part), old));
        const bool same_id = old && strcmp(old->id.text, part->id.text) == 0;
        if (list && catalogue_define(known, part, same_id ? old : NULL, &out->error) != FRAY_OK) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

json_t *write_components(writer *out)
{
    fray_catalogue *parts = own_parts(out);
    fray_catalogue *known = out->style.keeps_includes
                                ? fray_catalogue_clone(out->loaded->after_includes)
                                : fray_catalogue_create();
    json_t *list = NULL;
    if (parts && known) {
        /* New parts come first, while the parts that they are like are still unchanged. */
        const int32_t older = fray_catalogue_count(known);
        list = with_parts(out, json_array(), parts, older, fray_catalogue_count(parts), known);
        list = with_parts(out, list, parts, 0, older, known);
    }
    fray_catalogue_destroy(known);
    fray_catalogue_destroy(parts);
    return unless_empty(list);
}
