/* Keys whose value is a struct of its own, or a list of them in an array with a count. */
#ifndef FORMATS_NESTED_KEYS_H
#define FORMATS_NESTED_KEYS_H

#include "formats/writer.h"

typedef struct nested_layout {
    const schema *item;
    const void *defaults; /* that an item of a list starts from; NULL for zeroes */
    size_t item_size;
    size_t count_offset; /* of an int32_t in the same record as the array */
} nested_layout;

// clang-format off
#define MAPPING_KEY(key_name, record, path, item_schema) \
    KEY_AT(key_name, record, path, read_nested), .write = write_nested, \
    .nested = &(const nested_layout){.item = &(item_schema)}
#define LIST_KEY(key_name, record, array, count, item_schema, item_defaults) \
    KEY_AT(key_name, record, array, read_nested_list), .write = write_nested_list, \
    .nested = &(const nested_layout){&(item_schema), item_defaults, \
                                     sizeof((record *)0)->array[0], offsetof(record, count)}
// clang-format on

key_reader read_nested;
key_writer write_nested;

/* An item may be a lone value for its first key. A `required` list must not be empty. */
key_reader read_nested_list;
key_writer write_nested_list;

#endif
