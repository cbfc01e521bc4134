#include "json/properties.h"

#include <string.h>

enum { HASH_DIGITS = 16 };

const property square_properties[] = {
    PLAIN_PROPERTY("x", fray_square, x, 0, FRAY_COLUMNS - 1),
    PLAIN_PROPERTY("y", fray_square, y, 0, FRAY_ROWS - 1),
    END_OF_PROPERTIES,
};

static const property one_square = {
    .value = {.name = "a square"}, .shape = PROPERTY_TUPLE, .inner = square_properties};

static bool is_chosen(const property *properties, const property *one, property_set chosen)
{
    return (chosen >> (one - properties)) & 1;
}

static const void *value_in(const property *of, const void *record, int32_t index)
{
    return (const char *)record + of->value.offset + (size_t)index * of->item_size;
}

static void *place_in(const property *of, void *record, size_t index)
{
    return (char *)record + of->value.offset + index * of->item_size;
}

static int32_t length_of(const property *of, const void *record)
{
    return *(const int32_t *)((const char *)record + of->count_offset);
}

static json_t *property_json(const property *of, const void *record);

static json_t *items_json(const property *of, const void *record)
{
    json_t *list = json_array();
    for (int32_t index = 0; index < length_of(of, record); index++) {
        const void *item = value_in(of, record, index);
        list = json_with_item(list, of->shape == PROPERTY_LIST
                                        ? property_json(of->inner, item)
                                        : with_properties(json_pack("{si}", "id", index), of->inner,
                                                          ALL_PROPERTIES, item));
    }
    return list;
}

static json_t *tuple_json(const property *properties, const void *record)
{
    json_t *list = json_array();
    for (const property *each = properties; each->value.name; each++)
        list = json_with_item(list, property_json(each, record));
    return list;
}

static json_t *property_json(const property *of, const void *record)
{
    const void *value = value_in(of, record, 0);
    switch (of->shape) {
    case PROPERTY_PLAIN:
        break;
    case PROPERTY_OPTIONAL:
        if (*(const int32_t *)value == -1)
            return json_null();
        break;
    case PROPERTY_HASH:
        return hash_as_json(*(const uint64_t *)value);
    case PROPERTY_SQUARES:
        return squares_json(value);
    case PROPERTY_TUPLE:
        return tuple_json(of->inner, value);
    case PROPERTY_OBJECT:
        return with_properties(json_object(), of->inner, ALL_PROPERTIES, value);
    case PROPERTY_LIST:
    case PROPERTY_FIXED_LIST:
        return items_json(of, record);
    }
    return member_json(&of->value, record);
}

json_t *with_properties(json_t *object, const property *properties, property_set chosen,
                        const void *record)
{
    for (const property *each = properties; each->value.name; each++)
        if (is_chosen(properties, each, chosen))
            object = json_with(object, each->value.name, property_json(each, record));
    return object;
}

static bool property_differs(const property *of, const void *record, const void *before);

static bool any_differs(const property *properties, const void *record, const void *before)
{
    for (const property *each = properties; each->value.name; each++)
        if (property_differs(each, record, before))
            return true;
    return false;
}

static bool property_differs(const property *of, const void *record, const void *before)
{
    if (of->shape == PROPERTY_PLAIN)
        return !member_equal(&of->value, record, before);
    if (!of->inner)
        return memcmp(value_in(of, record, 0), value_in(of, before, 0), of->value.size) != 0;
    const int32_t length = of->item_size ? length_of(of, record) : 1;
    if (of->item_size && length != length_of(of, before))
        return true;
    for (int32_t index = 0; index < length; index++)
        if (any_differs(of->inner, value_in(of, record, index), value_in(of, before, index)))
            return true;
    return false;
}

static json_t *with_changes(json_t *object, const property *properties, const void *record,
                            const void *before);

static json_t *fixed_list_changes_json(const property *of, const void *record, const void *before)
{
    json_t *list = json_array();
    for (int32_t index = 0; index < length_of(of, record); index++) {
        const void *now = value_in(of, record, index);
        const void *then = value_in(of, before, index);
        if (any_differs(of->inner, now, then))
            list = json_with_item(
                list, with_changes(json_pack("{si}", "id", index), of->inner, now, then));
    }
    return list;
}

static json_t *with_changes(json_t *object, const property *properties, const void *record,
                            const void *before)
{
    for (const property *each = properties; each->value.name; each++)
        if (property_differs(each, record, before))
            object = json_with(object, each->value.name,
                               each->shape == PROPERTY_FIXED_LIST
                                   ? fixed_list_changes_json(each, record, before)
                                   : property_json(each, record));
    return object;
}

json_t *changes_json(const property *properties, const void *record, const void *before)
{
    return with_changes(json_object(), properties, record, before);
}

static fray_status must_be(const property *of, const char *wanted, fray_error *error)
{
    return error_invalid(error, "", "%s must be %s", of->value.name, wanted);
}

static fray_status read_property(const property *of, const json_t *value, void *record,
                                 fray_error *error);

