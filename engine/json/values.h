/* JSON documents. Builders give NULL when out of memory, and take NULL from one another. */
#ifndef JSON_VALUES_H
#define JSON_VALUES_H

#include "core/member.h"

#include <starfray/files.h>

#include <jansson.h>

/* A whole number where the value is one. */
json_t *amount_json(double value);

json_t *member_json(const member *of, const void *record);
json_t *hash_as_json(uint64_t hash);
json_t *squares_json(const fray_squares *squares);

/* Takes over `list` and `item`; NULL if either is. */
json_t *json_with_item(json_t *list, json_t *item);

/* Takes over `object` and `value`; NULL if either is. */
json_t *json_with(json_t *object, const char *key, json_t *value);

/* Takes over both objects, and adds the keys of `more`; NULL if either is. */
json_t *json_merged(json_t *object, json_t *more);

/* Takes over `document`. The text holds no control codes; free it with fray_text_destroy. */
char *json_text(json_t *document);

/* Digits enough for people, and for a number to be read back exactly. */
enum { TIDY_DIGITS = 15, EXACT_DIGITS = 17 };

/* Like json_text, the one with exact numbers and the other on a single line. */
char *json_exact_text(json_t *document);
char *json_line(json_t *document, int32_t digits);

#endif
