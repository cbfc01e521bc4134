/* Running the real starfray-sim in a scratch folder. */
#ifndef TESTS_SIM_PROGRAM_H
#define TESTS_SIM_PROGRAM_H

#include "files/scratch.h"

#include <jansson.h>

/* The texts last until the next run. */
typedef struct result {
    int code;
    const char *output;
    const char *errors;
} result;

/* `arguments` are shell words, and may redirect. */
result sim(const char *arguments);

/* The one JSON document of a run that must succeed. */
json_t *sim_json(const char *arguments);

/* The value at a path such as "attacker/stacks/0/name", which must exist. */
json_t *json_at(json_t *document, const char *path);

#endif
