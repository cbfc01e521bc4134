/* Putting a value at a path in a scenario that has been written as a tree. */
#ifndef FORMATS_SETTING_PATH_H
#define FORMATS_SETTING_PATH_H

#include "json/values.h"

/* Takes ownership of `value`, which is JSON's null to take out what is there. Keys are not checked
 * here, as reading the tree does that. The error has no key. */
fray_status tree_set(json_t *root, const char *path, json_t *value, fray_error *error);

#endif
