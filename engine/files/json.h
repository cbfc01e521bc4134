/* JSON documents. Builders give NULL when out of memory, and take NULL from one another. */
#ifndef FILES_JSON_H
#define FILES_JSON_H

#include <starfray/files.h>

#include <jansson.h>

/* A whole number where the value is one. */
json_t *amount_json(double value);

/* Takes over `list` and `item`; NULL if either is. */
json_t *json_with_item(json_t *list, json_t *item);

/* Takes over `object` and `value`; NULL if either is. */
json_t *json_with(json_t *object, const char *key, json_t *value);

/* Takes over `document`. The text holds no control codes; free it with fray_text_destroy. */
char *json_text(json_t *document);

#endif
