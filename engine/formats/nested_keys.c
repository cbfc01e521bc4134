#include "formats/nested_keys.h"

#include <string.h>

bool read_nested(const reader *in, const key *of, const node *value, void *record)
{
    return read_mapping(in, value, of->nested->item, key_place(of, record));
}

json_t *write_nested(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    return write_mapping(out, of->nested->item, key_value(of, record), NULL);
}

static bool read_item(const reader *in, const nested_layout *layout, const node *item, void *place)
{
    if (layout->defaults)
        memcpy(place, layout->defaults, layout->item_size);
    if (item->kind == NODE_TEXT)
        for (size_t index = 1; index < layout->item->count; index++)
            if (layout->item->keys[index].required)
                return check_keys(in, item, layout->item);
    return read_mapping_or_first(in, item, layout->item, place);
}

bool read_nested_list(const reader *in, const key *of, const node *value, void *record)
{
    const nested_layout *layout = of->nested;
    const int32_t most = (int32_t)(of->value.size / layout->item_size);
    if (!check_length(in, value, most, "this list", of->value.name))
        return false;
    int32_t count = 0;
    char *items = key_place(of, record);
    for (const node *item = first_item(value); item; item = next_item(value, item))
        if (!read_item(in, layout, item, items + (size_t)count++ * layout->item_size))
            return false;
    memcpy((char *)record + layout->count_offset, &count, sizeof count);
    return count > 0 || !of->required ||
           reader_fail(in, value, "%s must not be an empty list", of->value.name);
}

json_t *write_nested_list(writer *out, const key *of, const void *record, const void *defaults)
{
    (void)defaults;
    const nested_layout *layout = of->nested;
    int32_t count = 0;
    memcpy(&count, (const char *)record + layout->count_offset, sizeof count);
    const char *items = key_value(of, record);
    json_t *list = json_array();
    for (size_t index = 0; index < (size_t)count; index++)
        list = json_with_item(
            list, write_mapping(out, layout->item, items + index * layout->item_size, NULL));
    return unless_empty(list);
}
