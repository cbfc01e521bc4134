#ifndef TESTS_LIBRARY_CASES_H
#define TESTS_LIBRARY_CASES_H

#include "support/suite.h"

#include <starfray/starfray.h>

/* A random siege in an asteroid belt, without retreat. */
fray_scenario *siege_from_structs(uint64_t seed);

void add_old_file_cases(Suite *suite);
void add_old_replay_cases(Suite *suite);
void add_misuse_cases(Suite *suite);
void add_query_cases(Suite *suite);
void add_stopping_cases(Suite *suite);

#endif