static fray_status read_plain(const property *of, const json_t *value, void *record,
                              fray_error *error)
{
    const member_type type = of->value.type;
    const bool textual = type == MEMBER_CHOICE || type == MEMBER_TEXT;
    if (type == MEMBER_FLAG && !json_is_boolean(value))
        return must_be(of, "true or false", error);
    if (textual && !json_is_string(value))
        return must_be(of, "a name in quotes", error);
    if (type != MEMBER_FLAG && !textual && !json_is_number(value))
        return must_be(of, "a number", error);
    const fray_status status =
        textual
            ? member_parse(&of->value, record, json_string_value(value), error)
            : member_set(&of->value, record, json_is_true(value) + json_number_value(value), error);
    /* The caller adds the key, as it does for every shape. */
    if (status != FRAY_OK && error)
        error->key[0] = '\0';
    return status;
}

static fray_status read_hash(const property *of, const json_t *value, uint64_t *hash,
                             fray_error *error)
{
    if (json_string_length(value) != HASH_DIGITS ||
        strspn(json_string_value(value), "0123456789abcdef") != HASH_DIGITS)
        return must_be(of, "16 hexadecimal digits in quotes", error);
    *hash = strtoull(json_string_value(value), NULL, 16);
    return FRAY_OK;
}

static fray_status read_squares(const property *of, const json_t *list, fray_squares *squares,
                                fray_error *error)
{
    if (!json_is_array(list))
        return must_be(of, "a list of squares", error);
    *squares = (fray_squares){{{false}}};
    for (size_t index = 0; index < json_array_size(list); index++) {
        fray_square at = {0, 0};
        if (read_property(&one_square, json_array_get(list, index), &at, error) != FRAY_OK)
            return FRAY_INVALID;
        squares->at[at.x][at.y] = true;
    }
    return FRAY_OK;
}

static fray_status read_tuple(const property *of, const json_t *list, void *record,
                              fray_error *error)
{
    size_t count = 0;
    while (of->inner[count].value.name)
        count++;
    if (json_array_size(list) != count)
        return error_invalid(error, "", "%s must be a list of %zu numbers", of->value.name, count);
    for (size_t index = 0; index < count; index++)
        if (read_property(&of->inner[index], json_array_get(list, index), record, error) != FRAY_OK)
            return FRAY_INVALID;
    return FRAY_OK;
}

static fray_status read_list(const property *of, const json_t *list, void *record,
                             fray_error *error)
{
    const size_t most = of->value.size / of->item_size;
    if (!json_is_array(list) || json_array_size(list) > most)
        return error_invalid(error, "", "%s must be a list of at most %zu", of->value.name, most);
    *(int32_t *)((char *)record + of->count_offset) = (int32_t)json_array_size(list);
    for (size_t index = 0; index < json_array_size(list); index++)
        if (read_property(of->inner, json_array_get(list, index), place_in(of, record, index),
                          error) != FRAY_OK)
            return FRAY_INVALID;
    return FRAY_OK;
}

static fray_status read_fixed_list(const property *of, const json_t *list, void *record,
                                   fray_error *error)
{
    if (!json_is_array(list))
        return must_be(of, "a list", error);
    for (size_t index = 0; index < json_array_size(list); index++) {
        const json_t *item = json_array_get(list, index);
        const json_t *id = json_object_get(item, "id");
        if (!json_is_integer(id) || json_integer_value(id) < 0 ||
            json_integer_value(id) >= length_of(of, record))
            return error_invalid(error, "", "each of these %s needs an id below %d", of->value.name,
                                 length_of(of, record));
        if (read_given(of->inner, ALL_PROPERTIES, item,
                       place_in(of, record, (size_t)json_integer_value(id)), error) != FRAY_OK)
            return FRAY_INVALID;
    }
    return FRAY_OK;
}

static fray_status read_property(const property *of, const json_t *value, void *record,
                                 fray_error *error)
{
    void *place = place_in(of, record, 0);
    switch (of->shape) {
    case PROPERTY_PLAIN:
        break;
    case PROPERTY_OPTIONAL:
        if (!json_is_null(value))
            break;
        *(int32_t *)place = -1;
        return FRAY_OK;
    case PROPERTY_HASH:
        return read_hash(of, value, place, error);
    case PROPERTY_SQUARES:
        return read_squares(of, value, place, error);
    case PROPERTY_TUPLE:
        return read_tuple(of, value, place, error);
    case PROPERTY_OBJECT:
        return read_given(of->inner, ALL_PROPERTIES, value, place, error);
    case PROPERTY_LIST:
        return read_list(of, value, record, error);
    case PROPERTY_FIXED_LIST:
        return read_fixed_list(of, value, record, error);
    }
    return read_plain(of, value, record, error);
}

fray_status read_properties(const property *properties, property_set chosen, const json_t *object,
                            void *record, fray_error *error)
{
    if (!json_is_object(object))
        return error_invalid(error, "", "an object in braces is expected");
    for (const property *each = properties; each->value.name; each++) {
        if (!is_chosen(properties, each, chosen))
            continue;
        const json_t *value = json_object_get(object, each->value.name);
        if (!value)
            return error_invalid(error, "", "\"%s\" is missing", each->value.name);
        if (read_property(each, value, record, error) != FRAY_OK) {
            error_within(error, "%s", each->value.name);
            return FRAY_INVALID;
        }
    }
    return FRAY_OK;
}

fray_status read_given(const property *properties, property_set chosen, const json_t *object,
                       void *record, fray_error *error)
{
    property_set given = 0;
    for (const property *each = properties; each->value.name; each++)
        if (json_object_get(object, each->value.name))
            given |= (property_set)1 << (each - properties);
    return read_properties(properties, given & chosen, object, record, error);
}
