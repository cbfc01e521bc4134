#ifndef TESTS_LIBRARY_CASES_H
#define TESTS_LIBRARY_CASES_H

#include "support/suite.h"

#include <starfray/starfray.h>

void add_format_cases(Suite *suite);

#endif
