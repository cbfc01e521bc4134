/* Describes a plain member of a struct, so that one table can drive reading, checking and
 * writing. Errors from here carry the member's name as their key. */
#ifndef CORE_STRUCT_MEMBER_H
#define CORE_STRUCT_MEMBER_H

#include "core/numbers.h"

#include <starfray/base.h>

typedef enum member_type {
    MEMBER_FLAG,   /* bool */
    MEMBER_WHOLE,  /* int32_t */
    MEMBER_LONG,   /* uint64_t, up to 2^53 */
    MEMBER_REAL,   /* double */
    MEMBER_CHOICE, /* an enum that counts from 0 */
    MEMBER_TEXT,   /* char[] or fray_id */
} member_type;

/* The name of an enum's value, or NULL past the last. */
typedef const char *choice_names(int32_t value);

typedef struct member {
    const char *name;
    member_type type;
    size_t offset;
    size_t size;
    double low;
    double high;
    choice_names *choices;
} member;

#define MEMBER_AT(record, path) .offset = offsetof(record, path), .size = sizeof((record *)0)->path

/* A number or flag, whose type follows from its declaration. */
#define MEMBER(key, record, path, lowest, highest)                                                 \
    {                                                                                              \
        .name = (key), MEMBER_AT(record, path), .low = (lowest), .high = (highest),                \
        .type = _Generic(((record *)0)->path, bool                                                 \
                         : MEMBER_FLAG, int32_t                                                    \
                         : MEMBER_WHOLE, uint64_t                                                  \
                         : MEMBER_LONG, int64_t                                                    \
                         : MEMBER_LONG, double                                                     \
                         : MEMBER_REAL)                                                            \
    }
#define CHOICE_MEMBER(key, record, path, names)                                                    \
    {                                                                                              \
        .name = (key), .type = MEMBER_CHOICE, MEMBER_AT(record, path), .choices = (names)          \
    }
#define TEXT_MEMBER(key, record, path)                                                             \
    {                                                                                              \
        .name = (key), .type = MEMBER_TEXT, MEMBER_AT(record, path)                                \
    }

/* Defines `function` as the choice_names of an enum. */
#define CHOICE_NAMES(function, type, name_of)                                                      \
    static const char *function(int32_t value)                                                     \
    {                                                                                              \
        _Static_assert(sizeof(type) == sizeof value, "a choice is stored as an int32_t");          \
        return name_of((type)value);                                                               \
    }

/* Sets the member from what a person wrote. On failure `record` is unchanged. */
fray_status member_parse(const member *of, void *record, const char *text, fray_error *error);

/* Sets any member but a text from a number. On failure `record` is unchanged. */
fray_status member_set(const member *of, void *record, double value, fray_error *error);

/* FRAY_INVALID if the stored value is out of range, or a text has no end. */
fray_status member_check(const member *of, const void *record, fray_error *error);

/* Whether every member of a table passes member_check. */
bool members_valid(const member *members, size_t count, const void *record, fray_error *error);
#define MEMBERS_VALID(members, record, error)                                                      \
    members_valid(members, COUNT_OF(members), record, error)

/* The value of any member but a text. */
double member_number(const member *of, const void *record);

/* The value of a text or a choice. */
const char *member_text(const member *of, const void *record);

bool member_equal(const member *of, const void *record, const void *other);

/* The value as member_parse reads it, cut to fit `size`. */
void member_format(const member *of, const void *record, char *text, size_t size);

#endif
