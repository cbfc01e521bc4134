/* Running the real starfray-sim in a scratch folder. */
#ifndef TESTS_SUPPORT_SIM_PROGRAM_H
#define TESTS_SUPPORT_SIM_PROGRAM_H

#include "support/json_path.h"
#include "support/scratch.h"

/* The texts last until the next run. */
typedef struct result {
    int code;
    const char *output;
    const char *errors;
} result;

/* `arguments` are shell words, and may redirect. */
result sim(const char *arguments);

/* Runs a shell command that must succeed. It finds the program in $SIM. */
void shell(const char *command);

/* The one JSON document of a run that must succeed. */
json_t *sim_json(const char *arguments);

typedef struct failure {
    const char *arguments;
    int code;
    const char *cause; /* a part of the message */
} failure;

/* Each must fail as it says, with nothing on standard output. */
void assert_failures(const failure *cases, size_t count);

#endif
