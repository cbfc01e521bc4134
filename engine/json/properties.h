/* Tables that turn the engine's structs into JSON and back, for replays and bots. Unlike the files
 * that people write, these have exact keys and typed values. */
#ifndef JSON_PROPERTIES_H
#define JSON_PROPERTIES_H

#include "core/error.h"
#include "core/member.h"
#include "json/values.h"

typedef enum field_shape {
    FIELD_PLAIN,
    FIELD_OPTIONAL, /* a whole number, with null for -1 */
    FIELD_HASH,     /* a uint64_t as 16 hexadecimal digits */
    FIELD_SQUARES,  /* a fray_squares as a list of squares */
    FIELD_TUPLE,    /* the values of `inner` in a list: [x, y] */
    FIELD_OBJECT,   /* the keys and values of `inner` */
    FIELD_LIST,     /* an array of what the one field of `inner` describes */
    FIELD_ROSTER,   /* an array whose length never changes, as objects of `inner` with an `id` */
} field_shape;

/* A table ends with a field that has no name. */
typedef struct field {
    member value;
    field_shape shape;
    const struct field *inner; /* with offsets from this field's own */
    size_t count_offset;       /* of an array's int32_t length */
    size_t item_size;
} field;

// clang-format off
#define PLAIN_FIELD(...) {.value = MEMBER(__VA_ARGS__)}
#define FLAG_FIELD(record, path) PLAIN_FIELD(#path, record, path, 0, 1)
#define COUNT_FIELD(record, path, most) PLAIN_FIELD(#path, record, path, 0, most)
#define CHOICE_FIELD(...) {.value = CHOICE_MEMBER(__VA_ARGS__)}
#define OPTIONAL_FIELD(...) {.value = MEMBER(__VA_ARGS__), .shape = FIELD_OPTIONAL}
/* An int64_t that is never negative. */
#define TOTAL_FIELD(record, path) \
    {.value = {.name = #path, .type = MEMBER_LONG, MEMBER_AT(record, path), .high = LARGEST_AMOUNT}}
#define SHAPED_FIELD(form, key, record, path, fields) \
    {.value = {.name = (key), MEMBER_AT(record, path)}, .shape = FIELD_##form, .inner = (fields)}
#define ARRAY_FIELD(form, key, record, path, count, fields) \
    {.value = {.name = (key), MEMBER_AT(record, path)}, .shape = FIELD_##form, .inner = (fields), \
     .count_offset = offsetof(record, count), .item_size = sizeof *((record *)0)->path}
#define END_OF_FIELDS {.shape = FIELD_PLAIN}
// clang-format on

/* Past any sum of damage or cost, and a hundred times it still fits an int64_t. */
#define LARGEST_AMOUNT 4e16

/* Bit i stands for field i of a table. */
typedef uint32_t field_set;
#define ALL_FIELDS UINT32_MAX

extern const field square_fields[];

/* Adds fields of `record` to `object`, which it takes over. */
json_t *with_fields(json_t *object, const field *fields, field_set chosen, const void *record);

/* An object of the fields that differ from `before`; in a roster too, only what differs. */
json_t *changes_json(const field *fields, const void *record, const void *before);

/* Reads fields, all of which must be there. Both functions pass over other keys, and leave
 * `record` partly changed if they fail. */
fray_status read_fields(const field *fields, field_set chosen, const json_t *object, void *record,
                        fray_error *error);

/* Applies what changes_json wrote. */
fray_status read_changes(const field *fields, const json_t *object, void *record,
                         fray_error *error);

#endif
