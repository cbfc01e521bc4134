/* The one description of a part's figures, for the stock tables, components and output alike. */
#ifndef DESIGN_CATALOGUE_COLUMNS_H
#define DESIGN_CATALOGUE_COLUMNS_H

#include "core/struct_member.h"
#include "design/catalogue.h"

/* These bounds keep every sum and product in the engine within its type. */
enum {
    MAX_AMOUNT = 1000000,
    MAX_SPACE = 1000000000,
    MAX_DAMAGE = 100000,
    MAX_LEVEL = 100,
    MAX_RANGE = 50,
    MAX_SHOTS = 1000,
};

typedef struct column {
    member value;    /* of fray_part */
    uint32_t owners; /* a bit for each family that has it; in `params`, for each device */
    size_t span;     /* how many members in a row it sets: `size` sets all four hull sizes */
    bool is_maximum; /* in `params`: it cannot be less than the column before it */
} column;

typedef enum column_table {
    COLUMNS_OF_FAMILY,
    COLUMNS_OF_DEVICE, /* the keys inside a special's `params` */
} column_table;

/* The columns that `part` has, one by one: start from NULL, and stop at NULL. Set them in this
 * order, and `size_small` wins over `size`. */
const column *column_next(column_table table, const fray_part *part, const column *previous);

/* Whether the column only sets members that have columns of their own, so that output leaves it
 * out. */
bool column_is_shorthand(const fray_part *part, const column *of);

/* Whether the column came after 0.1.0 and has no effect on this part. A replay leaves it out, so
 * that a battle with nothing new is stored as it always was. */
bool column_is_unused_addition(const fray_part *part, const column *of);

/* NULL, with an error that offers the nearest, if `part` has no such column. */
const column *column_find(column_table table, const fray_part *part, const char *name,
                          fray_error *error);

fray_status column_parse(const column *of, fray_part *part, const char *text, fray_error *error);

/* Sets the figures in "a=1;b=2" and leaves the others. */
fray_status params_parse(fray_part *part, const char *text, fray_error *error);

/* The name of a column in which two parts of one family differ, or NULL. */
const char *parts_differ(const fray_part *first, const fray_part *second);

/* A part with no figures but those that every part has. */
fray_part part_defaults(fray_family family);

/* FRAY_INVALID, with the column as the key, unless the engine can rely on every figure. */
fray_status part_check(const fray_part *part, fray_error *error);

#endif
