#include "support/sim_program.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

enum { LONGEST_OUTPUT = 1 << 20 };

static const char *read_back(const char *path, char *text)
{
    FILE *file = fopen(path, "rb");
    ck_assert_ptr_nonnull(file);
    text[fread(text, 1, LONGEST_OUTPUT - 1, file)] = '\0';
    fclose(file);
    return text;
}

result sim(const char *arguments)
{
    static char output[LONGEST_OUTPUT];
    static char errors[LONGEST_OUTPUT];
    enter_scratch();
    setenv("SIM", SIM_PROGRAM, 1);
    char command[1024];
    snprintf(command, sizeof command, "\"$SIM\" </dev/null >output 2>errors %s", arguments);
    const int status = system(command);
    ck_assert(WIFEXITED(status));
    return (result){WEXITSTATUS(status), read_back("output", output), read_back("errors", errors)};
}

json_t *sim_json(const char *arguments)
{
    const result ran = sim(arguments);
    ck_assert_msg(ran.code == 0, "%s: %.1500s", arguments, ran.errors);
    json_t *document = json_loads(ran.output, JSON_REJECT_DUPLICATES, NULL);
    ck_assert_msg(document, "not JSON: %.1500s", ran.output);
    return document;
}

void assert_failures(const failure *cases, size_t count)
{
    for (size_t index = 0; index < count; index++) {
        const result ran = sim(cases[index].arguments);
        ASSERT_HOLDS(ran.errors, cases[index].cause);
        ck_assert_int_eq(ran.code, cases[index].code);
        ck_assert_str_eq(ran.output, "");
    }
}

void shell(const char *command)
{
    enter_scratch();
    setenv("SIM", SIM_PROGRAM, 1);
    ck_assert_msg(system(command) == 0, "failed: %s", command);
}
