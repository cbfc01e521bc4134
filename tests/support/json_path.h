/* Looking into JSON documents. */
#ifndef TESTS_SUPPORT_JSON_PATH_H
#define TESTS_SUPPORT_JSON_PATH_H

#include "support/suite.h"

#include <jansson.h>

/* The value at a path such as "attacker/stacks/0/name", which must exist. */
json_t *json_at(json_t *document, const char *path);

#define ASSERT_TEXT(document, path, expected)                                                      \
    ck_assert_pstr_eq(json_string_value(json_at(document, path)), expected)
#define ASSERT_NUMBER(document, path, expected)                                                    \
    ck_assert_double_eq(json_number_value(json_at(document, path)), expected)

#endif
