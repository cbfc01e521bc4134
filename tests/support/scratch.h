/* A temporary folder for a test's files. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "support/suite.h"

#include <stddef.h>
#include <string.h>

/* Makes a fresh folder the working one, unless that is done. Only a failed test leaves it. */
void enter_scratch(void);

/* Writes a file there, and the one folder that `path` may name. */
void write_file(const char *path, const char *text);

#define ASSERT_HOLDS(text, part)                                                                   \
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in: %.1500s", part, text)

#endif
