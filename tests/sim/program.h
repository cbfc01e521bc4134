/* Running the real starfray-sim in a scratch folder. */
#ifndef TESTS_SIM_PROGRAM_H
#define TESTS_SIM_PROGRAM_H

#include "files/paths.h"
#include "files/scratch.h"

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

void add_lab_cases(Suite *suite);
void add_record_cases(Suite *suite);

#endif
