#include "support/json_path.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

json_t *json_at(json_t *document, const char *path)
{
    for (const char *rest = path; *rest; rest += *rest == '/') {
        char step[64];
        rest += snprintf(step, sizeof step, "%.*s", (int)strcspn(rest, "/"), rest);
        document = json_is_array(document) ? json_array_get(document, strtoul(step, NULL, 10))
                                           : json_object_get(document, step);
    }
    ck_assert_msg(document, "nothing at %s", path);
    return document;
}
