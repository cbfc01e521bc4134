/* Building JSON values, and turning them into text. Each builder returns NULL when out of memory,
 * and accepts NULL from another. */
#ifndef JSON_VALUES_H
#define JSON_VALUES_H

#include "core/struct_member.h"

#include <starfray/files.h>

#include <jansson.h>

/* A JSON integer if the value is whole, and otherwise a real. */
json_t *amount_json(double value);

json_t *member_json(const member *of, const void *record);
json_t *hash_as_json(uint64_t hash);
json_t *squares_json(const fray_squares *squares);

/* Appends `item` to `list`, and takes ownership of both. NULL if either is. */
json_t *json_with_item(json_t *list, json_t *item);

/* Sets a key of `object`, and takes ownership of it and of `value`. NULL if either is. */
json_t *json_with(json_t *object, const char *key, json_t *value);

/* Adds the keys of `more` to `object`, and takes ownership of both. NULL if either is. */
json_t *json_merged(json_t *object, json_t *more);

/* Frees `document`, and returns it as indented text with no control codes. Free that with
 * fray_text_destroy. */
char *json_text(json_t *document);

/* Digits enough for people, and for a number to be read back exactly. */
enum { READABLE_DIGITS = 15, EXACT_DIGITS = 17 };

/* As json_text, but json_exact_text has exact numbers and json_line is a single line. */
char *json_exact_text(json_t *document);
char *json_line(json_t *document, int32_t digits);

/* As json_line with exact numbers, but a line starts at each key of the top two levels, and at each
 * object in a list of the top five. An error in a long document then has a useful place, for few
 * more bytes. */
char *json_item_lines(json_t *document);

#endif
