#include "formats/writer.h"

#include "core/name_matching.h"

#include <string.h>

writer writer_for(const fray_catalogue *catalogue, bool complete)
{
    writer out = {.catalogue = catalogue, .complete = complete};
    /* The error starts as a lack of memory, the one failure for which Jansson gives no cause. */
    error_no_memory(&out.error);
    return out;
}

const void *key_value(const key *of, const void *record)
{
    return (const char *)record + of->value.offset;
}

json_t *with_given(json_t *mapping, const char *name, json_t *value)
{
    return json_is_null(value) ? mapping : json_with(mapping, name, value);
}

json_t *unless_empty(json_t *values)
{
    if (!values || json_array_size(values) + json_object_size(values) > 0)
        return values;
    json_decref(values);
    return json_null();
}

json_t *write_member(writer *out, const member *of, const void *record, const void *defaults)
{
    if (member_check(of, record, &out->error) != FRAY_OK)
        return NULL;
    if (of->type == MEMBER_TEXT ? !member_text(of, record)[0]
                                : defaults && !out->complete && member_equal(of, record, defaults))
        return json_null();
    json_t *value = member_json(of, record);
    if (!value && of->type == MEMBER_TEXT)
        error_set(&out->error, FRAY_INVALID, of->name, "%s is not text in UTF-8", of->name);
    return value;
}

json_t *write_mapping(writer *out, const schema *of, const void *record, const void *defaults)
{
    json_t *mapping = json_object();
    for (const key *each = of->keys; mapping && each < of->keys + of->count; each++) {
        if (each->write)
            mapping =
                with_given(mapping, each->value.name, each->write(out, each, record, defaults));
        else if (each->read != read_elsewhere)
            mapping = with_given(
                mapping, each->value.name,
                write_member(out, &each->value, record, each->required ? NULL : defaults));
    }
    return mapping;
}

json_t *write_part_name(writer *out, const char *name, family_set families)
{
    if (!name[0] || names_same(name, FRAY_NO_PART))
        return json_string(FRAY_NO_PART);
    const fray_part *part = catalogue_require(out->catalogue, name, families, "", &out->error);
    if (!part)
        return NULL;
    out->named[part - fray_catalogue_part(out->catalogue, 0)] = true;
    return json_string(part->id.text);
}

json_t *write_part(writer *out, const key *of, const void *record, const void *defaults)
{
    const fray_id *id = key_value(of, record);
    const fray_id *default_id = defaults ? key_value(of, defaults) : NULL;
    if (!id->text[0] || (default_id && strcmp(id->text, default_id->text) == 0))
        return json_null();
    return write_part_name(out, id->text, of->families);
}

json_t *write_tech(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)out;
    const double *levels = ((const fray_tech *)key_value(of, record))->level;
    const fray_tech *default_tech = defaults ? key_value(of, defaults) : NULL;
    json_t *fields = json_object();
    bool alike = true;
    for (fray_field field = 0; field < FRAY_FIELD_COUNT; field++) {
        alike &= levels[field] == levels[0];
        if (levels[field] != (default_tech ? default_tech->level[field] : 0))
            fields = json_with(fields, fray_field_name(field), amount_json(levels[field]));
    }
    if (!alike || json_object_size(fields) == 0)
        return unless_empty(fields);
    json_decref(fields);
    return amount_json(levels[0]);
}

json_t *write_format(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)out;
    (void)of;
    (void)record;
    (void)defaults;
    return json_integer(FRAY_FORMAT);
}

json_t *write_unless_zero(writer *out, const key *of, const void *record, const void *defaults)
{
    return member_number(&of->value, record) == 0 ? json_null()
                                                  : write_member(out, &of->value, record, defaults);
}
