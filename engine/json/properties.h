/* Tables that turn the engine's structs into JSON and back, for replays and bots. Unlike the files
 * that people write, these have exact keys and typed values. */
#ifndef JSON_PROPERTIES_H
#define JSON_PROPERTIES_H

#include "core/error.h"
#include "core/struct_member.h"
#include "json/values.h"

typedef enum property_shape {
    PROPERTY_PLAIN,
    PROPERTY_OPTIONAL,   /* a whole number, with null for -1 */
    PROPERTY_HASH,       /* a uint64_t as 16 hexadecimal digits */
    PROPERTY_SQUARES,    /* a fray_squares as a list of squares */
    PROPERTY_TUPLE,      /* the values of `inner` in a list: [x, y] */
    PROPERTY_OBJECT,     /* the keys and values of `inner` */
    PROPERTY_LIST,       /* an array of what the one property of `inner` describes */
    PROPERTY_FIXED_LIST, /* an array whose length never changes, as objects of `inner` with an `id`
                          */
} property_shape;

/* One key of a JSON object, and the struct member behind it. A table ends with a property that has
 * no name. */
typedef struct property {
    member value;
    property_shape shape;
    const struct property *inner; /* with offsets from this property's own */
    size_t count_offset;          /* of an array's int32_t length */
    size_t item_size;
} property;

// clang-format off
#define PLAIN_PROPERTY(...) {.value = MEMBER(__VA_ARGS__)}
#define FLAG_PROPERTY(record, path) PLAIN_PROPERTY(#path, record, path, 0, 1)
#define COUNT_PROPERTY(record, path, most) PLAIN_PROPERTY(#path, record, path, 0, most)
#define CHOICE_PROPERTY(...) {.value = CHOICE_MEMBER(__VA_ARGS__)}
#define OPTIONAL_PROPERTY(...) {.value = MEMBER(__VA_ARGS__), .shape = PROPERTY_OPTIONAL}
/* An int64_t that is never negative. */
#define TOTAL_PROPERTY(record, path) \
    {.value = {.name = #path, .type = MEMBER_LONG, MEMBER_AT(record, path), .high = LARGEST_AMOUNT}}
#define SHAPED_PROPERTY(form, key, record, path, properties) \
    {.value = {.name = (key), MEMBER_AT(record, path)}, .shape = PROPERTY_##form, .inner = (properties)}
#define ARRAY_PROPERTY(form, key, record, path, count, properties) \
    {.value = {.name = (key), MEMBER_AT(record, path)}, .shape = PROPERTY_##form, .inner = (properties), \
     .count_offset = offsetof(record, count), .item_size = sizeof *((record *)0)->path}
#define END_OF_PROPERTIES {.shape = PROPERTY_PLAIN}
// clang-format on

/* Larger than any sum of damage or cost, and a hundred times it still fits an int64_t. */
#define LARGEST_AMOUNT 4e16

/* Bit i stands for property i of a table. */
typedef uint32_t property_set;
#define ALL_PROPERTIES UINT32_MAX

extern const property square_properties[];

/* Adds the chosen properties of `record` to `object`, of which it takes ownership. */
json_t *with_properties(json_t *object, const property *properties, property_set chosen,
                        const void *record);

/* An object of the properties that differ from `before`. A fixed list too has only what differs. */
json_t *changes_json(const property *properties, const void *record, const void *before);

/* Reads the chosen properties, all of which must be there. It and read_given pass over other
 * keys, and leave `record` partly changed if they fail. */
fray_status read_properties(const property *properties, property_set chosen, const json_t *object,
                            void *record, fray_error *error);

/* Reads those of the chosen properties that are there: what changes_json wrote, or an earlier
 * release, which had fewer. A PROPERTY_OBJECT is always read in this way. */
fray_status read_given(const property *properties, property_set chosen, const json_t *object,
                       void *record, fray_error *error);

#endif
